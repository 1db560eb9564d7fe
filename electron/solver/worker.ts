import workerpool from 'workerpool';
import { Helpers } from './crew';
import { JOBS, type JobName, type JobOrder, type JobResult } from './jobs';
import { giveWay } from './priority';

export interface Done<N extends JobName> {
  readonly result: JobResult<N>;
  /** It has shared memory with other threads, which only their ending frees at once. */
  readonly isShared: boolean;
}

/** A smaller table is copied to the main process. An arena's must be, unless it is large enough to be shared. */
const LEAST_MOVED_BYTES = 32e6;

giveWay();
let helpers: Helpers | undefined;

function work<N extends JobName>(order: JobOrder<N>, isCancelled: Int32Array, helper: string): object {
  const say = (news: object): void => {
    if (Atomics.load(isCancelled, 0)) throw new Error('It was cancelled.');
    workerpool.workerEmit(news);
  };
  const result: JobResult<JobName> = JOBS[order.name](order, say, (helpers ??= new Helpers(helper)));
  const table = result.ok && result.value && 'table' in result.value ? result.value.table.chances : undefined;
  const moved =
    table?.buffer instanceof ArrayBuffer && table.byteLength >= LEAST_MOVED_BYTES ? [table.buffer] : [];
  return new workerpool.Transfer({ result, isShared: helpers.wereCalled }, moved);
}

workerpool.worker({ work });
