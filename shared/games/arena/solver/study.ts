import { success, type Result } from '../../../basics/result';
import { hashedFraction, seededDice } from '../../../battle/dice';
import { chanceFor, forBoth, type Pair, type Side } from '../../../basics/sides';
import { outcomeOf } from '../../../battle/turn';
import { itemAt } from '../../../basics/item-at';
import { bestAction, drawAction } from '../../../odds/computer';
import { TableMemory } from '../../../odds/memory';
import type { Findings } from '../../../odds/solver';
import { CERTAIN, type SolutionOf, type SolveOptions } from '../../../odds/table';
import { actionAt, arenaRules, indexOf, scriptAt } from '../rules/rules';
import { hasPhase, isFree, isScripted, type Arena } from '../rules/scenario';
import { moveChances } from './chances';
import type { ExactTable } from './exact/exact';
import { placeOf } from './modes/graph';
import { depthOf, habitsOf } from './exact/habits';
import { sensibleMoves } from './tactics/instinct';
import { moverOf } from './exact/phases';
import { isExact, solutionOf, tableFor } from './solution';

/** The most positions to go over again for the sake of depth and needless moves: a few seconds' worth. */
const MOST_WORK = 400e6;
/** Both need as much memory again as the table, or more. */
const MOST_POSITIONS = 25e6;
const SAMPLED_MOVES = 8000;
const TIE = 1e-7;

/** The first fighter's chance at the opening, or there against a foe who has less health. */
export function winIn({ chances, graph, grid, numberOf }: ExactTable, second?: number): number {
  const full = forBoth((side) => (side === grid.across ? grid.width : grid.height));
  const start = itemAt(numberOf, 0);
  const waiting = itemAt(chances, placeOf(grid, start, full[0], second ?? full[1])) / CERTAIN;
  return chanceFor(moverOf(graph, start), 1 - waiting);
}

/** Each move's share of a fighter's turns, over seeded battles between perfect players. */
export function sharesIn(solution: SolutionOf<Arena>): Pair<number[]> {
  const { solved: arena } = solution;
  const made = forBoth((): number[] => []);
  const dice = seededDice(1);
  let position = arenaRules.opening(arena);
  for (let count = 0; count < SAMPLED_MOVES; count++) {
    const script = scriptAt(arena, position);
    const action = script
      ? drawAction(script, hashedFraction(1, count))
      : bestAction(
          { tactics: { sensible: sensibleMoves } },
          arena,
          position,
          moveChances(solution, position),
        );
    made[position.mover].push(indexOf(action));
    position = arenaRules.play(arena, position, action, dice).after;
    if (outcomeOf(position) !== null) position = arenaRules.opening(arena);
  }
  return forBoth((side) =>
    arena.fighters[side].moves.map(
      (_, index) => made[side].filter((each) => each === index).length / Math.max(1, made[side].length),
    ),
  );
}

export function studyArena(
  arena: Arena,
  options?: SolveOptions,
  onSolved?: (solution: SolutionOf<Arena>) => void,
): Result<{ solution: SolutionOf<Arena>; findings: Findings }> {
  // Whoever waits gets a rough answer first. One that is exact already is not solved again.
  const first = tableFor(arena, { ...options, isQuick: onSolved !== undefined });
  if (!first.ok) return first;
  const isRough = onSolved && !isExact(first.value);
  if (isRough) onSolved(solutionOf(arena, first.value));
  const table = isRough ? tableFor(arena, options) : first;
  if (!table.ok) return table;
  const solution = solutionOf(arena, table.value);
  onSolved?.(solution);
  const positions = table.value.chances.length;
  const small = isExact(table.value) && positions <= MOST_POSITIONS ? table.value : undefined;
  const win = small ? winIn(small) : NaN;

  const spare = { tables: new TableMemory() };
  function isNeedless(side: Side, index: number): boolean {
    const fighter = arena.fighters[side];
    const isSpare =
      !isScripted(fighter) &&
      fighter.moves.some((other, at) => at !== index && isFree(other) && !hasPhase(other));
    // Where the end is certain, every move could be spared, which says nothing of any of them.
    const without =
      isSpare && win > TIE && win < 1 - TIE && tableFor(arena, spare, { without: { side, index } });
    return (
      without &&
      without.ok &&
      isExact(without.value) &&
      chanceFor(side, winIn(without.value)) >= chanceFor(side, win) - TIE
    );
  }

  const shares = sharesIn(solution);
  const moves = forBoth((side) =>
    shares[side].map((share, index) => ({
      action: actionAt(index),
      share,
      isNeedless: share === 0 && isNeedless(side, index),
    })),
  );
  const hasDepth = small && !isScripted(arena.fighters[0]) && positions * habitsOf(arena).length <= MOST_WORK;
  return success({
    solution,
    findings: { neverBest: [], moves, ...(hasDepth && { depth: depthOf(arena, small) }) },
  });
}
