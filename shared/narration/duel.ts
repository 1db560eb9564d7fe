import { foeOf, type Duel } from '../scenario/scenario';
import type { Menu, Voice } from './voice';

export function duelVoice({ fighters }: Duel): Voice {
  const [first, second] = fighters;
  return {
    opening: () => [`${first.name} (${first.hp} HP) will battle ${second.name} (${second.hp} HP)`],

    turn({ event, rolls: [roll = 0], before: { mover }, after: { hp } }) {
      const { name, ability } = fighters[mover];
      const foe = fighters[foeOf(mover)].name;
      const foeHealth = `New HP = ${hp[foeOf(mover)]}`;
      if (event === 'attack') return [`${name} attacks ${foe} for ${roll} damage! ${foeHealth}`];
      if (event === 'ability') return [`${name} casts ${ability}! ${foe} takes ${roll} damage. ${foeHealth}`];
      if (event === 'potion')
        return [`${name} chugs a potion and recovers ${roll} HP! New HP = ${hp[mover]}`];
      return [`${name} is out of potions!`];
    },

    ending({ hp }) {
      const winner = hp[0] > 0 ? 0 : 1;
      return [`${fighters[winner].name} has defeated ${fighters[foeOf(winner)].name}!`];
    },
  };
}

export function duelMenu({ fighters }: Duel): Menu {
  const labels: Menu['labels'] = ({ mover }) => ['Attack', `Use ${fighters[mover].ability}`, 'Use a Potion'];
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
