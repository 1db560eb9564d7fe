/** Three heroes and eight foes. Each foe's health is set, hero by hero, from the solver's odds and depth. */

import { itemAt } from '../../item-at';
import type { Ladder } from '../game';
import { blow, heal, parry } from './moves';
import type { Arena, Champion } from './scenario';

export const HEROES: readonly (Champion & { id: string; blurb: string })[] = [
  {
    id: 'rowan',
    name: 'Sir Rowan',
    portrait: 'knight',
    blurb: 'Sturdy and forgiving. Two potions, and an answer to everything.',
    hp: 40,
    energy: 3,
    moves: [
      blow('Jab', 3, 6),
      blow('Cleave', 11, 15, { cost: 2 }),
      parry('Riposte', { cost: 1 }),
      blow('Lance', 7, 9, { cost: 2, pierce: true }),
      heal('Potion', 8, 12, 2),
    ],
  },
  {
    id: 'wren',
    name: 'Wren',
    portrait: 'rogue',
    blurb: 'A gambler with no healing. Her best blow is cheap, and misses one time in three.',
    hp: 44,
    energy: 3,
    moves: [
      blow('Dagger', 3, 6),
      blow('Wild Slash', 10, 14, { cost: 1, chance: 65 }),
      parry('Sidestep', { cost: 1 }),
      blow('Heart Arrow', 11, 14, { cost: 3, pierce: true }),
    ],
  },
  {
    id: 'isolde',
    name: 'Isolde',
    portrait: 'elf',
    blurb: 'Slow to gather her power. She steals energy, and can ward only twice.',
    hp: 40,
    energy: 4,
    moves: [
      blow('Spark', 2, 6),
      blow('Fireball', 20, 26, { cost: 4 }),
      parry('Ward', { uses: 2 }),
      blow('Shadow Hex', 5, 7, { cost: 2, pierce: true, drain: 1 }),
    ],
  },
];

interface Foe extends Omit<Champion, 'hp'> {
  readonly place: string;
  readonly trick: string;
  readonly level: 'easy' | 'normal' | 'perfect';
  /** Against each hero. */
  readonly hp: readonly number[];
}

export const FOES: readonly Foe[] = [
  {
    name: 'Cellar Rat',
    portrait: 'rat',
    place: 'The Inn Cellar',
    level: 'easy',
    hp: [48, 42, 44],
    energy: 2,
    trick: 'It saves up for a Pounce. You too earn energy with each free blow, so spend it.',
    moves: [blow('Bite', 4, 7), blow('Pounce', 12, 15, { cost: 2 })],
  },
  {
    name: 'Goblin Sapper',
    portrait: 'goblin',
    place: 'Whispering Wood',
    level: 'easy',
    hp: [50, 46, 46],
    energy: 3,
    trick: 'At three energy he throws the bomb. Parry then, and it is his to keep.',
    moves: [blow('Knife', 3, 5), blow('Big Bomb', 21, 25, { cost: 3 })],
  },
  {
    name: 'Stone Sentinel',
    portrait: 'golem',
    place: 'Castle Gate',
    level: 'easy',
    hp: [46, 36, 44],
    energy: 3,
    trick: 'Its wall returns every blow but one that pierces. Keep the energy for yours.',
    moves: [blow('Fist', 4, 6), parry('Stone Wall', { cost: 1 }), blow('Hammer', 17, 21, { cost: 3 })],
  },
  {
    name: 'Marsh Witch',
    portrait: 'witch',
    place: 'Old Mill',
    level: 'normal',
    hp: [44, 35, 42],
    energy: 3,
    trick: 'Parry her fire too soon, and the Thorn goes through instead.',
    moves: [
      blow('Staff', 3, 6),
      blow('Bog Fire', 21, 25, { cost: 3 }),
      parry('Mirror', { cost: 1 }),
      blow('Thorn', 6, 9, { cost: 2, pierce: true }),
    ],
  },
  {
    name: 'Captain Vane',
    portrait: 'pirate',
    place: 'Smugglers’ Cove',
    level: 'normal',
    hp: [39, 30, 39],
    energy: 3,
    trick: 'His pistol is cheap and often misses. His cannon never does.',
    moves: [
      blow('Cutlass', 3, 6),
      blow('Pistol', 9, 13, { cost: 1, chance: 55 }),
      blow('Cannon', 23, 27, { cost: 3 }),
      heal('Grog', 7, 11, 1),
    ],
  },
  {
    name: 'The Pale Count',
    portrait: 'vampire',
    place: 'Moonlit Crypt',
    level: 'normal',
    hp: [39, 29, 31],
    energy: 3,
    trick: 'His bite drinks your energy, twice. Do not be caught with none when the storm comes.',
    moves: [
      blow('Claw', 3, 5),
      blow('Bite', 4, 6, { uses: 2, drain: 2 }),
      blow('Night Storm', 19, 23, { cost: 3 }),
      parry('Mist', { cost: 1 }),
    ],
  },
  {
    name: 'Frost Lich',
    portrait: 'lich',
    place: 'Frozen Pass',
    level: 'normal',
    hp: [38, 25, 23],
    energy: 4,
    trick: 'It can hold a Blizzard in reserve, and its one Ice Lance needs no energy at all.',
    moves: [
      blow('Frost Touch', 3, 6),
      blow('Blizzard', 22, 26, { cost: 3 }),
      blow('Ice Lance', 8, 11, { uses: 1, pierce: true }),
      parry('Ice Mirror', { uses: 2 }),
    ],
  },
  {
    name: 'Ashmaw',
    portrait: 'dragon',
    place: 'Ember Volcano',
    level: 'perfect',
    hp: [44, 33, 41],
    energy: 3,
    trick: 'The dragon has every trick that you have met, and makes no mistakes.',
    moves: [
      blow('Claw', 3, 6),
      blow('Inferno', 24, 28, { cost: 3 }),
      parry('Iron Scales', { cost: 1 }),
      blow('Tail Spear', 6, 8, { cost: 2, pierce: true, drain: 1 }),
    ],
  },
];

export const arenaLadder: Ladder<Arena> = {
  heroes: HEROES,
  rungs: FOES,
  scenario(heroId, rung) {
    const at = HEROES.findIndex(({ id }) => id === heroId);
    const hero = HEROES[at];
    const foe = FOES[rung];
    if (!hero || !foe) return undefined;
    const championOf = ({ name, energy, portrait, moves }: Omit<Champion, 'hp'>, hp: number): Champion => ({
      name,
      hp,
      energy,
      portrait,
      moves,
    });
    return {
      game: 'arena',
      location: foe.place,
      fighters: [championOf(hero, hero.hp), championOf(foe, itemAt(foe.hp, at))],
    };
  },
};
