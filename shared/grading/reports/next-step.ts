import type { CheckResult } from '../checks/exercise';

/**
 * The failure to mend first: the earliest that other checks wait on. Checks are declared in the order in which they
 * build on each other.
 */
export function nextStep(results: readonly CheckResult[]): CheckResult | undefined {
  const own = results.filter(({ status, waitsOn }) => status === 'fail' && waitsOn === undefined);
  return own.find(({ id }) => results.some(({ waitsOn }) => waitsOn === id)) ?? own[0];
}

/** The checks that have begun to pass, and those that have ceased to, from one test to the next. */
export function changesSince(
  before: readonly CheckResult[],
  now: readonly CheckResult[],
): Record<'mended' | 'broken', CheckResult[]> {
  const was = ({ id }: CheckResult): CheckResult['status'] | undefined =>
    before.find((each) => each.id === id)?.status;
  return {
    mended: now.filter((each) => each.status === 'pass' && was(each) === 'fail'),
    broken: now.filter((each) => each.status === 'fail' && was(each) === 'pass'),
  };
}
