/** Short ways to write moves, for the samples and the ladder. */

import type { ArenaMove, Blow } from './scenario';

type Limits = Partial<Pick<Blow, 'cost' | 'uses'>>;

export const blow = (
  name: string,
  min: number,
  max: number,
  extras: Limits & Partial<Pick<Blow, 'chance' | 'pierce' | 'drain'>> = {},
): ArenaMove => ({
  name,
  kind: 'damage',
  min,
  max,
  cost: 0,
  uses: null,
  chance: 100,
  pierce: false,
  drain: 0,
  ...extras,
});

export const heal = (name: string, min: number, max: number, uses: number, cost = 0): ArenaMove => ({
  name,
  kind: 'heal',
  min,
  max,
  cost,
  uses,
});

export const parry = (name: string, limits: Limits): ArenaMove => ({
  name,
  kind: 'parry',
  cost: 0,
  uses: null,
  ...limits,
});
