/** Three heroes and eight foes. Each foe's health is set, hero by hero, so that the climb is smooth for a Normal player. */

import { itemAt } from '../../basics/item-at';
import { blow, effect, heal, parry } from '../../games/arena/rules/moves';
import type { Cast, ArenaFighter } from '../../games/arena/rules/scenario';

interface Hero extends ArenaFighter {
  readonly id: string;
  readonly blurb: string;
  /**
   * The most armor that the Gauntlet's rewards may give this hero. With more, armor would be the best reward too often.
   */
  readonly mostArmor: number;
}

export const HEROES: readonly Hero[] = [
  {
    id: 'rowan',
    name: 'Sir Rowan',
    portrait: 'knight',
    mostArmor: 4,
    blurb: 'Sturdy and forgiving. Two potions, and an answer to everything.',
    hp: 40,
    energy: 3,
    moves: [
      blow('Jab', 3, 6),
      blow('Cleave', 11, 15, { cost: 2 }),
      parry('Riposte', { cost: 1 }),
      blow('Lance', 9, 11, { cost: 2, pierce: 1 }),
      heal('Potion', 8, 12, 2),
    ],
  },
  {
    id: 'wren',
    name: 'Wren',
    portrait: 'rogue',
    mostArmor: 1,
    blurb: 'A gambler with no healing. Her best blow is cheap, and misses one time in three.',
    hp: 44,
    energy: 3,
    moves: [
      blow('Dagger', 3, 6),
      blow('Wild Slash', 10, 14, { cost: 1, chance: 65 }),
      parry('Sidestep', { cost: 1 }),
      blow('Heart Arrow', 11, 14, { cost: 3, pierce: 1 }),
    ],
  },
  {
    id: 'isolde',
    name: 'Isolde',
    portrait: 'elf',
    mostArmor: 4,
    blurb: 'Slow to gather her power. She steals energy, and can ward only twice.',
    hp: 40,
    energy: 4,
    moves: [
      blow('Spark', 2, 6),
      blow('Fireball', 20, 26, { cost: 4 }),
      parry('Ward', { uses: 2 }),
      blow('Shadow Hex', 6, 8, { cost: 2, pierce: 1, drain: 2 }),
    ],
  },
];

interface Foe extends Omit<ArenaFighter, 'hp'> {
  readonly place: string;
  readonly trick: string;
  readonly level: 'easy' | 'normal' | 'perfect';
  /** The foe's health against each hero, in the order of `HEROES`. */
  readonly hp: readonly number[];
}

export const FOES: readonly Foe[] = [
  {
    name: 'Cellar Rat',
    portrait: 'rat',
    place: 'The Inn Cellar',
    level: 'easy',
    hp: [51, 45, 51],
    energy: 2,
    trick: 'It saves up for a Pounce. Each free blow earns you energy too: spend it, or parry the Pounce.',
    moves: [blow('Bite', 3, 6), blow('Pounce', 14, 18, { cost: 2 })],
  },
  {
    name: 'Goblin Sapper',
    portrait: 'goblin',
    place: 'Whispering Wood',
    level: 'easy',
    hp: [56, 48, 43],
    energy: 0,
    trick: 'With the fuse lit, his next two blows are terrible. Parry then, and they are his to keep.',
    moves: [blow('Knife', 8, 11), effect('Light Fuse', { power: 12, turns: 2, cooldown: 3 })],
  },
  {
    name: 'Stone Sentinel',
    portrait: 'golem',
    place: 'Castle Gate',
    level: 'easy',
    hp: [30, 22, 31],
    energy: 0,
    armor: 4,
    trick: 'Its armor shrugs off small blows. Pierce it, or hit hard. Its Hammer needs two moves’ rest.',
    moves: [blow('Fist', 5, 7), blow('Hammer', 7, 11, { cooldown: 2 })],
  },
  {
    name: 'Marsh Witch',
    portrait: 'witch',
    place: 'Old Mill',
    level: 'normal',
    hp: [45, 36, 44],
    energy: 3,
    trick: 'Her Blight looks harmless, but its poison takes 15. It must land to do so. Mind her Mirror.',
    moves: [
      blow('Staff', 5, 8),
      blow('Blight', 2, 4, { poison: 5, turns: 3, cost: 3 }),
      parry('Mirror', { cost: 1 }),
    ],
  },
  {
    name: 'Captain Vane',
    portrait: 'pirate',
    place: 'Smugglers’ Cove',
    level: 'normal',
    hp: [50, 43, 51],
    energy: 3,
    trick: 'His Pommel stuns, and he moves again. Count on two blows running, or turn it back.',
    moves: [
      blow('Cutlass', 3, 6),
      blow('Pommel', 9, 11, { stun: 100, cost: 3 }),
      blow('Pistol', 9, 13, { chance: 60, cooldown: 3 }),
    ],
  },
  {
    name: 'The Pale Count',
    portrait: 'vampire',
    place: 'Moonlit Crypt',
    level: 'normal',
    hp: [36, 32, 44],
    energy: 3,
    trick: 'He heals by all that he takes with Feed. His Gaze drinks the energy that you would parry with.',
    moves: [
      blow('Claw', 5, 7),
      blow('Feed', 14, 18, { cost: 3, uses: 3, lifesteal: 100 }),
      blow('Gaze', 3, 5, { cooldown: 3, drain: 1 }),
    ],
  },
  {
    name: 'Frost Lich',
    portrait: 'lich',
    place: 'Frozen Pass',
    level: 'normal',
    hp: [40, 35, 44],
    energy: 3,
    trick: 'Its Chill weakens you, and its Ice Wall swallows all but a piercing blow. Choose your moment.',
    moves: [
      blow('Frost Touch', 3, 6),
      blow('Chill', 2, 4, { weaken: 3, turns: 1, cooldown: 2 }),
      effect('Ice Wall', { shield: 10, turns: 2, cooldown: 2 }),
      blow('Blizzard', 20, 24, { cost: 3 }),
    ],
  },
  {
    name: 'Ashmaw',
    portrait: 'dragon',
    place: 'Ember Volcano',
    level: 'perfect',
    hp: [40, 35, 45],
    energy: 3,
    armor: 1,
    trick:
      'Armor, fire that lingers, a parry, and a tail that pierces and stuns. The dragon makes no mistakes.',
    moves: [
      blow('Claw', 2, 5),
      blow('Inferno', 19, 23, { poison: 2, turns: 2, cost: 3 }),
      parry('Iron Scales', { cost: 1 }),
      blow('Tail Spear', 4, 6, { stun: 50, cost: 2, pierce: 1 }),
    ],
  },
];

/** The hero is the first fighter. Rungs count from 0. */
export function arenaFor(heroId: string, rung: number): Cast | undefined {
  const at = HEROES.findIndex(({ id }) => id === heroId);
  const hero = HEROES[at];
  const foe = FOES[rung];
  if (!hero || !foe) return undefined;
  const fighterOf = (
    { name, energy, portrait, moves, armor }: Omit<ArenaFighter, 'hp'>,
    hp: number,
  ): ArenaFighter => ({
    name,
    hp,
    energy,
    portrait,
    moves,
    ...(armor && { armor }),
  });
  return {
    game: 'arena',
    location: foe.place,
    fighters: [fighterOf(hero, hero.hp), fighterOf(foe, itemAt(foe.hp, at))],
  };
}
