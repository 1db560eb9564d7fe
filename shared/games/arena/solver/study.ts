import { success, type Result } from '../../../basics/result';
import { forBoth, type Pair } from '../../../basics/sides';
import { hashedFraction, seededDice } from '../../../battle/dice';
import { outcomeOf } from '../../../battle/turn';
import { drawAction, perfectAction } from '../../../odds/computer';
import type { Findings } from '../../../odds/solver';
import type { SolutionOf, SolveOptions } from '../../../odds/table';
import { openingOf } from '../rules/position';
import { arenaRules, indexOf, scriptAt } from '../rules/rules';
import { isScripted, type Arena } from '../rules/scenario';
import { depthOf, habitsOf } from './exact/habits';
import { stateOf, type WinTable } from './modes/walk';
import { isGrid, moveChances, solutionOf, tableFor } from './solution';
import { sensibleMoves } from './tactics/heuristic';
import { breakTie } from './tactics/ties';

/** The most positions to go over again for the sake of depth: a few seconds' worth. */
const MOST_WORK = 400e6;
/** Depth needs as much memory again as the table, or more. */
const MOST_POSITIONS = 25e6;
const SAMPLED_MOVES = 8000;

/** The first fighter's chance at the opening, or there against a foe who has less health. */
export function winIn({ walk, winAt }: WinTable, second = walk.full[1]): number {
  return winAt(stateOf(walk.stances, { ...openingOf(walk.stances.arena), hp: [walk.full[0], second] }));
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
      : perfectAction(
          { tactics: { sensible: sensibleMoves, breakTie } },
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
  const isRough = onSolved && 'margin' in first.value;
  if (isRough) onSolved(solutionOf(arena, first.value));
  const table = isRough ? tableFor(arena, options) : first;
  if (!table.ok) return table;
  const solution = solutionOf(arena, table.value);
  onSolved?.(solution);
  const grid = isGrid(table.value) ? table.value : undefined;
  const positions = grid?.chances.length ?? Infinity;
  const hasDepth =
    grid &&
    !isScripted(arena.fighters[0]) &&
    positions <= Math.min(MOST_POSITIONS, MOST_WORK / habitsOf(arena).length);
  return success({ solution, findings: { neverBest: [], ...(hasDepth && { depth: depthOf(arena, grid) }) } });
}
