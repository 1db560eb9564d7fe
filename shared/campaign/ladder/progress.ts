/** How far each hero has climbed the ladder. */

import * as v from 'valibot';
import type { Result } from '../../basics/result';
import { orElse, upTo } from '../../basics/schemas';
import { parseVersioned, stampOf, type StoredFormat } from '../../storage/versioned';

const FORMAT: StoredFormat = { name: 'riposte-ladder', migrations: [] };

const progressSchema = v.object({
  /** The hero who last fought. */
  hero: orElse(v.nullable(v.string()), null),
  /** For each hero, the most stars won on each rung that they have beaten. Any win is worth one. */
  stars: orElse(v.record(v.string(), orElse(v.array(orElse(upTo(3), 1)), [])), {}),
});

export type LadderProgress = v.InferOutput<typeof progressSchema>;

const initial: LadderProgress = { hero: null, stars: {} };

export const PROGRESS = {
  noun: 'ladder progress',
  initial,
  parse: (text: string): Result<LadderProgress> => parseVersioned(text, FORMAT, progressSchema),
  write: (progress: LadderProgress): string => `${JSON.stringify({ ...stampOf(FORMAT), ...progress })}\n`,
};
