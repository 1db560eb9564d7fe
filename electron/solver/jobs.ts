import { balance, healthCurve, solve, study, success } from '#engine';
import type { Attempt, Matchup, Side, StudyNews } from '#engine';

export type Listener = (news: StudyNews) => void;

/** What a solver thread can do. A cancelled job stops at its next piece of news. */
export const JOBS = {
  solve: (matchup: Matchup, _side: Side, say: Listener) =>
    solve(matchup, {
      onProgress(done) {
        say({ done });
      },
    }),

  study: (matchup: Matchup) => study(matchup),

  curve(matchup: Matchup, side: Side, say: Listener): Attempt<null> {
    for (const point of healthCurve(matchup, side)) say({ point });
    return success(null);
  },

  balance: (matchup: Matchup, side: Side, say: Listener) =>
    balance(matchup, side, (trying) => {
      say({ trying });
    }),
} satisfies Record<string, (matchup: Matchup, side: Side, say: Listener) => Attempt<unknown>>;

export type JobName = keyof typeof JOBS;
export type JobResult<N extends JobName> = ReturnType<(typeof JOBS)[N]>;

export interface JobOrder<N extends JobName = JobName> {
  readonly name: N;
  readonly matchup: Matchup;
  readonly side: Side;
}
