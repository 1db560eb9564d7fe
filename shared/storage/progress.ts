/** How far each hero has climbed the ladder. */

import * as v from 'valibot';
import type { Attempt } from '../attempt';
import { upTo } from '../schemas';
import { parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = { name: 'riposte-ladder', migrations: [] };

const progressSchema = v.object({
  /** The hero who last fought. */
  hero: v.nullable(v.string()),
  /** For each hero, the most stars won on each rung that they have beaten. */
  stars: v.record(v.string(), v.array(upTo(3))),
});

export type Progress = v.InferOutput<typeof progressSchema>;

const initial: Progress = { hero: null, stars: {} };

export const PROGRESS = {
  noun: 'ladder progress',
  initial,
  parse: (text: string): Attempt<Progress> => parseVersioned(text, FORMAT, progressSchema),
  write: (progress: Progress): string => `${JSON.stringify({ ...stampOf(FORMAT), ...progress })}\n`,
};
