import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Crew } from '#engine';

/** Each thread takes memory, and past this many they mostly wait for each other. */
export const THREADS = Math.min(8, availableParallelism());

/** Further threads, started by the first solve that is large enough to share. */
export class Helpers implements Crew {
  /** One more than the cores, which takes up the slack when the work does not divide evenly or a thread waits. */
  readonly size = THREADS > 1 ? THREADS + 1 : 1;
  private threads: Worker[] | undefined;

  constructor(private readonly script: string) {}

  get wereCalled(): boolean {
    return this.threads !== undefined;
  }

  readonly call = (work: object): void => {
    // One that fails gives the solve up, and the thread that called it then says so.
    this.threads ??= Array.from({ length: this.size - 1 }, () =>
      new Worker(this.script, { resourceLimits: { maxYoungGenerationSizeMb: 6 } }).on(
        'error',
        () => undefined,
      ),
    );
    for (const thread of this.threads) {
      thread.postMessage(work);
      thread.unref();
    }
  };
}
