import { success, type Attempt } from '../attempt';
import { openingOf, RuleError } from '../battle/battle';
import { chanceFor, withSide, type Side } from '../battle/sides';
import { outcomeOf } from '../battle/turn';
import { gameOf, type Matchup, type Position } from '../games';
import type { Chances, Solver } from '../games/game';
import type { SolutionOf, SolveOptions } from './table';

export type Solution = SolutionOf<Matchup>;

export interface Odds {
  /** The first fighter's chance of winning. */
  readonly win: number;
  /** Null once the battle is over. */
  readonly actions: Chances | null;
}

/** How a matchup stands before its first move. */
export interface Opening extends Odds {
  readonly exact: boolean;
}

export function solverOf(matchup: Matchup): Solver<Matchup, Position> {
  const { solver, title } = gameOf(matchup);
  if (!solver) throw new RuleError(`${title} has no choices, and so no odds.`);
  return solver;
}

export const solve = (matchup: Matchup, options?: SolveOptions): Attempt<Solution> =>
  solverOf(matchup).solve(matchup, options);

/** The odds in a position of the matchup that was asked for, with perfect play on both sides from then on. */
export function oddsAt(solution: Solution, position: Position): Odds {
  const outcome = outcomeOf(position);
  if (outcome !== null) return { win: outcome === 0 ? 1 : 0, actions: null };
  const actions = solverOf(solution.solved).chances(solution, position);
  return { win: chanceFor(position.mover, Math.max(...Object.values(actions))), actions };
}

export const openingIn = (solution: Solution, matchup: Matchup): Opening => ({
  exact: solution.exact,
  ...oddsAt(solution, openingOf(matchup)),
});

export function openingOdds(matchup: Matchup, options?: SolveOptions): Attempt<Opening> {
  const solution = solve(matchup, options);
  return solution.ok ? success(openingIn(solution.value, matchup)) : solution;
}

export function withHealth<M extends Matchup>(matchup: M, side: Side, hp: number): M {
  return {
    ...matchup,
    fighters: withSide<object>(matchup.fighters, side, { ...matchup.fighters[side], hp }),
  };
}
