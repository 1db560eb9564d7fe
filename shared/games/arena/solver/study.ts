import { seededDice } from '../../../battle/dice';
import { chanceFor, forBoth, SIDES, type Pair } from '../../../battle/sides';
import { outcomeOf } from '../../../battle/turn';
import { itemAt } from '../../../item-at';
import { bestAction } from '../../../odds/computer';
import type { Chances, Findings } from '../../../odds/solver';
import { CERTAIN, reusingMemory, type SolutionOf, type Table } from '../../../odds/table';
import { actionAt, arenaRules } from '../rules';
import { isFree, type Arena } from '../scenario';
import { moveChances } from './chances';
import { habitsOf, winByHabit } from './habits';
import { sensibleMoves } from './instinct';
import { cellOf, gridOf, layoutOf } from './layout';
import { sweep } from './sweep';

/** The most positions to solve over again for the sake of depth and needless moves: a second or two's worth. */
const MOST_WORK = 200e6;
const SAMPLED_MOVES = 8000;
const TIE = 1e-7;

/** Each move's share of a fighter's turns, over seeded battles between perfect players. */
function sharesIn(solution: SolutionOf<Arena>): Pair<Chances> {
  const { solved: arena } = solution;
  const made = forBoth((): string[] => []);
  const dice = seededDice(1);
  let position = arenaRules.opening(arena);
  for (let count = 0; count < SAMPLED_MOVES; count++) {
    const action = bestAction(
      { solver: { sensible: sensibleMoves } },
      arena,
      position,
      moveChances(solution, position),
    );
    made[position.mover].push(action);
    position = arenaRules.play(arena, position, action, dice).after;
    if (outcomeOf(position) !== null) position = arenaRules.opening(arena);
  }
  const shareOf = (actions: string[], action: string): number =>
    actions.filter((each) => each === action).length / Math.max(1, actions.length);
  return forBoth((side) =>
    Object.fromEntries(
      arena.fighters[side].moves.map((_, index) => [actionAt(index), shareOf(made[side], actionAt(index))]),
    ),
  );
}

export function studyArena(arena: Arena): { solution: SolutionOf<Arena>; findings: Findings } {
  const layout = layoutOf(arena);
  const memory = reusingMemory();
  const opening =
    gridOf(arena, layout, arenaRules.opening(arena)) + cellOf(layout, layout.rows, layout.columns);
  const winIn = ({ chances }: Table): number => 1 - itemAt(chances, opening) / CERTAIN;

  const spares = SIDES.flatMap((side) => {
    const { moves } = arena.fighters[side];
    return moves.flatMap((move, index) =>
      moves.some((other) => other !== move && isFree(other)) ? { side, index } : [],
    );
  });
  // These come first, since each takes the memory of the last.
  const without = (layout.positions * spares.length <= MOST_WORK ? spares : []).map(({ side, index }) => ({
    side,
    action: actionAt(index),
    win: winIn(sweep(arena, memory, (step) => step.mover !== side || step.index !== index)),
  }));

  const solution = { solved: arena, scale: 1, exact: true, table: sweep(arena, memory) };
  const win = winIn(solution.table);
  const shares = sharesIn(solution);
  // Where the end is certain, every move could be spared, which says nothing of any of them.
  const needless = without.filter(
    (each) =>
      win > TIE &&
      win < 1 - TIE &&
      shares[each.side][each.action] === 0 &&
      chanceFor(each.side, each.win) >= chanceFor(each.side, win) - TIE,
  );
  const moves = forBoth((side) =>
    Object.entries(shares[side]).map(([action, share]) => ({
      action,
      share,
      isNeedless: needless.some((each) => each.side === side && each.action === action),
    })),
  );
  const hasDepth = layout.positions * habitsOf(arena).length <= MOST_WORK;
  const depth = hasDepth ? { depth: Math.max(0, win - winByHabit(solution)) } : {};
  return { solution, findings: { neverBest: [], moves, ...depth } };
}
