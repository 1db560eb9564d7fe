/**
 * A marking book holds what happened: who is in the class, what each student handed in, and what the teacher
 * decided. It holds no marks. `marks.ts` works those out.
 */

import * as v from 'valibot';
import { itemAt } from '../basics/item-at';
import { count } from '../basics/schemas';
import type { Check } from '../grading/checks/exercise';
import { exerciseFor, EXERCISES, FILE_NAME, MOST_POTIONS } from '../grading/checks/exercises';
import { SITES, type LeftOut } from './download';

export const MOST_POINTS = 1000;
export const LONGEST_COMMENT = 10_000;

const numbersUpTo = (most: number): v.GenericSchema<unknown, Readonly<Record<string, number>>> =>
  v.record(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(most)));
const title = v.pipe(v.string(), v.maxLength(200));
const fileName = v.optional(v.pipe(v.string(), v.regex(FILE_NAME)));
export const digestSchema = v.pipe(v.string(), v.hexadecimal());

export const schemeSchema = v.object({
  title,
  game: v.picklist(EXERCISES),
  /** What each row is worth, by its id, where that is not 1. */
  points: numbersUpTo(MOST_POINTS),
  terms: v.object({
    input: fileName,
    results: fileName,
    potions: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MOST_POTIONS))),
  }),
  latePercent: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  /** The teacher's own rows, which are marked by hand. */
  rows: v.array(v.object({ id: v.string(), title })),
});
export type Scheme = v.InferOutput<typeof schemeSchema>;
export type Points = Scheme['points'];

/** What a download or a sheet calls a student. */
const identitySchema = v.object({
  name: v.string(),
  id: v.nullable(v.string()),
  site: v.optional(v.picklist(SITES)),
  /** True if this identity comes from a row of the site's sheet, which is then this student's row. */
  isRow: v.optional(v.boolean()),
});
export type Identity = v.InferOutput<typeof identitySchema>;

const decisionsSchema = v.object({
  /** The share of each row's points that the teacher gave, from 0 to 1, by the row's id. */
  shares: numbersUpTo(1),
  comment: v.string(),
  /** Overrules what the site said of lateness. */
  isLate: v.optional(v.boolean()),
});
export type Decisions = v.InferOutput<typeof decisionsSchema>;

const attemptSchema = v.object({
  /** The digest of the files that were handed in, or null if none were. */
  work: v.nullable(digestSchema),
  /** A few words on what the files hold, for the class table. */
  holds: v.string(),
  /** The program that the teacher picked, where the files hold several. */
  main: v.optional(v.string()),
  late: v.boolean(),
  /** Text that sorts a student's attempts by time. Only some sites give it. */
  date: v.optional(v.string()),
  /** The name under which the site takes feedback back, in a zip. */
  returnAs: v.optional(v.string()),
  decisions: decisionsSchema,
  /** Decisions made on other work, or for another exercise. There is no score until the teacher keeps or drops them. */
  earlier: v.optional(decisionsSchema),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

export const studentSchema = v.object({
  key: count,
  name: v.string(),
  identities: v.array(identitySchema),
  /** Each piece of work that the student handed in. The last one counts. */
  attempts: v.pipe(v.array(attemptSchema), v.minLength(1)),
  /** A removed student stays in the book, so that adding the same download again does not bring them back. */
  isRemoved: v.optional(v.boolean()),
});
export type Student = v.InferOutput<typeof studentSchema>;

export const leftOutSchema = v.array(v.object({ entry: v.string(), reason: v.string() }));

export interface Book {
  readonly scheme: Scheme;
  readonly students: ReadonlyMap<number, Student>;
  /** The entries of the class's downloads that are part of nobody's work. */
  readonly leftOut: readonly LeftOut[];
}

export const UNDECIDED: Decisions = { shares: {}, comment: '' };

export const NOTHING_HANDED_IN: Attempt = {
  work: null,
  holds: 'Nothing was handed in.',
  late: false,
  decisions: UNDECIDED,
};

export const schemeFor = (game: Scheme['game'], changed: Partial<Scheme> = {}): Scheme => ({
  title: '',
  game,
  points: {},
  terms: {},
  latePercent: 0,
  rows: [],
  ...changed,
});

export const countedAttempt = ({ attempts }: Student): Attempt => itemAt(attempts, attempts.length - 1);

export const studentsOf = (book: Book): Student[] =>
  [...book.students.values()].filter(({ isRemoved }) => !isRemoved);

export const exerciseKeyOf = ({ game, terms }: Scheme): string =>
  JSON.stringify([game, terms.input, terms.results, terms.potions]);

/**
 * A key of all that a test's verdicts depend on. Verdicts are stored under it, so they come back if a change is undone.
 */
export const testKeyOf = ({ work, main }: Pick<Attempt, 'work' | 'main'>, scheme: Scheme): string =>
  JSON.stringify([work, main]) + exerciseKeyOf(scheme);

/** The rows that earn points: the exercise's checks, and then the teacher's own rows. */
export const rowsOf = ({ game, terms, rows }: Scheme): Check[] => [
  ...exerciseFor(game, terms).checks,
  ...rows.map((row) => ({ ...row, rule: '' })),
];

export const worthOf = ({ points }: Scheme, id: string): number => points[id] ?? 1;
