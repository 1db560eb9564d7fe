/** Does one job and ends, so that cancelling it, and freeing its memory, is as simple as ending the thread. */

import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { JOBS, type JobOrder } from './jobs';

// Drawing comes first. Only on Linux does a priority belong to the thread and not to the whole app.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const { name, matchup, side } = workerData as JobOrder;
const result = JOBS[name](matchup, side, (news) => parentPort?.postMessage({ news }));
const table = result.ok && result.value && 'table' in result.value ? [result.value.table.chances.buffer] : [];
parentPort?.postMessage({ result }, table);
