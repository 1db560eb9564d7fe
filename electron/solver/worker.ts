/** Does one job and ends, so that cancelling is as simple as ending the thread. */

import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { balance, healthCurve, solve, study } from '#engine';
import type { JobMessage, JobName, JobOrder } from './jobs';

type Post<N extends JobName> = (message: JobMessage<N>, transfer?: ArrayBuffer[]) => void;

const JOBS: { [N in JobName]: (order: JobOrder, post: Post<N>) => void } = {
  solve({ bout }, post) {
    const onProgress = (done: number): void => {
      post({ news: done });
    };
    const result = solve(bout, { onProgress });
    post({ result }, result.ok ? [result.value.table.chances.buffer] : []);
  },

  study({ bout, side }, post) {
    post({ news: { kind: 'study', study: study(bout) } });
    for (const point of healthCurve(bout, side)) post({ news: { kind: 'point', point } });
    post({ result: { ok: true, value: null } });
  },

  balance({ bout, side }, post) {
    const onTry = (hp: number): void => {
      post({ news: hp });
    };
    post({ result: balance(bout, side, onTry) });
  },
};

// Drawing comes first. Only on Linux does a priority belong to the thread and not to the whole app.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const order = workerData as JobOrder;
JOBS[order.name](order, (message, transfer) => parentPort?.postMessage(message, transfer));
