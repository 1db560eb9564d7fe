/** The kinds of foe. Each has a way of fighting, and hits harder in later fights. */

import { diceOf } from '../../games/arena/rules/amount';
import { blow, effect, heal, moveFrom, parry } from '../../games/arena/rules/moves';
import type { ArenaMove, ArenaFighter } from '../../games/arena/rules/scenario';
import type { Terms } from '../../games/arena/rules/terms';

export interface FoeKind {
  /** A name, and where they are met. */
  readonly guises: readonly (readonly [name: string, place: string])[];
  readonly trick: string;
  /** `light` is about the least that their free blow deals, and `heavy` the same for their best. */
  readonly build: (light: number, heavy: number) => Pick<ArenaFighter, 'energy' | 'moves' | 'armor'>;
}

const strike = (name: string, least: number, terms: Terms = {}): ArenaMove =>
  blow(name, least, least + 4 + Math.floor(least / 6), terms);

export const FOE_KINDS: readonly FoeKind[] = [
  {
    guises: [
      ['Hill Ogre', 'Windy Pass'],
      ['Bridge Troll', 'Troll Wood'],
      ['Minotaur', 'The Deep Halls'],
    ],
    trick: 'The club often misses. The smash never does, and comes at three energy.',
    build: (light, heavy) => ({
      energy: 3,
      moves: [
        moveFrom('Club', 'damage', { chance: 80 }, diceOf(1, 8, light - 1)),
        strike('Smash', heavy, { cost: 3 }),
      ],
    }),
  },
  {
    guises: [
      ['King Cobra', 'Desert Temple'],
      ['Cave Spider', 'Webbed Cave'],
      ['Bog Hydra', 'Sunken Marsh'],
    ],
    trick: 'Venom goes on hurting through armor and shields, but only if the bite gets through.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Bite', light),
        strike('Venom', light, { poison: Math.round(heavy / 5), turns: 2, cost: 2 }),
      ],
    }),
  },
  {
    guises: [
      ['Iron Golem', 'Castle Gate'],
      ['Rusty Robot', 'Lost Station'],
      ['Elder Tree', 'Old Grove'],
    ],
    trick: 'Armor blunts every small blow. Hit hard, pierce, or poison.',
    build: (light, heavy) => ({
      energy: 3,
      armor: 2,
      moves: [strike('Fist', light - 1), strike('Hammer', heavy, { cost: 3 })],
    }),
  },
  {
    guises: [
      ['Wandering Samurai', 'Mountain Peak'],
      ['Masked Fencer', 'Ruined Keep'],
      ['Ninja Duellist', 'Silver Wood'],
    ],
    trick: 'A duellist, who parries your best blow and thrusts through your own guard.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Blade', light),
        parry('Guard', { cost: 1 }),
        strike('Lance', Math.round(heavy / 2), { cost: 2, pierce: 1 }),
      ],
    }),
  },
  {
    guises: [
      ['Vampire Lord', 'Moonlit Crypt'],
      ['Blood Bat', 'Echoing Cave'],
      ['Hungry Ghoul', 'The Graveyard'],
    ],
    trick: 'Twice it can feed on you and heal by it. A bite that is turned back feeds nobody.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Claw', light),
        strike('Deep Bite', Math.round(heavy * 0.7), { cost: 2, uses: 2, lifesteal: 50 }),
      ],
    }),
  },
  {
    guises: [
      ['Swamp Hag', 'Reed Marsh'],
      ['Pale Wraith', 'Forgotten Tomb'],
      ['Sand Mummy', 'The Pyramid'],
    ],
    trick: 'The curse weakens your next blow. Spend your energy before it, or after.',
    build: (light, heavy) => ({
      energy: 3,
      moves: [
        strike('Touch', light),
        strike('Curse', light - 1, { weaken: 6, turns: 1, cooldown: 2 }),
        strike('Dark Bolt', heavy - 2, { cost: 3 }),
      ],
    }),
  },
  {
    guises: [
      ['Viking Berserker', 'Frozen Pass'],
      ['Orc Reaver', 'Burnt Village'],
      ['Dire Bear', 'Black Forest'],
    ],
    trick: 'After the roar comes one terrible blow. You have a turn to be ready.',
    build: (light, heavy) => ({
      energy: 0,
      moves: [strike('Axe', light), effect('Roar', { power: heavy - light, turns: 1, cooldown: 2 })],
    }),
  },
  {
    guises: [
      ['Gate Guard', 'City Fort'],
      ['Dwarf Warden', 'The Old Mine'],
      ['Star Trooper', 'Moon Station'],
    ],
    trick: 'A shield for your heavy blows, and a bash that may cost you a turn.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Spear', light),
        strike('Brace', light - 1, { shield: 6, turns: 1, cooldown: 2 }),
        strike('Bash', Math.round(heavy * 0.4), { stun: 50, cost: 2 }),
      ],
    }),
  },
  {
    guises: [
      ['Pirate Queen', 'Wreckers’ Cove'],
      ['Goblin Bandit', 'Dune Road'],
      ['Fire Imp', 'Ember Volcano'],
    ],
    trick: 'A gambler, whose blows may miss or count double. Leave yourself a margin.',
    build: (light, heavy) => ({
      energy: 2,
      moves: [
        strike('Knife', light - 1, { crit: 25 }),
        strike('Wild Bomb', Math.round(heavy * 0.8), { cost: 2, chance: 65 }),
        heal('Swig', 6, 10, 1),
      ],
    }),
  },
];
