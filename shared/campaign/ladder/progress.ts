/** How far each hero has climbed the ladder. */

import * as v from 'valibot';
import { orElse, upTo } from '../../basics/schemas';
import { fileKind, type StoredFormat } from '../../storage/versioned';

const FORMAT: StoredFormat = { name: 'riposte-ladder', migrations: [] };

const progressSchema = v.object({
  /** The hero who last fought. */
  hero: orElse(v.nullable(v.string()), null),
  /** For each hero, the most stars won on each rung that they have beaten. Any win is worth one. */
  stars: orElse(v.record(v.string(), orElse(v.array(orElse(upTo(3), 1)), [])), {}),
});

export type LadderProgress = v.InferOutput<typeof progressSchema>;

export const PROGRESS = fileKind('ladder progress', FORMAT, progressSchema, { hero: null, stars: {} });
