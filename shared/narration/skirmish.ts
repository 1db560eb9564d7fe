import type { Turn } from '../rules/turn';
import { foeOf, type Fighter, type Pair, type Skirmish } from '../scenario/scenario';
import type { Menu, Voice } from './voice';

const RULE = '-'.repeat(32);

const withArticle = (weapon: string): string => `${/^[aeio]/i.test(weapon) ? 'an' : 'a'} ${weapon}`;

const sideBySide = (fighters: Pair<Fighter>, [first, second]: Pair<number>): string =>
  `${fighters[0].name}: ${first} | ${fighters[1].name}: ${second}`;

const scoreboard = (fighters: Pair<Fighter>, hp: Pair<number>): string[] => [
  RULE,
  sideBySide(fighters, hp),
  RULE,
];

function fightResult(fighters: Pair<Fighter>, [first, second]: Pair<number>): string {
  if (first === second) return 'The fight is a draw. Neither player loses any health points';
  const winner = first > second ? 0 : 1;
  return `${fighters[winner].name} deals ${Math.abs(first - second)} damage to ${fighters[foeOf(winner)].name}`;
}

function describe(fighters: Pair<Fighter>, { event, rolls, before: { mover } }: Turn): string[] {
  const { name, ability } = fighters[mover];
  const foe = fighters[foeOf(mover)].name;
  const [roll = 0, secondRoll = 0] = rolls;
  if (event === 'fight') {
    return [
      `${name} has challenged ${foe} to fight`,
      `    ${sideBySide(fighters, [roll, secondRoll])}`,
      fightResult(fighters, [roll, secondRoll]),
    ];
  }
  if (event === 'ability')
    return [`${name} uses ${withArticle(ability)} to attack ${foe} for ${roll} damage`];
  if (event === 'potion') {
    return [`${name} drinks a healing potion and regains ${roll} health ${roll === 1 ? 'point' : 'points'}`];
  }
  return [`${name} is out of healing potions!`];
}

export function skirmishVoice({ location, fighters }: Skirmish): Voice {
  const introduce = ({ name, hp, ability }: Fighter): string =>
    `${name} (${hp} Health) with ${withArticle(ability)}`;
  return {
    opening: () => [
      `======== The Battle of ${location} ========`,
      '',
      introduce(fighters[0]),
      '    vs.',
      introduce(fighters[1]),
      '',
      ...scoreboard(fighters, [fighters[0].hp, fighters[1].hp]),
    ],
    turn: (turn) => [...describe(fighters, turn), ...scoreboard(fighters, turn.after.hp)],
    ending({ hp }) {
      const winner = hp[0] > 0 ? 0 : 1;
      return ['', `${fighters[winner].name} has defeated ${fighters[foeOf(winner)].name}!`];
    },
  };
}

export function skirmishMenu({ fighters }: Skirmish): Menu {
  const labels: Menu['labels'] = ({ mover }) => [
    'Fight',
    `Use '${fighters[mover].ability}'`,
    'Drink a Healing Potion',
  ];
  return {
    labels,
    prompt(position) {
      const { mover, hp, potions } = position;
      const [fight, weapon, potion] = labels(position);
      return [
        `It's ${fighters[mover].name}'s move. Current Health is ${hp[mover]}`,
        `1. ${fight}`,
        `2. ${weapon}`,
        `3. ${potion} (${potions[mover]} remaining)`,
        'Action: ',
      ].join('\n');
    },
    invalid: (entry, { hp }) => [
      `${entry.trim()} is an invalid entry. Please select 1-3`,
      ...scoreboard(fighters, hp),
    ],
  };
}
