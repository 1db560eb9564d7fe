import {
  balance,
  healthCurve,
  nextStage,
  openingOdds,
  reusingMemory,
  solve,
  study,
  success,
  trials,
} from '#engine';
import type {
  Attempt,
  Balance,
  Crew,
  Matchup,
  GauntletRun,
  Side,
  Solution,
  Stage,
  Study,
  StudyNews,
  Trials,
} from '#engine';

export type Listener = (news: StudyNews) => void;

/** What each job is given, and what it gives. */
interface Jobs {
  solve: [{ matchup: Matchup }, Solution];
  study: [{ matchup: Matchup }, Study];
  trials: [{ matchup: Matchup }, Trials];
  curve: [{ matchup: Matchup; side: Side }, null];
  balance: [{ matchup: Matchup; side: Side; target?: number | undefined }, Balance];
  /** Several threads may do this at once. Each takes the next matchup that `taken` has not counted. */
  wins: [{ matchups: readonly Matchup[]; taken: Int32Array; mostPositions?: number }, null];
  stage: [{ run: GauntletRun }, Stage];
}

export type JobName = keyof Jobs;
export type JobOrder<N extends JobName = JobName> = { readonly name: N } & Jobs[N][0];
export type JobResult<N extends JobName> = Attempt<Jobs[N][1]>;

/** What a solver thread can do. A cancelled job stops at its next piece of news. */
export const JOBS: { [N in JobName]: (order: Jobs[N][0], say: Listener, crew: Crew) => JobResult<N> } = {
  solve: ({ matchup }, say, crew) =>
    solve(matchup, {
      crew,
      onProgress(done) {
        say({ done });
      },
    }),

  study: ({ matchup }, say, crew) =>
    study(matchup, crew, (opening) => {
      say({ opening });
    }),

  trials: ({ matchup }, _say, crew) => trials(matchup, crew),

  curve({ matchup, side }, say, crew) {
    for (const point of healthCurve(matchup, side, crew)) say({ point });
    return success(null);
  },

  balance({ matchup, side, target }, say, crew) {
    const onTry = (trying: number): void => {
      say({ trying });
    };
    return balance(matchup, side, onTry, { target, crew });
  },

  wins({ matchups, taken, mostPositions }, say, crew) {
    const options = { ...reusingMemory(mostPositions ? undefined : crew), mostPositions };
    for (let at, matchup; (matchup = matchups[(at = Atomics.add(taken, 0, 1))]);) {
      const opening = openingOdds(matchup, options);
      say({ cell: { at, win: opening.ok ? opening.value.win : null } });
    }
    return success(null);
  },

  stage: ({ run }) => success(nextStage(run)),
};
