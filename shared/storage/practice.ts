/** The mistakes that have been put right in practice. */

import * as v from 'valibot';
import type { Result } from '../basics/result';
import { listOf } from '../basics/schemas';
import { parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = { name: 'riposte-practice', migrations: [] };

const practiceSchema = v.object({ solved: listOf(v.string()) });
type Practice = v.InferOutput<typeof practiceSchema>;

const initial: Practice = { solved: [] };

export const PRACTICE = {
  noun: 'practice',
  initial,
  parse: (text: string): Result<Practice> => parseVersioned(text, FORMAT, practiceSchema),
  write: (practice: Practice): string => `${JSON.stringify({ ...stampOf(FORMAT), ...practice })}\n`,
};
