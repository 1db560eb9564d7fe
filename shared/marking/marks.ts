/** The one place where marks are made, for the app and the command alike. */

import { failure } from '../basics/result';
import type { Check, CheckResult, Submission, Tested } from '../grading/checks/exercise';
import {
  countedAttempt,
  rowsOf,
  studentsOf,
  testKeyOf,
  worthOf,
  type Attempt,
  type Book,
  type Scheme,
  type Student,
} from './book';

/** Each test's results, by `testKeyOf`. */
export type Verdicts = ReadonlyMap<string, Tested>;

export interface MarkedRow extends Check {
  readonly worth: number;
  readonly result: CheckResult | undefined;
  /** Riposte's own points, and the teacher's. Each is undefined if they gave none. */
  readonly automatic: number | undefined;
  readonly given: number | undefined;
  readonly points: number | undefined;
  /** The row's status after the teacher's points: it passes with all of its points, and fails with fewer. */
  readonly status: CheckResult['status'];
}

export interface Mark extends Submission {
  readonly student: Student;
  readonly attempt: Attempt;
  readonly id: string | null;
  readonly late: boolean;
  /** There is work, and it has not been tested for the exercise as that is now. */
  readonly isUntested: boolean;
  readonly rows: readonly MarkedRow[];
  /** The final mark. It is null while the work needs a look, so what could not be judged never gets a zero. */
  readonly score: number | null;
  /** What has been earned, whether or not more is to come. */
  readonly soFar: number;
  readonly outOf: number;
}

/** Rounds away the error of binary fractions, so that 0.1 and 0.2 make 0.3. */
const rounded = (points: number): number => Number(points.toFixed(6));

export const totalOf = (points: readonly (number | undefined)[]): number =>
  rounded(points.reduce<number>((sum, each) => sum + (each ?? 0), 0));

/** Points as people read them, to two places at most. */
export const pointsText = (points: number): string => String(Math.round(rounded(points * 100)) / 100);

export function markOf(
  student: Student,
  scheme: Scheme,
  tested: Tested | undefined,
  all: readonly Check[] = rowsOf(scheme),
): Mark {
  const attempt = countedAttempt(student);
  const { shares, isLate: late = attempt.late } = attempt.decisions;
  const rows = all.flatMap((check): MarkedRow[] => {
    const result = tested?.ok ? tested.value.find(({ id }) => id === check.id) : undefined;
    if (check.needsSource && tested?.ok && !result) return [];
    const worth = worthOf(scheme, check.id);
    const share = shares[check.id];
    const verdict = result?.status ?? 'not-checked';
    const automatic = verdict === 'pass' ? worth : verdict === 'fail' || worth === 0 ? 0 : undefined;
    const given = share === undefined ? undefined : share * worth;
    const status = share === undefined ? verdict : share === 1 ? 'pass' : 'fail';
    return [
      {
        ...check,
        worth,
        result,
        automatic,
        given: given && rounded(given),
        points: given ?? automatic,
        status,
      },
    ];
  });
  const soFar = totalOf(rows.map(({ points = 0 }) => points * (late ? 1 - scheme.latePercent / 100 : 1)));
  const needsLook = attempt.earlier !== undefined || rows.some(({ points }) => points === undefined);
  return {
    student,
    attempt,
    name: student.name,
    id: student.identities.find(({ id }) => id !== null)?.id ?? null,
    late,
    isUntested: attempt.work !== null && !tested,
    checks: tested ?? failure(attempt.work === null ? attempt.holds : 'It was not tested.'),
    rows,
    score: needsLook ? null : soFar,
    soFar,
    outOf: totalOf(rows.map(({ worth }) => worth)),
  };
}

export function marksOf(book: Book, verdicts: Verdicts): Mark[] {
  const { scheme } = book;
  const all = rowsOf(scheme);
  return studentsOf(book).map((student) =>
    markOf(student, scheme, verdicts.get(testKeyOf(countedAttempt(student), scheme)), all),
  );
}

/** Whether the student failed this check itself, and did not only wait on another failure. */
export const hasFailed = ({ rows }: Mark, id: string): boolean =>
  rows.some(({ result }) => result?.id === id && result.status === 'fail' && result.waitsOn === undefined);

/** The checks that anyone failed, the most failed first. */
export const mostFailed = (marks: readonly Mark[], all: readonly Check[]): (Check & { failed: number })[] =>
  all
    .map((check) => ({ ...check, failed: marks.filter((mark) => hasFailed(mark, check.id)).length }))
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => b.failed - a.failed);

/** The results as the teacher left them. A check that the teacher gave all its points has no fault to show. */
export function asMarked({ name, checks, rows }: Mark): Submission {
  if (!checks.ok) return { name, checks };
  const isLeftFailing = (id?: string): boolean => rows.some((row) => row.id === id && row.status === 'fail');
  const value = rows.flatMap(({ result, given, status, id, title, rule }): CheckResult[] => {
    if (!result) return [];
    if (given !== undefined && (status === 'pass' || result.status !== 'fail'))
      return [{ id, title, rule, status, message: 'Your teacher marked this.' }];
    const { waitsOn, ...own } = result;
    return [given === undefined && isLeftFailing(waitsOn) ? result : own];
  });
  return { name, checks: { ...checks, value } };
}
