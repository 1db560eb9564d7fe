import { isDeepStrictEqual } from 'node:util';
import type { Attempt, Bout, Solution } from '#engine';
import type { SolverThread } from './thread';

type Solving = Promise<Attempt<Solution> | null>;

/** Keeps the solution of one bout, the one on screen: a table can take 290 MB. */
export class Oracle {
  private held: { bout: Bout; solving: Solving; solution: Solution | null; gaveUp: boolean } | undefined;

  constructor(
    private readonly thread: SolverThread,
    private readonly onProgress: (done: number) => void,
  ) {}

  holds(bout: Bout): boolean {
    return isDeepStrictEqual(this.held?.bout, bout);
  }

  /** The solution if it is ready now. */
  peek(bout: Bout): Solution | null {
    return this.holds(bout) ? (this.held?.solution ?? null) : null;
  }

  /** Waits for the bout's solution, without starting over on one that failed or was cancelled. */
  consult(bout: Bout): Solving {
    return this.held && this.holds(bout) ? this.held.solving : this.start(bout);
  }

  /** Like `consult`, but tries again after a failure or a cancellation. */
  solve(bout: Bout): Solving {
    return this.held?.gaveUp ? this.start(bout) : this.consult(bout);
  }

  cancel(): void {
    this.thread.cancel();
  }

  private start(bout: Bout): Solving {
    // Frees the old table now. Left to the collector, two could be in memory at once.
    this.held?.solution?.table.chances.buffer.transfer(0);

    const solving = this.thread.run({ name: 'solve', bout, side: 0 }, this.onProgress).then((result) => {
      held.solution = result?.ok ? result.value : null;
      held.gaveUp = !result?.ok;
      return result;
    });
    const held: NonNullable<Oracle['held']> = { bout, solving, solution: null, gaveUp: false };
    this.held = held;
    return solving;
  }
}
