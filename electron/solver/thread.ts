import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import workerpool from 'workerpool';
import { failure } from '#engine/basics';
import type { Watch } from '#engine/contract';
import type { Matchup } from '#engine/games';
import { reasonFor } from '../disk/errors';
import type { JobName, Jobs } from './jobs';
import type { Done } from './worker';

const IDLE_MS = 10_000;
/** A thread with a large table waits only long enough for the next screen to ask about the same matchup. */
const LARGE = { bytes: 32e6, idleMs: 500 };
/** How long a cancelled job has to stop by itself, which keeps its thread warm. */
const NOTICE_MS = 100;

/** A thread that does the solver's jobs in turn. It starts on first need and ends when idle, which frees its table. */
export class SolverThread {
  private readonly pool: workerpool.Pool;
  private readonly inTurn = pLimit(1);
  private last: Pick<Done<JobName>, 'solved' | 'bytes'> | undefined;
  private jobs = 0;
  private holders = 0;
  private idle: NodeJS.Timeout | undefined;

  constructor(script: string) {
    this.pool = workerpool.pool(script, { workerType: 'thread', maxWorkers: 1 });
  }

  get isRunning(): boolean {
    return this.pool.stats().totalWorkers > 0;
  }

  /** Whether a question about this matchup would be answered at once. */
  isReadyFor(matchup: Matchup): boolean {
    return this.jobs === 0 && isDeepStrictEqual(this.last?.solved, matchup);
  }

  /** Gives a failure if the thread dies, and rejects if the signal is aborted. */
  async run<N extends JobName>(
    name: N,
    given: Jobs[N]['given'],
    watch: Watch<Jobs[N]['progress']> = {},
  ): Promise<Jobs[N]['result']> {
    this.jobs++;
    try {
      return await this.inTurn(() => this.work(name, given, watch));
    } finally {
      this.jobs--;
      this.endWhenIdle();
    }
  }

  /** Keeps the thread, and so its solution, until the signal is aborted. */
  hold(signal: AbortSignal): void {
    this.holders++;
    signal.addEventListener('abort', () => {
      this.holders--;
      this.endWhenIdle();
    });
  }

  /** Ends the thread once its jobs are done. A later job starts another. */
  end(): Promise<void> {
    return this.inTurn(async () => {
      this.last = undefined;
      await this.pool.terminate(true);
    });
  }

  private endWhenIdle(): void {
    clearTimeout(this.idle);
    this.idle = setTimeout(
      () => this.jobs + this.holders === 0 && void this.end(),
      (this.last?.bytes ?? Infinity) > LARGE.bytes ? LARGE.idleMs : IDLE_MS,
    ).unref();
  }

  private async work<N extends JobName>(
    name: N,
    given: Jobs[N]['given'],
    { signal, onProgress }: Watch<Jobs[N]['progress']>,
  ): Promise<Jobs[N]['result']> {
    signal?.throwIfAborted();
    this.last = undefined;
    const isCancelled = new Int32Array(new SharedArrayBuffer(4));
    const job = this.pool.exec<(...args: unknown[]) => Done<N>>('work', [name, given, isCancelled], {
      on: ({ progress }: Pick<Jobs[N], 'progress'>) => signal?.aborted || onProgress?.(progress),
    });
    const cancel = (): void => {
      Atomics.store(isCancelled, 0, 1);
      setTimeout(() => job.pending && void job.cancel(), NOTICE_MS);
    };
    signal?.addEventListener('abort', cancel);
    try {
      const { result, ...last } = await job;
      this.last = last;
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      signal?.throwIfAborted();
      return failure(`The solver failed. ${reasonFor(error)}`);
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }
}
