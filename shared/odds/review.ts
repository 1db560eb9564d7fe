import type { Turn } from '../rules/turn';
import type { Action, Bout, Pair, Side } from '../scenario/scenario';
import { bestAction } from './computer';
import { chanceFor, type Odds } from './solution';

/** The least loss that earns each grade, worst first. */
const THRESHOLDS = [
  ['blunder', 0.15],
  ['mistake', 0.1],
  ['inaccuracy', 0.05],
  ['good', 0.0005],
] as const;

export type Grade = (typeof THRESHOLDS)[number][0] | 'best';

/** Both figures are changes in the mover's own chance. */
export interface Judgement {
  readonly side: Side;
  readonly grade: Grade;
  readonly best: Action;
  /** The best action's chance minus the chosen one's. It is known before the roll, so luck has no part in it. */
  readonly loss: number;
  /** The chance after the roll minus the chance before it. */
  readonly luck: number;
}

export interface Review {
  readonly opening: number;
  readonly moves: readonly Judgement[];
  readonly totals: Pair<{ readonly loss: number; readonly luck: number }>;
}

export const gradeOf = (loss: number): Grade => THRESHOLDS.find(([, least]) => loss >= least)?.[0] ?? 'best';

/** `line` holds the odds at the opening and after each turn. */
export function review(bout: Bout, turns: readonly Turn[], line: readonly Odds[]): Review {
  const moves = turns.flatMap(({ action, before }, index): Judgement[] => {
    const odds = line[index];
    const next = line[index + 1];
    if (!odds?.actions || !next || action === 'round') return [];
    const side = before.mover;
    const chosen = odds.actions[action];
    const loss = chanceFor(side, odds.win) - chosen;
    const best = bestAction(bout, before, odds.actions);
    return [{ side, grade: gradeOf(loss), best, loss, luck: chanceFor(side, next.win) - chosen }];
  });

  const total = (side: Side, figure: 'loss' | 'luck'): number =>
    moves.reduce((sum, move) => sum + (move.side === side ? move[figure] : 0), 0);
  const totalsOf = (side: Side): Review['totals'][0] => ({
    loss: total(side, 'loss'),
    luck: total(side, 'luck'),
  });
  return { opening: line[0]?.win ?? 0, moves, totals: [totalsOf(0), totalsOf(1)] };
}
