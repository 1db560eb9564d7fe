/** A class as it is kept: how the teacher marks it, and an entry for each student. */

import * as v from 'valibot';
import { failure, type Result } from '../../basics/result';
import { count } from '../../basics/schemas';
import type { Check } from '../checks/exercise';
import { exerciseFor, EXERCISES, FILE_NAME, MOST_POTIONS } from '../checks/exercises';
import { SITES } from './download';
import { markOf, MOST_POINTS, type Mark, type Submission, type Tested } from './marks';

export const LONGEST_COMMENT = 10_000;

const points = v.record(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_POINTS)));
const title = v.pipe(v.string(), v.maxLength(200));
const fileName = v.optional(v.pipe(v.string(), v.regex(FILE_NAME)));

export const schemeSchema = v.object({
  title,
  game: v.picklist(EXERCISES),
  points,
  terms: v.object({
    input: fileName,
    results: fileName,
    potions: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MOST_POTIONS))),
  }),
  latePercent: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  /** The teacher's own, marked by hand. */
  rows: v.array(v.object({ id: v.string(), title })),
});
export type Scheme = v.InferOutput<typeof schemeSchema>;

export const teacherSchema = v.object({
  marks: points,
  comment: v.pipe(v.string(), v.maxLength(LONGEST_COMMENT)),
  /** Null where the site's word stands. */
  isLate: v.nullable(v.boolean()),
  /** The work was replaced after some of this was entered. */
  isStale: v.boolean(),
});

const isTested = (value: unknown): boolean =>
  v.is(
    v.union([
      v.object({
        ok: v.literal(true),
        value: v.array(v.object({ id: v.string(), status: v.string(), message: v.string() })),
      }),
      v.object({ ok: v.literal(false), reason: v.string() }),
    ]),
    value,
  );

export const entrySchema = v.object({
  key: count,
  name: v.string(),
  id: v.nullable(v.string()),
  late: v.boolean(),
  site: v.optional(v.picklist(SITES)),
  returnAs: v.optional(v.string()),
  /** The digest of what they handed in, which names its file, and that in a few words. */
  work: v.pipe(v.string(), v.hexadecimal()),
  holds: v.string(),
  /** The program that the teacher picked, of several. */
  main: v.optional(v.string()),
  /** `of` says what was tested and under which terms, so verdicts come back if a change of those is undone. */
  verdicts: v.nullable(v.object({ of: v.string(), checks: v.custom<Tested>(isTested) })),
  teacher: teacherSchema,
});
export type BookEntry = v.InferOutput<typeof entrySchema>;

export type Work = Result<
  { readonly sources: Readonly<Record<string, string>> } | { readonly executable: string }
>;

export const UNTOUCHED: BookEntry['teacher'] = { marks: {}, comment: '', isLate: null, isStale: false };

export const subjectOf = ({ work, main }: BookEntry, { game, terms }: Scheme): string =>
  JSON.stringify([work, main, game, terms.input, terms.results, terms.potions]);

/** Undefined until it has been tested as it is now. */
export const verdictsOf = (entry: BookEntry, scheme: Scheme): Tested | undefined =>
  entry.verdicts?.of === subjectOf(entry, scheme) ? entry.verdicts.checks : undefined;

export const submissionOf = (entry: BookEntry, scheme: Scheme): Submission => ({
  ...entry,
  late: entry.teacher.isLate ?? entry.late,
  checks: verdictsOf(entry, scheme) ?? failure('It was not tested.'),
});

/** All that earns points: the exercise's checks, and then the teacher's rows. */
export const itemsOf = ({ game, terms, rows }: Scheme): Check[] => [
  ...exerciseFor(game, terms).checks,
  ...rows.map((row) => ({ ...row, rule: '' })),
];

export const markIn = (entry: BookEntry, scheme: Scheme, items = itemsOf(scheme)): Mark =>
  markOf(submissionOf(entry, scheme), items, scheme.points, scheme.latePercent);
