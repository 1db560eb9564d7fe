import { failure, type Attempt, type CheckResult, type Project } from '#engine';

export type Tested = Attempt<readonly CheckResult[]>;

/** Both compilers are given the sources in a folder called src. */
export const buildFailure = (words: string): Attempt<never> =>
  failure(
    `It did not build.\nThe compiler said:\n${words.replace(/(?<![\w/])src\/|[^\P{Cc}\n\t]/gu, '').slice(0, 6000)}`,
  );

const plays = (tested: Tested): boolean =>
  tested.ok && tested.value.filter(({ status }) => status === 'pass').length * 2 >= tested.value.length;

/** Tests each of a project's programs until one is seen to play the game. Failing that, the likeliest stands for it. */
export async function firstThatPlays(
  { builds }: Project,
  test: (units: readonly string[]) => Promise<Tested>,
): Promise<Tested> {
  const byMain = new Map<string | undefined, Tested>();
  for (const units of builds) {
    const earlier = byMain.get(units[0]);
    if (earlier?.ok) continue;
    const tested = await test(units);
    if (plays(tested)) return tested;
    if (tested.ok || !earlier) byMain.set(units[0], tested);
  }
  return [...byMain.values()][0] ?? failure('There is no program here.');
}
