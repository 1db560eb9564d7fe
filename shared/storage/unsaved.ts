/** The editor's unsaved work, kept against a crash. */

import * as v from 'valibot';
import type { Attempt } from '../attempt';
import { parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = { name: 'riposte-unsaved', migrations: [] };

const unsavedSchema = v.object({
  /** The file that it came from, and the SHA-256 of its content then. */
  file: v.nullable(v.object({ path: v.string(), digest: v.nullable(v.string()) })),
  /** The editor's own account of the work, or null if there is none. */
  work: v.nullable(v.string()),
});

export type Unsaved = v.InferOutput<typeof unsavedSchema>;

const initial: Unsaved = { file: null, work: null };

export const UNSAVED = {
  noun: 'unsaved changes',
  initial,
  parse: (text: string): Attempt<Unsaved> => parseVersioned(text, FORMAT, unsavedSchema),
  write: (unsaved: Unsaved): string => JSON.stringify({ ...stampOf(FORMAT), ...unsaved }),
};
