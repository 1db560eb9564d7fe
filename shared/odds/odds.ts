import { success, type Result } from '../basics/result';
import { itemAt } from '../basics/item-at';
import { chanceFor, withSide, type Side } from '../basics/sides';
import { outcomeOf, type BaseMatchup, type BasePosition } from '../battle/turn';
import type { Chances, Solvable } from './solver';
import type { SolutionOf, SolveOptions } from './table';

export interface Odds {
  /** The first fighter's chance of winning. */
  readonly win: number;
  /** Null once the battle is over. */
  readonly actions: Chances | null;
}

/** How a matchup stands before its first move. */
export interface Opening extends Odds {
  readonly exact: boolean;
  readonly margin?: number;
}

export const solve = <M, P>(
  { solver }: Solvable<M, P>,
  matchup: M,
  options?: SolveOptions,
): Result<SolutionOf<M>> => solver.solve(matchup, options);

/** The odds in a position of the matchup that was asked for, with perfect play on both sides from then on. */
export function oddsAt<M, P extends BasePosition>(
  { solver, tactics }: Solvable<M, P>,
  solution: SolutionOf<M>,
  position: P,
): Odds {
  const outcome = outcomeOf(position);
  if (outcome !== null) return { win: outcome === 0 ? 1 : 0, actions: null };
  const actions = solver.chances(solution, position);
  const script = tactics.script?.(solution.solved, position);
  const chance = script
    ? Object.entries(script).reduce((sum, [action, share]) => sum + share * itemAt(actions, action), 0)
    : Math.max(...Object.values(actions));
  return { win: chanceFor(position.mover, chance), actions };
}

export const openingIn = <M, P extends BasePosition>(
  game: Solvable<M, P>,
  solution: SolutionOf<M>,
  matchup: M,
): Opening => ({
  exact: solution.exact,
  ...(solution.margin !== undefined && { margin: solution.margin }),
  ...oddsAt(game, solution, game.rules.opening(matchup)),
});

export function openingOdds<M, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  options?: SolveOptions,
): Result<Opening> {
  const solution = game.solver.solve(matchup, options);
  return solution.ok ? success(openingIn(game, solution.value, matchup)) : solution;
}

export const withHealth = <M extends BaseMatchup>(matchup: M, side: Side, hp: number): M => ({
  ...matchup,
  fighters: withSide(matchup.fighters, side, { ...matchup.fighters[side], hp }),
});
