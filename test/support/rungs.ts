import { FOES, HEROES, lineupFor } from '#engine/campaign';
import type { Arena } from './arenas';

/** Each hero's climb. */
export const CLIMBS = HEROES.map(({ id }) =>
  FOES.map((_, step) => lineupFor({ hero: id, step })!.scenario as Arena),
);
