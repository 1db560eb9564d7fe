import type { Attempt, Balance, Bout, Side, Solution, StudyNews } from '#engine';

/** What the solver thread can do: each job's request, what it says along the way, and its result. */
export interface Jobs {
  solve: { news: number; result: Attempt<Solution> };
  study: { news: StudyNews; result: Attempt<null> };
  balance: { news: number; result: Attempt<Balance> };
}

export type JobName = keyof Jobs;

export interface JobOrder<N extends JobName = JobName> {
  readonly name: N;
  readonly bout: Bout;
  readonly side: Side;
}

export type JobMessage<N extends JobName> = { news: Jobs[N]['news'] } | { result: Jobs[N]['result'] };
