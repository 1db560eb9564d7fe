/** The ordinary foes. Each kind follows a script of its own, and has a weak spot. */

import { diceOf } from '../../games/arena/rules/amount';
import { blow, effect, moveFrom, parry } from '../../games/arena/rules/moves';
import type { ArenaMove, ArenaFighter } from '../../games/arena/rules/scenario';
import type { Terms } from '../../games/arena/rules/terms';

export const ELEMENTS = ['fire', 'ice', 'storm'] as const;
export type Element = (typeof ELEMENTS)[number];

export interface FoeKind {
  /** The forms that this kind of foe can take: a name, a place, and the element that hurts them most. */
  readonly guises: readonly (readonly [name: string, place: string, weakness: Element])[];
  readonly trick: string;
  /** `light` is about what the foe's free blow deals, and `heavy` about what their best blow deals. */
  readonly build: (light: number, heavy: number) => Omit<ArenaFighter, 'name' | 'hp'>;
}

/** Wide ranges keep a fight open for a hero who is a little behind. */
const strike = (name: string, mean: number, terms: Terms = {}): ArenaMove =>
  blow(name, Math.max(1, Math.round(mean * 0.45)), Math.round(mean * 1.55), terms);

export const FOE_KINDS: readonly FoeKind[] = [
  {
    guises: [
      ['Hill Ogre', 'Windy Pass', 'storm'],
      ['Bridge Troll', 'Troll Wood', 'fire'],
      ['Minotaur', 'The Deep Halls', 'ice'],
    ],
    trick: 'The club often misses. The smash never does, and is likely at three energy.',
    build: (light, heavy) => ({
      energy: 3,
      moves: [
        moveFrom('Club', 'damage', { chance: 80 }, diceOf(1, 2 * light + 2)),
        strike('Smash', heavy, { cost: 3, weight: 2 }),
      ],
    }),
  },
  {
    guises: [
      ['King Cobra', 'Desert Temple', 'ice'],
      ['Cave Spider', 'Webbed Cave', 'fire'],
      ['Bog Hydra', 'Sunken Marsh', 'storm'],
    ],
    trick: 'Venom goes on hurting through armor and shields, but only if the bite gets through.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Bite', light),
        strike('Venom', light, { chance: 80, poison: Math.round(heavy / 4), turns: 2, cost: 2, weight: 2 }),
      ],
    }),
  },
  {
    guises: [
      ['Iron Golem', 'Castle Gate', 'storm'],
      ['Rusty Robot', 'Lost Station', 'ice'],
      ['Elder Tree', 'Old Grove', 'fire'],
    ],
    trick: 'Armor takes 2 off each of your blows. The hammer needs two energy, and is worth a parry.',
    build: (light, heavy) => ({
      energy: 2,
      armor: 2,
      moves: [strike('Fist', light), strike('Hammer', heavy, { cost: 2, chance: 75, weight: 2 })],
    }),
  },
  {
    guises: [
      ['Wandering Samurai', 'Mountain Peak', 'storm'],
      ['Masked Fencer', 'Ruined Keep', 'ice'],
      ['Ninja Duellist', 'Silver Wood', 'fire'],
    ],
    trick: 'A duellist, who may parry your best blow and thrusts through your own guard.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Blade', light + 1, { weight: 3 }),
        parry('Guard', { cost: 1 }),
        strike('Lance', heavy * 0.8, { cost: 2, chance: 80, pierce: 1, weight: 5 }),
      ],
    }),
  },
  {
    guises: [
      ['Dire Wolf', 'Moonlit Wood', 'fire'],
      ['Blood Bat', 'Echoing Cave', 'storm'],
      ['Hungry Ghoul', 'The Graveyard', 'ice'],
    ],
    trick: 'Quick, and hard to hit. Its frenzy is three small bites, which armor blunts one by one.',
    build: (light, heavy) => ({
      energy: 2,
      dodge: 20,
      moves: [strike('Claw', light), strike('Frenzy', heavy / 3.5, { cost: 2, hits: 3, weight: 2 })],
    }),
  },
  {
    guises: [
      ['Swamp Hag', 'Reed Marsh', 'ice'],
      ['Pale Wraith', 'Forgotten Tomb', 'storm'],
      ['Sand Mummy', 'The Pyramid', 'fire'],
    ],
    trick: 'The curse halves your next blow. The dark bolt is likely at three energy.',
    build: (light, heavy) => ({
      energy: 3,
      moves: [
        strike('Touch', light),
        strike('Curse', light - 1, { weaken: 50, isShare: true, turns: 1 }),
        strike('Dark Bolt', heavy * 1.1, { cost: 3, chance: 80, weight: 3 }),
      ],
    }),
  },
  {
    guises: [
      ['Viking Berserker', 'Frozen Pass', 'fire'],
      ['Orc Reaver', 'Burnt Village', 'ice'],
      ['Dire Bear', 'Black Forest', 'storm'],
    ],
    trick: 'After the roar comes one terrible blow. You have a turn to be ready.',
    build: (light) => ({
      energy: 0,
      moves: [
        strike('Axe', light + 4, { chance: 80, weight: 2 }),
        effect('Roar', { power: 150, isShare: true, turns: 1, cooldown: 2 }),
      ],
    }),
  },
  {
    guises: [
      ['Gate Guard', 'City Fort', 'fire'],
      ['Dwarf Warden', 'The Old Mine', 'ice'],
      ['Star Trooper', 'Moon Station', 'storm'],
    ],
    trick: 'A shield that halves your next blow, and a bash that may cost you a turn.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Spear', light + 1, { weight: 2 }),
        strike('Brace', light - 1, { shield: 50, isShare: true, turns: 1 }),
        strike('Bash', heavy / 2, { stun: 50, cost: 2, weight: 4 }),
      ],
    }),
  },
  {
    guises: [
      ['Pirate Queen', 'Wreckers’ Cove', 'storm'],
      ['Goblin Bandit', 'Dune Road', 'fire'],
      ['Fire Imp', 'Ember Volcano', 'ice'],
    ],
    trick: 'A gambler, whose knife may count double. The bomb is likely at two energy.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Knife', light, { crit: 25 }),
        strike('Wild Bomb', heavy, { cost: 2, chance: 65, weight: 2 }),
      ],
    }),
  },
];
