/** Version 1 of a class had `class.json`, and a file for each student with one piece of work and points in place of shares. */

import * as v from 'valibot';
import { count, orElse } from '../basics/schemas';
import type { Tested } from '../grading/checks/exercise';
import { EXERCISES } from '../grading/checks/exercises';
import {
  digestSchema,
  leftOutSchema,
  NOTHING_HANDED_IN,
  schemeFor,
  schemeSchema,
  testKeyOf,
  UNDECIDED,
  worthOf,
  type Scheme,
  type Student,
} from '../marking/book';
import { OWN_ROW } from '../marking/decisions';
import { SITES } from '../marking/download';
import type { Change } from '../marking/journal';
import { newStudent } from '../marking/roster';
import { CLASS_FORMAT, testedSchema } from './class';
import { parseJson, parseVersioned } from './versioned';

const entrySchema = v.object({
  key: count,
  name: v.string(),
  id: v.nullable(v.string()),
  late: v.boolean(),
  site: v.optional(v.picklist(SITES)),
  returnAs: v.optional(v.string()),
  work: digestSchema,
  holds: v.string(),
  main: v.optional(v.string()),
  verdicts: v.nullable(v.object({ of: v.string(), checks: testedSchema })),
  teacher: v.object({
    marks: v.record(v.string(), v.pipe(v.number(), v.minValue(0))),
    comment: v.string(),
    isLate: v.nullable(v.boolean()),
    isStale: v.boolean(),
  }),
});
type JournalEntry = v.InferOutput<typeof entrySchema>;

const text = v.nullable(v.string());
const testedWith = v.tuple([digestSchema, text, v.picklist(EXERCISES), text, text, v.nullable(count)]);

/** Which program an entry's verdicts are for, and under which terms. */
function testOf({
  verdicts,
}: JournalEntry): { work: string; main: string | undefined; scheme: Scheme } | undefined {
  const parsed = v.safeParse(testedWith, parseJson(verdicts?.of ?? ''));
  if (!parsed.success) return undefined;
  const [work, main, game, input, results, potions] = parsed.output;
  const terms = { input: input ?? undefined, results: results ?? undefined, potions: potions ?? undefined };
  return { work, main: main ?? undefined, scheme: schemeFor(game, { terms }) };
}

/** Without `class.json`, each row is made worth enough to hold the most points that were given for it. */
function schemeLeftIn(entries: readonly JournalEntry[]): Scheme {
  const points: Record<string, number> = {};
  for (const [id, given] of entries.flatMap(({ teacher }) => Object.entries(teacher.marks)))
    points[id] = Math.max(points[id] ?? 1, given);
  const rows = Object.keys(points).flatMap((id) =>
    id.startsWith(OWN_ROW) ? { id, title: 'A row of your own' } : [],
  );
  return {
    ...(entries.map(testOf).find(Boolean)?.scheme ?? schemeFor('duel')),
    title: 'A class',
    points,
    rows,
  };
}

export interface MigratedClass {
  readonly journal: readonly Change[];
  readonly verdicts: readonly (readonly [testKey: string, tested: Tested])[];
  readonly notices: readonly string[];
}

/** `students` are the texts of the students' files, by key. `newDigestOf` gives what a piece of work is now known by. */
export function migrateClass(
  headText: string,
  students: ReadonlyMap<number, string>,
  newDigestOf: (digest: string) => string,
): MigratedClass {
  const head = parseVersioned(
    headText,
    CLASS_FORMAT,
    v.object({ scheme: schemeSchema, leftOut: orElse(leftOutSchema, []) }),
  );
  const read = Array.from(students, ([key, json]) => ({
    key,
    entry: parseVersioned(json, CLASS_FORMAT, entrySchema),
  }));
  const entries = read.flatMap(({ entry }) => (entry.ok ? entry.value : []));
  const scheme = head.ok ? head.value.scheme : schemeLeftIn(entries);

  const shareOf = (id: string, given: number): number => given && Math.min(1, given / worthOf(scheme, id));
  const studentOf = ({
    key,
    teacher,
    returnAs,
    work,
    holds,
    main,
    late,
    ...identity
  }: JournalEntry): Student =>
    newStudent(key, identity, {
      ...{ work: newDigestOf(work), holds, main, late },
      // Canvas shows feedback under the name of a file of the student's, which is most often a source.
      returnAs: identity.site === 'Canvas' ? returnAs?.replace(/html$/, 'txt') : returnAs,
      decisions: {
        shares: Object.fromEntries(
          Object.entries(teacher.marks).map(([id, given]) => [id, shareOf(id, given)]),
        ),
        comment: teacher.comment,
        isLate: teacher.isLate ?? undefined,
      },
      earlier: teacher.isStale || !head.ok ? UNDECIDED : undefined,
    });
  const lost = read.flatMap(({ key, entry }) =>
    entry.ok
      ? []
      : newStudent(
          key,
          { name: `Student ${key + 1}`, id: null },
          { ...NOTHING_HANDED_IN, holds: 'Their stored file is damaged.' },
        ),
  );
  return {
    journal: [
      {
        label: 'making the class',
        scheme,
        students: [...entries.map(studentOf), ...lost],
        leftOut: head.ok ? head.value.leftOut : [],
      },
    ],
    verdicts: entries.flatMap((entry) => {
      const test = testOf(entry);
      return test && entry.verdicts
        ? [
            [
              testKeyOf({ ...test, work: newDigestOf(test.work) }, test.scheme),
              entry.verdicts.checks,
            ] as const,
          ]
        : [];
    }),
    notices: [
      ...(head.ok
        ? []
        : [
            'The file with this class’s title and points cannot be read. Set them again, and then confirm each mark.',
          ]),
      ...lost.map(
        ({ name }) => `The stored file of ${name} is damaged. Add their work again, and join the two.`,
      ),
    ],
  };
}
