import { isDeepStrictEqual } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MessageChannel } from 'node:worker_threads';
import type { Attempt, Matchup, Solution } from '#engine';
import type { JobName, JobOrder, JobResult, Listener } from './jobs';
import type { SolverPool } from './pool';

type Solving = Promise<Attempt<Solution> | null>;

/** Long enough for the next screen to ask about the same matchup, as a battle does after its set-up. */
const GRACE_MS = 500;

/** Frees a table now. The collector would leave two in memory at once. */
function free(buffer: ArrayBufferLike): void {
  if (buffer instanceof ArrayBuffer) {
    // It is sent where nothing will take it.
    const { port1, port2 } = new MessageChannel();
    port2.close();
    port1.postMessage(null, [buffer]);
    port1.close();
    return;
  }
  // Shared memory cannot be sent away, and the collector does not count it, so it has to be called.
  setFlagsFromString('--expose-gc');
  setTimeout(() => void runInNewContext('gc()'));
}

/** The one way to the solver. It does one job at a time, and has one table in memory at most: that can be 300 MB. */
export class Oracle {
  private held:
    { matchup: Matchup; solving: Solving; solution: Solution | null; gaveUp: boolean } | undefined;
  private listener: Listener | undefined;
  private releasing: NodeJS.Timeout | undefined;

  constructor(private readonly pool: SolverPool) {}

  holds(matchup: Matchup): boolean {
    return isDeepStrictEqual(this.held?.matchup, matchup);
  }

  /** The solution if it is ready now. */
  peek(matchup: Matchup): Solution | null {
    return this.holds(matchup) ? (this.held?.solution ?? null) : null;
  }

  /** Waits for the solution. A solve that failed or was cancelled is not begun again until it has been released. */
  consult(matchup: Matchup, listener = this.listener): Solving {
    clearTimeout(this.releasing);
    this.listener = listener;
    if (this.held && this.holds(matchup)) return this.held.solving;

    const solving = this.run({ name: 'solve', matchup }, listener).then((result) => {
      held.solution = result?.ok ? result.value : null;
      held.gaveUp = !result?.ok;
      return result;
    });
    const held: NonNullable<Oracle['held']> = { matchup, solving, solution: null, gaveUp: false };
    this.held = held;
    return solving;
  }

  /** Starts a job in place of whatever was running or held. */
  run<N extends JobName>(order: JobOrder<N>, listener?: Listener): Promise<JobResult<N> | null> {
    this.drop();
    this.listener = listener;
    return this.pool.run(order, (news) => this.listener?.(news));
  }

  cancel(): void {
    this.pool.cancel();
  }

  release(): void {
    clearTimeout(this.releasing);
    if (!this.held || this.held.gaveUp) this.drop();
    else
      this.releasing = setTimeout(() => {
        this.drop();
      }, GRACE_MS);
  }

  private drop(): void {
    clearTimeout(this.releasing);
    this.pool.cancel();
    if (this.held?.solution) free(this.held.solution.table.chances.buffer);
    this.held = undefined;
  }
}
