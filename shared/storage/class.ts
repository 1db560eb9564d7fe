/** The kinds of record in a class's folder: a line of its journal, a student's work, and a test's results. */

import * as v from 'valibot';
import type { Result } from '../basics/result';
import { count, type Schema } from '../basics/schemas';
import type { Tested } from '../grading/checks/exercise';
import { changeSchema } from '../marking/journal';
import { parseVersioned, stampOf, type StoredFormat } from './versioned';

/** Version 1 was laid out in other files, so `migrateClass` converts a whole class at once. */
export const CLASS_FORMAT: StoredFormat = { name: 'riposte-class', migrations: [(older) => older] };

/** What a student handed in, or why it holds no program. A built program stays where it is, and is known by its digest. */
export type Work = Result<
  | { readonly sources: Readonly<Record<string, string>> }
  | { readonly executable: string; readonly digest?: string | undefined }
>;

const failed = v.object({ ok: v.literal(false), reason: v.string() });

export const workSchema: Schema<Work> = v.union([
  v.object({
    ok: v.literal(true),
    value: v.union([
      v.object({ sources: v.record(v.string(), v.string()) }),
      v.object({ executable: v.string(), digest: v.optional(v.string()) }),
    ]),
  }),
  failed,
]);

const checks = v.array(v.object({ id: v.string(), status: v.string(), message: v.string() }));

/** A stored test result is checked only in outline, since the rest is merely displayed. */
export const testedSchema = v.custom<Tested>((value) =>
  v.is(v.union([v.object({ ok: v.literal(true), value: checks }), failed]), value),
);

export interface ClassPart<T> {
  readonly parse: (text: string) => Result<T>;
  readonly write: (value: T) => string;
}

const partOf = <T extends object>(schema: Schema<T>): ClassPart<T> => ({
  parse: (text) => parseVersioned(text, CLASS_FORMAT, schema),
  write: (value) => JSON.stringify({ ...stampOf(CLASS_FORMAT), ...value }),
});

export const CLASS = {
  stamp: JSON.stringify(stampOf(CLASS_FORMAT)),
  change: partOf(v.object({ at: count, change: changeSchema })),
  work: partOf(workSchema),
  verdict: partOf(v.object({ testKey: v.string(), tested: testedSchema })),
};
