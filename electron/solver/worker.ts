import { constants, setPriority } from 'node:os';
import workerpool from 'workerpool';
import type { Matchup } from '#engine/games';
import { JOBS, SolutionCache, type JobName, type Jobs } from './jobs';

export interface Done<N extends JobName> {
  readonly result: Jobs[N]['result'];
  /** The matchup whose solution the thread now holds, and the size of the memory that it solves in. */
  readonly solved: Matchup | undefined;
  readonly bytes: number;
}

// Drawing comes first. Only on Linux does a priority belong to the thread and not to the whole app.
if (process.platform === 'linux' && process.versions.electron)
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

const cache = new SolutionCache();

function work<N extends JobName>(name: N, given: Jobs[N]['given'], isCancelled: Int32Array): Done<N> {
  const report = (progress: unknown): void => {
    if (Atomics.load(isCancelled, 0)) throw new Error('It was cancelled.');
    workerpool.workerEmit({ progress });
  };
  return { result: JOBS[name](given, report, cache), solved: cache.matchup, bytes: cache.bytes };
}

workerpool.worker({ work });
