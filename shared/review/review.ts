import { chanceFor, forBoth, type Side } from '../basics/sides';
import type { BaseMatchup, BasePosition, TurnIn } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import { bestAction, TIE } from '../odds/computer';
import type { Odds } from '../odds/odds';
import type { Chances, Solvable } from '../odds/solver';
import { gradeOf, isError, LEAST_ERROR, type Account, type Judgement } from './judgement';
import { verdictOn, type Verdict } from './verdict';

export interface Review extends Account {
  /** Null while the battle is unfinished. */
  readonly verdict: Verdict | null;
}

const FINISHINGS = ['never', 'perhaps', 'surely'];

function judge<M extends BaseMatchup, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  { action, before }: TurnIn<P>,
  chances: Chances,
): Pick<Judgement, 'grade' | 'best' | 'loss'> {
  const { tactics, commentary } = game;
  const natural = bestAction(game, matchup, before, chances);
  const loss = Math.max(...Object.values(chances)) - itemAt(chances, action);
  // Among moves of equal chance, one that may end the battle now is the better.
  const haste = (each: string): number => FINISHINGS.indexOf(tactics.finishing(matchup, before, each));
  const best = Object.keys(chances)
    .filter((each) => itemAt(chances, each) >= itemAt(chances, natural) - TIE)
    .reduce((sooner, each) => (haste(each) > haste(sooner) ? each : sooner), natural);

  // Once a battle is decided nothing can be lost, but a turn that does nothing is still no good move.
  const { isEmpty, heals } = commentary.facts(matchup, before, action);
  const isWasted =
    isEmpty === true ||
    (heals !== undefined && before.hp[before.mover] === matchup.fighters[before.mover].hp);
  const isSlower = loss < LEAST_ERROR && haste(action) < haste(best);
  if (isSlower && tactics.finishing(matchup, before, best) === 'surely')
    return { grade: 'missed finish', best, loss };
  const grade = gradeOf(isWasted && best !== action ? Math.max(loss, LEAST_ERROR) : loss);
  return { grade: isSlower && grade === 'best' ? 'good' : grade, best, loss };
}

/** `line` holds the odds at the opening and after each turn. The verdict speaks to `person`, or else of the loser. */
export function review<M extends BaseMatchup, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  turns: readonly TurnIn<P>[],
  line: readonly Odds[],
  person?: Side,
): Review {
  const moves = turns.flatMap((turn, index): Judgement[] => {
    const odds = line[index];
    const next = line[index + 1];
    if (!odds?.actions || !next) return [];
    const side = turn.before.mover;
    const swing = chanceFor(side, next.win) - chanceFor(side, odds.win);
    if (game.tactics.script?.(matchup, turn.before))
      return [{ side, grade: 'script', best: turn.action, loss: 0, luck: swing }];
    const judged = judge(game, matchup, turn, odds.actions);
    return [{ side, ...judged, luck: swing + judged.loss }];
  });

  const total = (side: Side, figure: 'loss' | 'luck'): number =>
    moves.reduce((sum, move) => sum + (move.side === side ? move[figure] : 0), 0);
  const totals = forBoth((side) => ({ loss: total(side, 'loss'), luck: total(side, 'luck') }));
  // Before any odds have arrived there is nothing to judge.
  const figures = { opening: line[0]?.win ?? 0, moves, totals };
  const end = line[turns.length];
  return {
    ...figures,
    verdict: end?.actions === null ? verdictOn(matchup, figures, line, end.win === 1 ? 0 : 1, person) : null,
  };
}

/** Small slips add up, so having no graded error is not enough. */
export const isFaultless = ({ moves, totals }: Review, side: Side): boolean =>
  totals[side].loss < LEAST_ERROR / 5 && moves.every((move) => move.side !== side || !isError(move));
