import { availableParallelism } from 'node:os';
import type { TableCell, Watch } from '#engine/contract';
import type { Matchup } from '#engine/games';
import { SolverThread } from './thread';

/** Each thread takes memory, and the more there are, the smaller the matchups that can go side by side. */
const MOST_THREADS = 4;
/** How many positions all the threads together may hold at once. */
const SIDE_BY_SIDE = 50e6;

/** Threads that solve many matchups, such as those of a cast's table. */
export class TableThreads {
  /** It takes the matchups that are too large to go side by side, and any other work that should not hold up a screen. */
  readonly first: SolverThread;
  private readonly others: SolverThread[];

  constructor(script: string) {
    this.first = new SolverThread(script);
    const length = Math.min(MOST_THREADS, availableParallelism()) - 1;
    this.others = Array.from({ length }, () => new SolverThread(script));
  }

  /** Reports the first fighter's chance in each matchup, or null where there are no odds. */
  async solve(matchups: readonly Matchup[], { signal, onProgress }: Watch<TableCell>): Promise<undefined> {
    const threads = [this.first, ...this.others];
    const waiting = [...matchups.entries()];
    const large: typeof waiting = [];
    const mostPositions = SIDE_BY_SIDE / threads.length;
    await Promise.all(
      threads.map(async (thread) => {
        for (let next; (next = waiting.shift());) {
          const [at, matchup] = next;
          const opening = await thread.run('opening', { matchup, mostPositions }, { signal });
          if (opening.ok) onProgress?.({ at, win: opening.value.win });
          else large.push(next);
        }
      }),
    );
    if (large.length > 0) await Promise.all(this.others.map((thread) => thread.end()));
    for (const [at, matchup] of large) {
      const opening = await this.first.run('opening', { matchup }, { signal });
      onProgress?.({ at, win: opening.ok ? opening.value.win : null });
    }
  }

  async end(): Promise<void> {
    await Promise.all([this.first, ...this.others].map((thread) => thread.end()));
  }
}
