import type { Samples } from '../game';
import { blow, heal, parry } from './moves';
import type { Arena } from './scenario';

const OLD_MILL: Arena = {
  game: 'arena',
  location: 'Old Mill',
  fighters: [
    {
      name: 'Sir Rowan',
      hp: 40,
      energy: 3,
      moves: [
        blow('Jab', 3, 6),
        blow('Cleave', 11, 15, { cost: 2 }),
        parry('Riposte', { cost: 1 }),
        heal('Potion', 8, 12, 2),
      ],
    },
    {
      name: 'Marsh Witch',
      hp: 47,
      energy: 3,
      moves: [
        blow('Staff', 3, 6),
        blow('Bog Fire', 21, 25, { cost: 3 }),
        parry('Mirror', { cost: 1 }),
        blow('Thorn', 6, 9, { cost: 2, pierce: true }),
      ],
    },
  ],
};

export const ARENAS: Samples<Arena> = {
  own: [
    {
      title: 'The Witch of the Mill',
      blurb: 'Save your energy, and parry at the right moment.',
      players: ['human', 'normal'],
      scenario: OLD_MILL,
    },
    {
      title: 'Steel and Shadow',
      blurb: 'One great cut, against a thief of energy.',
      players: ['human', 'normal'],
      scenario: {
        game: 'arena',
        location: 'Desert Temple',
        fighters: [
          {
            name: 'Ninja',
            hp: 45,
            energy: 3,
            moves: [
              blow('Knife', 3, 6),
              blow('Smoke Bomb', 3, 5, { uses: 2, drain: 1 }),
              parry('Vanish', { cost: 1 }),
              blow('Poison Dart', 11, 14, { cost: 2, chance: 85, pierce: true }),
            ],
          },
          {
            name: 'Samurai',
            hp: 36,
            energy: 3,
            moves: [
              blow('Katana', 4, 6),
              blow('Storm Cut', 22, 26, { cost: 3 }),
              parry('Still Water', { cost: 1 }),
              heal('Tea', 7, 11, 1),
            ],
          },
        ],
      },
    },
  ],
  blank: {
    game: 'arena',
    fighters: [
      {
        name: 'Knight',
        hp: 40,
        energy: 3,
        moves: [blow('Jab', 3, 6), blow('Cleave', 11, 15, { cost: 2 }), parry('Guard', { cost: 1 })],
      },
      { name: 'Goblin', hp: 40, energy: 3, moves: [blow('Knife', 3, 6), blow('Bomb', 18, 24, { cost: 3 })] },
    ],
  },
};
