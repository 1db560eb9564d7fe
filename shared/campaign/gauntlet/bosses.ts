/**
 * The bosses. Each plays perfectly, and changes at half health. Their danger lasts one turn and is seen coming, so the
 * right answer depends on the moment, and no habit finds it. The fifth move is a reserve, for a hero
 * against whom the first four make a shallow fight.
 */

import { blow, parry } from '../../games/arena/rules/moves';
import type { ArenaMove } from '../../games/arena/rules/scenario';
import type { Terms } from '../../games/arena/rules/terms';
import type { FoeKind } from './foes';

/** Narrower ranges than an ordinary foe's leave more of the fight to the choices. */
const strike = (name: string, mean: number, terms: Terms = {}): ArenaMove =>
  blow(name, Math.max(1, Math.round(mean * 0.7)), Math.round(mean * 1.3), terms);

const BRIEF = { isShare: true, turns: 1, cooldown: 2 };

export const BOSS_KINDS: readonly FoeKind[] = [
  {
    guises: [['The Hollow King', 'Ruined Keep', 'storm']],
    trick:
      'He saves three energy for Doom, and may swear an oath first. At half health his gaze withers your next blow.',
    build: (light) => ({
      energy: 3,
      moves: [
        strike('Sceptre', light * 0.6),
        strike('Doom', light * 3, { cost: 3 }),
        strike('Grave Oath', light * 0.7, { ...BRIEF, power: 150, above: 50 }),
        strike('Dread Gaze', light, { ...BRIEF, weaken: 90, cooldown: 1, below: 50 }),
        parry('Crown Ward', { cooldown: 2 }),
      ],
    }),
  },
  {
    guises: [['Ember Wyrm', 'Ember Volcano', 'ice']],
    trick:
      'When it has kindled its fire, the next blow burns. At half health it trades its smoke for scales that turn blows back.',
    build: (light) => ({
      energy: 0,
      moves: [
        strike('Claw', light * 0.7),
        strike('Kindle', light, { ...BRIEF, power: 200 }),
        strike('Smoke', light, { ...BRIEF, weaken: 75, above: 50 }),
        parry('Iron Scales', { cooldown: 3, below: 50 }),
        strike('Wing Buffet', light, { ...BRIEF, shield: 90 }),
      ],
    }),
  },
  {
    guises: [['The Winter Witch', 'Frozen Pass', 'fire']],
    trick:
      'Her chill and her mirror each spoil one blow. At half health the mirror breaks, and her frost drinks your energy.',
    build: (light) => ({
      energy: 0,
      moves: [
        strike('Ice Shard', light * 0.6),
        strike('Chill', light, { ...BRIEF, weaken: 75 }),
        parry('Mirror', { cooldown: 3, above: 50 }),
        strike('Frostbite', light * 1.6, { drain: 1, cooldown: 1, below: 50 }),
        strike('Gather Snow', light, { ...BRIEF, power: 200 }),
      ],
    }),
  },
  {
    guises: [['The Storm Giant', 'Mountain Peak', 'ice']],
    trick:
      'He guards, and gathers the storm for one huge blow. At half health he hides in cloud instead, so time your own.',
    build: (light) => ({
      energy: 0,
      moves: [
        strike('Fist', light * 0.7),
        strike('Gather Storm', light, { ...BRIEF, power: 250, above: 50 }),
        parry('Thunder Guard', { cooldown: 2 }),
        strike('Cloud Wall', light * 1.3, { ...BRIEF, shield: 90, below: 50 }),
        strike('Gale', light, { ...BRIEF, weaken: 90 }),
      ],
    }),
  },
];
