import { chanceFor, forBoth, type Side } from '../basics/sides';
import type { BaseMatchup, BasePosition, TurnIn } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import { bestAction } from '../odds/computer';
import type { Odds } from '../odds/odds';
import type { Solvable } from '../odds/solver';
import { gradeOf, isError, LEAST_ERROR, type Account, type Judgement } from './judgement';
import { verdictOn, type Verdict } from './verdict';

export interface Review extends Account {
  /** Null while the battle is unfinished. */
  readonly verdict: Verdict | null;
}

/** `line` holds the odds at the opening and after each turn. */
export function review<M extends BaseMatchup, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  turns: readonly TurnIn<P>[],
  line: readonly Odds[],
): Review {
  const moves = turns.flatMap(({ action, before }, index): Judgement[] => {
    const odds = line[index];
    const next = line[index + 1];
    if (!odds?.actions || !next) return [];
    const side = before.mover;
    const chosen = itemAt(odds.actions, action);
    const loss = chanceFor(side, odds.win) - chosen;
    const best = bestAction(game, matchup, before, odds.actions);
    // Once a battle is decided nothing can be lost, but a turn that does nothing is still no good move.
    const { isEmpty, heals } = game.solver.facts(matchup, before, action);
    const isWasted =
      isEmpty === true || (heals !== undefined && before.hp[side] === matchup.fighters[side].hp);
    const grade = gradeOf(isWasted && best !== action ? Math.max(loss, LEAST_ERROR) : loss);
    return [{ side, grade, best, loss, luck: chanceFor(side, next.win) - chosen }];
  });

  const total = (side: Side, figure: 'loss' | 'luck'): number =>
    moves.reduce((sum, move) => sum + (move.side === side ? move[figure] : 0), 0);
  const totals = forBoth((side) => ({ loss: total(side, 'loss'), luck: total(side, 'luck') }));
  // Before any odds have arrived there is nothing to judge.
  const figures = { opening: line[0]?.win ?? 0, moves, totals };
  const end = line[turns.length];
  return {
    ...figures,
    verdict: end?.actions === null ? verdictOn(matchup, figures, line, end.win === 1 ? 1 : 0) : null,
  };
}

/** Small slips add up, so having no graded error is not enough. */
export const isFaultless = ({ moves, totals }: Review, side: Side): boolean =>
  totals[side].loss < LEAST_ERROR / 5 && moves.every((move) => move.side !== side || !isError(move));
