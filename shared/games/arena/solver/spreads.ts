import type { Pair } from '../../../battle/sides';
import { allWaysOf, waysOf, type Amount } from '../amount';
import type { Resolution } from '../resolve';
import type { Change, Run, Spread } from './plan';

export const changesIn = ({ happenings }: Resolution): Change[] =>
  happenings.filter(({ change }) => change !== 0).map(({ side, change }) => ({ side, by: change | 0 }));

/** How much more the first change is than in the run's last roll, if nothing else differs. */
function stepFrom(run: Run, changes: readonly Change[]): number | undefined {
  const isAlike =
    changes.length === run.changes.length &&
    changes.every(
      ({ side, by }, at) => side === run.changes[at]?.side && (at === 0 || by === run.changes[at].by),
    );
  return isAlike
    ? (changes[0]?.by ?? 0) - (run.changes[0]?.by ?? 0) - (run.count - 1) * run.stride
    : undefined;
}

/** Dice are as likely to fall so far above their mean as below it, and two such rolls can be solved as one run. */
function paired(runs: readonly Run[]): Run[] {
  const pairs: Run[] = [];
  const single = new Map<number, number>();
  for (const run of runs) {
    const at = run.count === 1 ? single.get(run.ways) : undefined;
    const twin = pairs[at ?? -1];
    const stride = twin?.count === 1 && stepFrom(twin, run.changes);
    if (at !== undefined && twin && stride) pairs[at] = { ...twin, count: 2, stride: stride | 0 };
    else single.set(run.ways, pairs.push(run) - 1);
  }
  return pairs;
}

/** What every roll of an amount does, gathered into runs, so that a wide range costs no more than a narrow one. */
function runsOf(amount: Amount, full: Pair<number>, changesAt: (roll: number) => Change[]): Run[] {
  const table = waysOf(amount);
  const runs: Run[] = [];
  for (let roll = amount.min; roll <= amount.max; roll++) {
    const changes = changesAt(roll);
    const ways = table?.[roll - amount.min] ?? 1;
    // From a roll that fells or fills any health, every higher one does the same.
    const isLast = roll > 0 && changes[0] !== undefined && Math.abs(changes[0].by) >= full[changes[0].side];
    const rolls = isLast ? amount.max - roll + 1 : 1;
    const allWays = isLast && table ? table.slice(-rolls).reduce((sum, each) => sum + each) : rolls * ways;

    const run = runs.at(-1);
    const step = run && stepFrom(run, changes);
    if (run?.count === 1 && step === 0) runs[runs.length - 1] = { ...run, ways: run.ways + allWays };
    else if (run?.ways === 1 && !table && step && (run.count === 1 || step === run.stride))
      runs[runs.length - 1] = { ...run, stride: step | 0, count: run.count + rolls };
    else runs.push({ changes, count: 1, stride: 0, ways: allWays });
    if (isLast) break;
  }
  return paired(runs);
}

/** The spreads of one case of a move. Rolls that change no health are kept apart, since only they can form a loop. */
export function spreadsOf(
  about: Pick<Spread, 'chance' | 'nextMover' | 'isAgain'>,
  amount: Amount,
  full: Pair<number>,
  changesAt: (roll: number) => Change[],
): Spread[] {
  const runs = runsOf(amount, full, changesAt);
  return [false, true]
    .map((isStill) => ({
      ...about,
      isStill,
      allWays: allWaysOf(amount),
      runs: runs.filter(({ changes }) => (changes.length === 0) === isStill),
    }))
    .filter((spread) => spread.runs.length > 0);
}
