/** A class's files. Each student has their own, so a change writes little and damage to one costs no other. */

import * as v from 'valibot';
import type { Result } from '../basics/result';
import { listOf, type Schema } from '../basics/schemas';
import { entrySchema, schemeSchema, type Work } from '../grading/class/book';
import { parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = { name: 'riposte-class', migrations: [] };

const headSchema = v.object({
  scheme: schemeSchema,
  leftOut: listOf(v.object({ entry: v.string(), reason: v.string() })),
});
export type ClassHead = v.InferOutput<typeof headSchema>;

const workSchema: Schema<Work> = v.union([
  v.object({
    ok: v.literal(true),
    value: v.union([
      v.object({ sources: v.record(v.string(), v.string()) }),
      v.object({ executable: v.string() }),
    ]),
  }),
  v.object({ ok: v.literal(false), reason: v.string() }),
]);

export interface ClassPart<T> {
  readonly parse: (text: string) => Result<T>;
  readonly write: (value: T) => string;
}

const partOf = <T extends object>(schema: Schema<T>): ClassPart<T> => ({
  parse: (text) => parseVersioned(text, FORMAT, schema),
  write: (value) => `${JSON.stringify({ ...stampOf(FORMAT), ...value })}\n`,
});

export const CLASS = { head: partOf(headSchema), entry: partOf(entrySchema), work: partOf(workSchema) };
