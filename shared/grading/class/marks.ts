import type { Result } from '../../basics/result';
import type { Check, CheckResult, ProgramRemark, SourceLine } from '../checks/exercise';
import type { Site } from './download';

/** One program's results, or why it could not be built or started. */
export type Tested = Result<readonly CheckResult[]> & {
  /** Where the files held more than one program: which was tested, and which were not. */
  readonly choice?: string;
  readonly remarks?: readonly ProgramRemark[];
  /** The line at which a build failed. */
  readonly where?: readonly SourceLine[];
};

export interface Submission {
  readonly name: string;
  readonly id?: string | null;
  readonly late?: boolean;
  readonly site?: Site | undefined;
  readonly returnAs?: string | undefined;
  readonly checks: Tested;
  /** Their points stand in place of Riposte's. */
  readonly teacher?: { readonly marks: Points; readonly comment: string };
}

/** What checks are worth, by id, where that is not 1. */
export type Points = Readonly<Record<string, number>>;

export const MOST_POINTS = 1000;

export interface Mark {
  /** Null if it needs a look: what could not be judged never gets a zero. */
  readonly score: number | null;
  /** What has been earned, whether or not more is to come. */
  readonly soFar: number;
  readonly outOf: number;
  readonly needsLook: boolean;
}

export const worthOf = ({ id }: Pick<Check, 'id'>, points: Points): number => points[id] ?? 1;

// So that 0.1 and 0.2 make 0.3.
const rounded = (points: number): number => Number(points.toFixed(6));

export const totalOf = (checks: readonly Check[], points: Points): number =>
  rounded(checks.reduce((sum, check) => sum + worthOf(check, points), 0));

export const withStatus = ({ checks }: Submission, status: CheckResult['status']): CheckResult[] =>
  checks.ok ? checks.value.filter((check) => check.status === status) : [];

/** Undefined for a check that this program does not have. */
export const statusOf = ({ checks }: Submission, id: string): CheckResult['status'] | undefined =>
  checks.ok ? checks.value.find((check) => check.id === id)?.status : 'not-checked';

/** Undefined while nobody has judged it. What is worth nothing needs no judging. */
export function pointsFor(submission: Submission, check: Check, points: Points): number | undefined {
  const worth = worthOf(check, points);
  const given = submission.teacher?.marks[check.id];
  if (given !== undefined) return Math.min(given, worth);
  const status = statusOf(submission, check.id);
  return status === 'pass' ? worth : status === 'fail' || worth === 0 ? 0 : undefined;
}

export function markOf(submission: Submission, all: readonly Check[], points: Points, latePercent = 0): Mark {
  const own = all.filter(({ id, needsSource }) => !needsSource || statusOf(submission, id) !== undefined);
  const earned = own.map((check) => pointsFor(submission, check, points));
  const needsLook = earned.includes(undefined);
  const sum = earned.reduce<number>((total, each) => total + (each ?? 0), 0);
  const soFar = rounded(submission.late ? sum * (1 - latePercent / 100) : sum);
  return { score: needsLook ? null : soFar, soFar, outOf: totalOf(own, points), needsLook };
}

/** The checks that anyone failed for themselves, the most failed first. */
export const lessonsOf = (
  submissions: readonly Submission[],
  all: readonly Check[],
): (Check & { failed: number })[] => {
  const failures = submissions
    .flatMap((each) => withStatus(each, 'fail'))
    .filter(({ waitsOn }) => waitsOn === undefined);
  return all
    .map((check) => ({ ...check, failed: failures.filter(({ id }) => id === check.id).length }))
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => b.failed - a.failed);
};
