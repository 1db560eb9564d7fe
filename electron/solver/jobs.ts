/** What a solver thread can be asked. The thread keeps its last solution, so a table never has to leave it. */

import { isDeepStrictEqual } from 'node:util';
import { success, type Result, type Side } from '#engine/basics';
import {
  nextFight,
  sizeFight,
  type GauntletRun,
  type PreparedFight,
  type SizedFight,
} from '#engine/campaign';
import type { ArenaFighter } from '#engine/games/arena';
import {
  balance,
  healthCurve,
  study,
  trials,
  moveWorths,
  type MoveWorth,
  type Balance,
  type CurvePoint,
  type Study,
  type Trials,
} from '#engine/design';
import {
  explain,
  oddsAt,
  openingOdds,
  solve,
  type Explanation,
  type Matchup,
  type MatchupOf,
  type Position,
  type Solution,
} from '#engine/games';
import { TableMemory, type Odds, type Opening } from '#engine/odds';

interface Job<Given, JobResult, Progress = number> {
  readonly given: Given;
  readonly result: Result<JobResult>;
  /** What the job reports. For most jobs it is the share of the solve that is done. */
  readonly progress: Progress;
}

interface AboutMatchup {
  readonly matchup: Matchup;
}

export interface Jobs {
  odds: Job<
    AboutMatchup & { positions: readonly Position[]; isMap?: boolean | undefined },
    Pick<Opening, 'exact' | 'margin'> & { odds: Odds[] }
  >;
  explain: Job<AboutMatchup & { position: Position; chosen: string; best: string }, Explanation>;
  trials: Job<AboutMatchup, Trials>;
  opening: Job<AboutMatchup & { mostPositions?: number; isQuick?: boolean }, Opening>;
  study: Job<AboutMatchup, Study, Opening>;
  curve: Job<AboutMatchup & { side: Side }, null, CurvePoint>;
  moves: Job<{ matchup: MatchupOf<'arena'> }, MoveWorth[], MoveWorth>;
  /** This job reports each value that it tries. */
  balance: Job<AboutMatchup & { side: Side; target?: number | undefined; by?: string | undefined }, Balance>;
  sizeFight: Job<{ seed: string; heroId: string; step: number; par: ArenaFighter }, SizedFight, never>;
  nextFight: Job<{ run: GauntletRun; sized: SizedFight }, PreparedFight, never>;
}

export type JobName = keyof Jobs;

/** All of this thread's solves share one memory, so it holds one table at most. That can be 300 MB. */
export class SolutionCache {
  private readonly tables = new TableMemory();
  private held: { matchup: Matchup; solution: Result<Solution>; whole?: Result<Solution> } | undefined;

  get bytes(): number {
    return this.tables.memory.buffer.byteLength;
  }

  get matchup(): Matchup | undefined {
    return this.held?.matchup;
  }

  /** Gives the memory over to other solves. */
  emptied(): TableMemory {
    this.held = undefined;
    return this.tables;
  }

  answer<T>(
    matchup: Matchup,
    onProgress: (done: number) => void,
    question: (solution: Solution) => T,
    isMap = false,
  ): Result<T> {
    if (!this.held || !isDeepStrictEqual(this.held.matchup, matchup))
      this.held = { matchup, solution: solve(matchup, { tables: this.emptied(), onProgress }) };
    let { solution } = this.held;
    // A map shows every pair of healths. A partial solution is not in this memory, so it can stay beside the whole one.
    if (isMap && solution.ok && solution.value.isPartial)
      solution = this.held.whole ??= solve(matchup, { tables: this.tables, onProgress, isWhole: true });
    return solution.ok ? success(question(solution.value)) : solution;
  }
}

/** A cancelled job stops at its next report. */
export const JOBS: {
  [N in JobName]: (
    given: Jobs[N]['given'],
    report: (progress: Jobs[N]['progress']) => void,
    cache: SolutionCache,
  ) => Jobs[N]['result'];
} = {
  odds: ({ matchup, positions, isMap }, report, cache) =>
    cache.answer(
      matchup,
      report,
      (solution) => ({
        exact: solution.exact,
        margin: solution.margin,
        odds: positions.map((position) => oddsAt(solution, position)),
      }),
      isMap,
    ),
  explain: ({ matchup, position, chosen, best }, report, cache) =>
    cache.answer(matchup, report, (solution) => explain(matchup, solution, position, chosen, best)),
  trials: ({ matchup }, report, cache) =>
    cache.answer(matchup, report, (solution) => trials(matchup, solution)),
  opening: ({ matchup, ...options }, onProgress, cache) =>
    openingOdds(matchup, { tables: cache.emptied(), ...options, onProgress }),
  study: ({ matchup }, report, cache) => study(matchup, report, cache.emptied()),
  curve({ matchup, side }, report, cache) {
    for (const point of healthCurve(matchup, side, cache.emptied())) report(point);
    return success(null);
  },
  moves: ({ matchup }, report, cache) => moveWorths(matchup, report, cache.emptied()),
  balance: ({ matchup, side, ...aim }, report, cache) =>
    balance(matchup, side, report, { ...aim, tables: cache.emptied() }),
  sizeFight: ({ par, ...slot }) => success(sizeFight(slot, par)),
  nextFight: ({ run, sized }) => success(nextFight(run, sized)),
};
