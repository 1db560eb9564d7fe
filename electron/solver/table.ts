import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { itemAt, success, type Result } from '#engine/basics';
import type { TableCell, Watch } from '#engine/contract';
import { gameOf, matchupOf, openingOf, type Matchup, type Scenario } from '#engine/games';
import { balanceCast, type CastBalance } from '#engine/design';
import { withHealth, type Opening } from '#engine/odds';
import { SolverThread } from './thread';

/** Each thread takes memory, and the more there are, the smaller the matchups that can go side by side. */
const MOST_THREADS = 4;
/** How many positions all the threads together may hold at once. */
const SIDE_BY_SIDE = 50e6;

/**
 * When speed decides who begins, both orders of two fighters are the same battle. Gives the index of that reversed
 * matchup, or -1.
 */
function reverseOf(matchup: Matchup, all: readonly Matchup[]): number {
  const { mover } = openingOf(matchup);
  return all.findIndex(
    (other) =>
      openingOf(other).mover !== mover && isDeepStrictEqual(other.fighters, matchup.fighters.toReversed()),
  );
}

/** Threads that solve many matchups, such as those of a cast's table. */
export class TableThreads {
  /** The first thread also takes the matchups that are too large to go side by side, and other slow background work. */
  readonly first: SolverThread;
  private readonly others: SolverThread[];

  constructor(script: string) {
    this.first = new SolverThread(script);
    const length = Math.min(MOST_THREADS, availableParallelism()) - 1;
    this.others = Array.from({ length }, () => new SolverThread(script));
  }

  /** Gives the odds of each matchup, and reports them as they come. */
  async solve(
    matchups: readonly Matchup[],
    { signal, onProgress }: Watch<TableCell> = {},
    isQuick = false,
  ): Promise<Result<Opening>[]> {
    const threads = [this.first, ...this.others];
    const found: Result<Opening>[] = [];
    const reverses = matchups.map((matchup) => reverseOf(matchup, matchups));
    const waiting = [...matchups.entries()].filter(
      ([at]) => !(itemAt(reverses, at) >= 0 && itemAt(reverses, at) < at),
    );
    const large: typeof waiting = [];
    const mostPositions = SIDE_BY_SIDE / threads.length;
    function take(at: number, odds: Result<Opening>): void {
      found[at] = odds;
      onProgress?.({ at, odds });
      for (const [other, reverse] of reverses.entries())
        if (reverse === at && other > at)
          take(other, odds.ok ? success({ ...odds.value, win: 1 - odds.value.win }) : odds);
    }
    await Promise.all(
      threads.map(async (thread) => {
        for (let next; (next = waiting.shift());) {
          const [at, matchup] = next;
          const odds = await thread.run('opening', { matchup, mostPositions, isQuick }, { signal });
          if (!odds.ok && odds.cause === 'crowded') large.push(next);
          else take(at, odds);
        }
      }),
    );
    if (large.length > 0) await Promise.all(this.others.map((thread) => thread.end()));
    for (const [at, matchup] of large)
      take(at, await this.first.run('opening', { matchup, isQuick }, { signal }));
    return found;
  }

  /** Balances the fighters at these places of a cast against each other. It reports how many matchups it has solved. */
  balance(
    scenario: Scenario,
    places: readonly number[],
    { signal, onProgress }: Watch<number> = {},
  ): Promise<Result<CastBalance>> {
    const { cast } = gameOf(scenario);
    if (!cast) throw new RangeError('This game has no cast.');
    let solved = 0;
    return balanceCast(
      places.map((at) => itemAt(cast.fighters(scenario), at).hp),
      (meetings, isQuick) => {
        const matchups = meetings.map(({ places: [first, second], healths }) => {
          const matchup = matchupOf(
            cast.pair(scenario, [itemAt(places, first), itemAt(places, second)]),
            null,
          );
          return withHealth(withHealth(matchup, 0, healths[0]), 1, healths[1]);
        });
        return this.solve(matchups, { signal, onProgress: () => onProgress?.(++solved) }, isQuick);
      },
    );
  }

  async end(): Promise<void> {
    await Promise.all([this.first, ...this.others].map((thread) => thread.end()));
  }
}
