import type { Samples } from '../game';
import { diceOf } from './rules/amount';
import { blow, effect, heal, moveFrom, parry } from './rules/moves';
import type { Arena, Cast } from './rules/scenario';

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
        blow('Thorn', 6, 9, { cost: 2, pierce: 1 }),
      ],
    },
  ],
};

/** A cast in which every fighter loses to some other. */
const TOURNEY: Cast = {
  game: 'arena',
  location: 'Castle Yard',
  fighters: [
    {
      name: 'Paladin',
      hp: 28,
      energy: 2,
      armor: 2,
      moves: [blow('Mace', 3, 6), blow('Holy Light', 9, 13, { cost: 2 }), heal('Prayer', 9, 13, 1)],
    },
    {
      name: 'Cobra',
      hp: 52,
      energy: 2,
      moves: [
        blow('Bite', 2, 5),
        blow('Venom', 1, 3, { poison: 4, turns: 3, cost: 2 }),
        effect('Coil', { shield: 7, turns: 1, cooldown: 2 }),
      ],
    },
    {
      name: 'Troll',
      hp: 42,
      energy: 0,
      moves: [
        moveFrom('Club', 'damage', { chance: 80 }, diceOf(2, 6, 1)),
        effect('Rage', { power: 7, turns: 2, cooldown: 3 }),
      ],
    },
    {
      name: 'Ninja',
      hp: 44,
      energy: 2,
      moves: [
        blow('Knife', 2, 5, { crit: 30 }),
        parry('Vanish', { cost: 1 }),
        blow('Dart', 8, 11, { cost: 2, pierce: 1 }),
      ],
    },
    {
      name: 'Vampire',
      hp: 45,
      energy: 2,
      moves: [
        blow('Claw', 3, 6),
        blow('Feed', 7, 11, { cost: 2, uses: 2, lifesteal: 75 }),
        blow('Gaze', 2, 4, { cooldown: 2, drain: 2 }),
      ],
    },
    {
      name: 'Storm Witch',
      hp: 44,
      energy: 3,
      moves: [
        blow('Spark', 3, 5),
        blow('Hex', 2, 4, { weaken: 4, turns: 2, cost: 1 }),
        blow('Thunder', 13, 17, { stun: 50, cost: 3 }),
      ],
    },
  ],
};

/** A party in a role-playing game's numbers, and its boss. */
const PARTY: Cast = {
  game: 'arena',
  location: 'Ember Volcano',
  fighters: [
    {
      name: 'Frost Mage',
      hp: 300,
      energy: 0,
      mana: 60,
      moves: [
        blow('Staff', 20, 30),
        blow('Fireball', 70, 100, { cost: 20, element: 'fire' }),
        blow('Ice Lance', 60, 80, { cost: 20, crit: 20, element: 'ice' }),
        moveFrom('Mend', 'heal', { cost: 20 }, { min: 80, max: 100 }),
      ],
    },
    {
      name: 'Fire Demon',
      hp: 600,
      energy: 0,
      takes: [
        { element: 'fire', share: 50 },
        { element: 'ice', share: 200 },
      ],
      moves: [
        blow('Claw', 25, 45, { weight: 3 }),
        effect('Gloat', { shield: 50, isShare: true, turns: 2, cooldown: 2, above: 50 }),
        blow('Hellfire', 60, 100, { chance: 75, element: 'fire', below: 50, weight: 2 }),
      ],
    },
    {
      name: 'Thief',
      hp: 260,
      energy: 4,
      regen: 2,
      speed: 9,
      dodge: 25,
      moves: [blow('Daggers', 14, 24, { hits: 2 }), blow('Mug', 70, 95, { cost: 4, drain: 10 })],
    },
    {
      name: 'Knight',
      hp: 340,
      energy: 2,
      armor: 5,
      takes: [{ element: 'fire', share: 150 }],
      moves: [
        blow('Sword', 35, 50),
        parry('Guard', { cost: 2 }),
        effect('Rally', { power: 80, isShare: true, turns: 2, uses: 1 }),
      ],
    },
  ],
};

export const ARENAS: Samples<Cast> = {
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
              blow('Poison Dart', 11, 14, { cost: 2, chance: 85, pierce: 1 }),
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
    {
      title: 'The Grand Tourney',
      blurb: 'A cast of six. See who beats whom, then pick any two.',
      players: ['human', 'normal'],
      scenario: TOURNEY,
    },
    {
      title: 'The Demon of the Volcano',
      blurb: 'Mana, elements, and a boss who changes at half health.',
      players: ['human', 'normal'],
      scenario: PARTY,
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
