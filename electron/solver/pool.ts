import workerpool from 'workerpool';
import { failure } from '#engine';
import { reasonFor } from '../disk/errors';
import { THREADS } from './crew';
import type { JobName, JobOrder, JobResult, Listener } from './jobs';
import type { Done } from './worker';

/** The scripts of a thread that does jobs, and of one that helps with a large solve. */
export interface SolverScripts {
  readonly worker: string;
  readonly helper: string;
}

const IDLE_MS = 10_000;
/** A job that ran longer has left large tables behind, and only ending its thread frees them at once. */
const HEAVY_MS = 400;
/** How long a cancelled job has to stop by itself, which keeps its thread warm. */
const NOTICE_MS = 100;

/** Warm threads for the solver, which start on first need and end when idle. A new job cancels the one before. */
export class SolverPool {
  private readonly pool: workerpool.Pool;
  private stop = new AbortController();
  /** The next job waits for this, since two large tables would not fit in memory. */
  private cleared: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly scripts: SolverScripts,
    private readonly idleMs = IDLE_MS,
  ) {
    this.pool = workerpool.pool(scripts.worker, { workerType: 'thread', maxWorkers: THREADS });
  }

  get threads(): number {
    return this.pool.stats().totalWorkers;
  }

  /** Gives null if the job is cancelled, and a failure if its thread dies. Each of `threads` does the same job. */
  run<N extends JobName>(
    order: JobOrder<N>,
    onNews: Listener = () => undefined,
    threads = 1,
  ): Promise<JobResult<N> | null> {
    this.cancel();
    const { signal } = (this.stop = new AbortController());
    return new Promise((resolve) => {
      signal.addEventListener('abort', () => {
        resolve(null);
      });
      this.cleared = this.cleared.then(async () => {
        if (signal.aborted) return;
        clearTimeout(this.idle);
        const began = performance.now();
        const all = await Promise.all(
          Array.from({ length: threads }, () => this.work(order, onNews, signal)),
        );
        const { result, isShared } = all.reduce((worst, each) => (worst.result.ok ? each : worst));
        resolve(result);
        if (isShared || performance.now() - began > HEAVY_MS) await this.pool.terminate(true);
        // A job given to a thread that is ending would be lost, so the next waits for this too.
        this.idle = setTimeout(() => {
          this.cleared = this.cleared.then(async () => this.pool.terminate());
        }, this.idleMs).unref();
      });
    });
  }

  cancel(): void {
    this.stop.abort();
  }

  /** Ends the threads, so that the process can end. */
  async close(): Promise<void> {
    await this.cleared;
    await this.pool.terminate(true);
  }

  private async work<N extends JobName>(
    order: JobOrder<N>,
    onNews: Listener,
    signal: AbortSignal,
  ): Promise<Done<N>> {
    const isCancelled = new Int32Array(new SharedArrayBuffer(4));
    const job = this.pool.exec<(order: JobOrder, isCancelled: Int32Array, helper: string) => Done<N>>(
      'work',
      [order, isCancelled, this.scripts.helper],
      {
        on: (news: Parameters<Listener>[0]) => {
          if (!signal.aborted) onNews(news);
        },
      },
    );
    signal.addEventListener('abort', () => {
      Atomics.store(isCancelled, 0, 1);
      setTimeout(() => job.pending && void job.cancel(), NOTICE_MS);
    });
    try {
      return await job;
    } catch (error) {
      return { result: failure(`The solver failed. ${reasonFor(error)}`), isShared: false };
    }
  }
}
