/** The bosses. Each plays perfectly, and changes at half health. */

import { parry } from '../../games/arena/rules/moves';
import { strike, type FoeKind } from './foes';

export const BOSS_KINDS: readonly FoeKind[] = [
  {
    guises: [['The Hollow King', 'Ruined Keep', 'storm']],
    trick: 'He saves for Doom, and waits for your guard to drop. At half health his spear comes through it.',
    build: (light, heavy) => ({
      energy: 3,
      moves: [
        strike('Sceptre', light, { chance: 85 }),
        strike('Doom', heavy * 1.4, { cost: 3 }),
        parry('Crown Ward', { cost: 1 }),
        strike('Grave Spear', heavy * 0.5, { cost: 2, pierce: 1, below: 50 }),
      ],
    }),
  },
  {
    guises: [['Ember Wyrm', 'Ember Volcano', 'ice']],
    trick: 'Its breath takes three energy. Wounded to half, it breathes a quicker fire for two.',
    build: (light, heavy) => ({
      energy: 3,
      moves: [
        strike('Claw', light, { chance: 85 }),
        strike('Fire Breath', heavy * 1.4, { cost: 3, above: 50 }),
        parry('Iron Scales', { cost: 1 }),
        strike('Inferno', heavy * 1.1, { cost: 2, below: 50 }),
      ],
    }),
  },
  {
    guises: [['The Winter Witch', 'Frozen Pass', 'fire']],
    trick: 'Her mirror turns your best blow back. At half health her frost drinks the energy that you would parry with.',
    build: (light, heavy) => ({
      energy: 3,
      moves: [
        strike('Ice Shard', light, { chance: 85 }),
        strike('Blizzard', heavy * 1.4, { cost: 3 }),
        parry('Mirror', { cost: 1 }),
        strike('Frostbite', light + 2, { cost: 1, drain: 1, below: 50 }),
      ],
    }),
  },
  {
    guises: [['The Storm Giant', 'Mountain Peak', 'ice']],
    trick: 'His hammer falls at two energy. At half health he drops it for thunder, which can cost you a turn.',
    build: (light, heavy) => ({
      energy: 3,
      moves: [
        strike('Fist', light, { chance: 85 }),
        strike('Hammer', heavy * 1.1, { cost: 2, above: 50 }),
        parry('Cloud Wall', { cost: 1 }),
        strike('Thunder', heavy * 1.3, { cost: 3, stun: 50, below: 50 }),
      ],
    }),
  },
];
