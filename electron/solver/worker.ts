import { constants, setPriority } from 'node:os';
import workerpool from 'workerpool';
import { JOBS, type JobOrder } from './jobs';

// Drawing comes first. Only on Linux does a priority belong to the thread and not to the whole app.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

workerpool.worker({
  work({ name, matchup, side }: JobOrder, isCancelled: Int32Array) {
    const result = JOBS[name](matchup, side, (news) => {
      if (Atomics.load(isCancelled, 0)) throw new Error('It was cancelled.');
      workerpool.workerEmit(news);
    });
    const table =
      result.ok && result.value && 'table' in result.value ? [result.value.table.chances.buffer] : [];
    return new workerpool.Transfer(result, table);
  },
});
