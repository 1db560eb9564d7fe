import type { Menu, Narrator } from '../../../battle/rules';
import { foeOf } from '../../../basics/sides';
import { amount, say } from '../../../battle/spans';
import { sayDefeat } from '../../../battle/endings';
import { itemAt } from '../../../basics/item-at';
import type { DuelSkirmishPosition } from './rules';
import type { DuelSkirmish } from './scenario';

export function duelVoice({ fighters }: DuelSkirmish): Narrator<DuelSkirmishPosition> {
  return {
    opening: ({ hp }) => [
      say`${fighters[0].name} (${hp[0]} HP) will battle ${fighters[1].name} (${hp[1]} HP)`,
    ],

    turn({ event, rolls, before: { mover }, after: { hp } }) {
      const { name, ability } = fighters[mover];
      const foe = fighters[foeOf(mover)].name;
      const left = hp[foeOf(mover)];
      if (event === 'no-potion') return [say`${name} is out of potions!`];
      const roll = amount(itemAt(rolls, 0));
      if (event === 'attack') return [say`${name} attacks ${foe} for ${roll} damage! New HP = ${left}`];
      if (event === 'ability')
        return [say`${name} casts ${ability}! ${foe} takes ${roll} damage. New HP = ${left}`];
      return [say`${name} chugs a potion and recovers ${roll} HP! New HP = ${hp[mover]}`];
    },

    ending: (position) => [sayDefeat(fighters, position)],
  };
}

export function duelMenu({ fighters }: DuelSkirmish): Menu<DuelSkirmishPosition> {
  const labels: Menu<DuelSkirmishPosition>['labels'] = ({ mover }) => [
    'Attack',
    `Use ${fighters[mover].ability}`,
    'Use a Potion',
  ];
  return {
    labels,
    prompt: (position) =>
      [
        `It's ${fighters[position.mover].name}'s turn. Current HP = ${position.hp[position.mover]}`,
        ...labels(position).map((label, index) => `${index + 1}: ${label}`),
        'Enter action: ',
      ].join('\n'),
    invalid: () => ['=INVALID INPUT= Please enter a value between 1 and 3'],
  };
}
