import type { Worker } from 'node:worker_threads';
import { failure, type Attempt } from '#engine';
import { reasonFor } from '../disk/errors';
import type { JobMessage, JobName, JobOrder, JobResult, Listener } from './jobs';

export type StartWorker = (options: { workerData: JobOrder }) => Worker;

/** Runs one job at a time in a worker. A new job cancels the one before. */
export class SolverThread {
  private stop: (() => void) | undefined;

  constructor(private readonly startWorker: StartWorker) {}

  /** Gives null if the job is cancelled, and a failure if the thread dies. */
  run<N extends JobName>(
    order: JobOrder<N>,
    onNews: Listener,
  ): Promise<JobResult<N> | Attempt<never> | null> {
    this.cancel();
    return new Promise((resolve) => {
      const worker = this.startWorker({ workerData: order });
      this.stop = () => {
        resolve(null);
        worker.removeAllListeners('message');
        void worker.terminate();
      };
      worker.on('message', (message: JobMessage<N>) => {
        if ('news' in message) onNews(message.news);
        else resolve(message.result);
      });
      worker.on('error', (error) => {
        resolve(failure(`The solver failed. ${reasonFor(error)}`));
      });
      worker.on('exit', () => {
        resolve(failure('The solver stopped before it had an answer.'));
      });
    });
  }

  cancel(): void {
    this.stop?.();
    this.stop = undefined;
  }
}
