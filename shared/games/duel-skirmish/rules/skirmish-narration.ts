import type { Menu, Narrator } from '../../../battle/rules';
import { foeOf, forBoth, type Pair, type Side } from '../../../basics/sides';
import { amount, decoration, plainText, say, words, type Sentence, type Span } from '../../../battle/spans';
import type { TurnIn } from '../../../battle/turn';
import { sayDefeat } from '../../../battle/endings';
import { itemAt } from '../../../basics/item-at';
import type { DuelSkirmishPosition } from './rules';
import type { DuelSkirmish, Fighter } from './scenario';

const RULE = [decoration('-'.repeat(32))];
const INDENT = decoration('    ');

const articleFor = (weapon: string): Span => words(/^[aeio]/i.test(weapon) ? 'an' : 'a');

const sideBySide = (fighters: Pair<Fighter>, [first, second]: Pair<number>): Sentence =>
  say`${fighters[0].name}: ${first} | ${fighters[1].name}: ${second}`;

const scoreboard = (fighters: Pair<Fighter>, hp: Pair<number>): Sentence[] => [
  RULE,
  [{ text: plainText(sideBySide(fighters, hp)), tag: 'score' }],
  RULE,
];

function fightResult(fighters: Pair<Fighter>, [first, second]: Pair<number>): Sentence {
  if (first === second) return say`The fight is a draw. Neither player loses any health points`;
  const winner = first > second ? 0 : 1;
  return say`${fighters[winner].name} deals ${amount(Math.abs(first - second))} damage to ${fighters[foeOf(winner)].name}`;
}

function describe(
  fighters: Pair<Fighter>,
  { event, rolls, before: { mover } }: TurnIn<DuelSkirmishPosition>,
): Sentence[] {
  const { name, ability } = fighters[mover];
  const foe = fighters[foeOf(mover)].name;
  if (event === 'no-potion') return [say`${name} is out of healing potions!`];
  const roll = itemAt(rolls, 0);
  if (event === 'fight') {
    const both = forBoth((side) => itemAt(rolls, side));
    return [
      say`${name} has challenged ${foe} to fight`,
      [INDENT, ...sideBySide(fighters, both)],
      fightResult(fighters, both),
    ];
  }
  if (event === 'ability')
    return [say`${name} uses ${articleFor(ability)} ${ability} to attack ${foe} for ${amount(roll)} damage`];
  const unit = words(roll === 1 ? 'point' : 'points');
  return [say`${name} drinks a healing potion and regains ${amount(roll)} health ${unit}`];
}

export function skirmishVoice(matchup: DuelSkirmish): Narrator<DuelSkirmishPosition> {
  const { fighters } = matchup;
  const location = matchup.game === 'skirmish' ? matchup.location : '';
  const introduce = (side: Side, { hp }: DuelSkirmishPosition): Sentence => {
    const { name, ability } = fighters[side];
    return say`${name} (${hp[side]} Health) with ${articleFor(ability)} ${ability}`;
  };
  return {
    opening: (position) => [
      say`${decoration('======== ')}The Battle of ${location}${decoration(' ========')}`,
      [],
      introduce(0, position),
      say`${INDENT}vs.`,
      introduce(1, position),
      [],
      ...scoreboard(fighters, position.hp),
    ],
    turn: (turn) => [...describe(fighters, turn), ...scoreboard(fighters, turn.after.hp)],
    ending: (position) => [[], sayDefeat(fighters, position)],
  };
}

export function skirmishMenu({ fighters }: DuelSkirmish): Menu<DuelSkirmishPosition> {
  const labels = ({ mover }: DuelSkirmishPosition): [string, string, string] => [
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
      ...scoreboard(fighters, hp).map(plainText),
    ],
  };
}
