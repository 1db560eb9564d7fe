import type { Attempt } from '../../basics/attempt';
import type { Check, CheckResult, ProgramRemark, SourceLine } from '../checks/exercise';

/** One program's results, or why it could not be built or started. */
export type Tested = Attempt<readonly CheckResult[]> & {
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
  readonly checks: Tested;
}

/** What checks are worth, by id, where that is not 1. */
export type Points = Readonly<Record<string, number>>;

export const MOST_POINTS = 1000;

export interface Mark {
  /** Null if it needs a look: what could not be judged never gets a zero. */
  readonly score: number | null;
  readonly outOf: number;
  readonly needsLook: boolean;
}

export const worthOf = ({ id }: Pick<Check, 'id'>, points: Points): number => points[id] ?? 1;

// Rounded, so that 0.1 and 0.2 make 0.3.
export const totalOf = (checks: readonly Check[], points: Points): number =>
  Number(checks.reduce((sum, check) => sum + worthOf(check, points), 0).toFixed(6));

export const withStatus = ({ checks }: Submission, status: CheckResult['status']): CheckResult[] =>
  checks.ok ? checks.value.filter((check) => check.status === status) : [];

/** Undefined for a check that this program does not have. */
export const statusOf = ({ checks }: Submission, id: string): CheckResult['status'] | undefined =>
  checks.ok ? checks.value.find((check) => check.id === id)?.status : 'not-checked';

export function markOf(submission: Submission, all: readonly Check[], points: Points): Mark {
  const needsLook = !submission.checks.ok || withStatus(submission, 'not-checked').length > 0;
  return {
    score: needsLook ? null : totalOf(withStatus(submission, 'pass'), points),
    outOf: totalOf(submission.checks.ok ? submission.checks.value : all, points),
    needsLook,
  };
}

/** The checks that anyone failed, the most failed first. */
export const lessonsOf = (
  submissions: readonly Submission[],
  all: readonly Check[],
): (Check & { failed: number })[] => {
  const failures = submissions.flatMap((each) => withStatus(each, 'fail'));
  return all
    .map((check) => ({ ...check, failed: failures.filter(({ id }) => id === check.id).length }))
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => b.failed - a.failed);
};
