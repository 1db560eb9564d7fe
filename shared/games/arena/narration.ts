import type { Menu, Voice } from '../../battle/rules';
import { foeOf, SIDES } from '../../battle/sides';
import { amount, say } from '../../battle/spans';
import { sayDefeat } from '../../battle/endings';
import { itemAt } from '../../item-at';
import { moveOf, type ArenaPosition } from './rules';
import type { Arena } from './scenario';
import { describeTerms } from './terms';

export function arenaVoice(arena: Arena): Voice<ArenaPosition> {
  const { location, fighters } = arena;
  return {
    opening: ({ hp }) => [
      [
        ...say`${fighters[0].name} (${hp[0]} HP) faces ${fighters[1].name} (${hp[1]} HP)`,
        ...(location === undefined ? [] : say` at ${location}`),
      ],
    ],

    turn({ action, event, rolls, before, after }) {
      const mover = before.mover;
      const other = foeOf(before.mover);
      const name = fighters[mover].name;
      const foe = fighters[other].name;
      const move = moveOf(arena, before, action).name;
      if (event === 'parry') return [say`${name} uses ${move} and stands ready to parry.`];
      if (event === 'miss') return [say`${name} uses ${move} and misses!`];
      const roll = amount(itemAt(rolls, rolls.length - 1));
      if (event === 'heal')
        return [say`${name} uses ${move} and recovers ${roll} HP! New HP = ${after.hp[mover]}`];
      if (event === 'returned')
        return [
          say`${name} uses ${move}! ${foe} parries, and ${name} takes ${roll} damage. New HP = ${after.hp[mover]}`,
        ];
      const lost = before.energy[other] - after.energy[other];
      return [
        say`${name} uses ${move}! ${foe} takes ${roll} damage. New HP = ${after.hp[other]}`,
        ...(lost > 0 && after.hp[other] > 0 ? [say`${foe} loses ${lost} energy.`] : []),
      ];
    },

    ending: (position) => [sayDefeat(fighters, position)],
  };
}

export function arenaMenu({ fighters }: Arena): Menu<ArenaPosition> {
  return {
    labels: ({ mover }) => fighters[mover].moves.map(({ name }) => name),
    prompt: ({ hp, energy, uses, parrying, mover }) =>
      [
        ...SIDES.map((side) => {
          const { name, hp: full, energy: most } = fighters[side];
          return `${name}: ${hp[side]}/${full} HP, ${energy[side]}/${most} energy${parrying && side !== mover ? ', parrying' : ''}`;
        }),
        `It's ${fighters[mover].name}'s turn.`,
        ...fighters[mover].moves.map(
          (move, index) => `${index + 1}: ${move.name} (${describeTerms(move, uses[mover][index])})`,
        ),
        'Enter move: ',
      ].join('\n'),
    invalid: (_, { mover }) => [`That is not a move. Choose from 1 to ${fighters[mover].moves.length}.`],
  };
}
