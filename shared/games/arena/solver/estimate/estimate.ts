/** The odds of an arena that is too large to solve outright: true rolls, looked up in a coarse table. */

import { CERTAIN, type SolveOptions } from '../../../../odds/table';
import type { Arena } from '../../rules/scenario';
import { cellOf, coarseGroups, coarseningFor, type Coarsening } from './coarse';
import { fullHealthsOf, solveGrid, type ExactTable } from '../exact/exact';
import { placeOf, type HealthChange, type ModeGraph } from '../modes/graph';
import { pace } from '../tactics/instinct';
import { graphOf, passesOf, type Modes } from '../modes/modes';
import { sampledGroups } from '../modes/roll-sets';

/** A wider amount is followed at this many of its rolls. */
const MOST_ROLLS = 40;

export interface Effort {
  /** How many cells the kernel may pass over in all, and the least that a pair of healths is cut into. */
  readonly passes: number;
  readonly leastCells: number;
}

export interface EstimateTable extends Omit<ExactTable, 'graph'>, Coarsening {
  /** The true game, with its modes as they were listed. */
  readonly graph: ModeGraph;
  readonly full: readonly [number, number];
}

export function solveCoarsely(
  arena: Arena,
  modes: Modes,
  { passes, leastCells }: Effort,
  mostPositions: number,
  options?: SolveOptions,
): EstimateTable {
  const full = fullHealthsOf(arena);
  const rolls = modes.cases.map((each) => sampledGroups(each, full, MOST_ROLLS));
  const groupsAt = ({ steps }: Coarsening): typeof rolls => rolls.map((each) => coarseGroups(each, steps));
  const gridOf = (cells: number): Coarsening =>
    coarseningFor(full, Math.min(Math.max(leastCells, cells), mostPositions / modes.numbers.size));

  const guess = gridOf(passes / modes.caseOf.length);
  // Blows much smaller than a cell seldom leave it, and such a loop takes many rounds to settle.
  const rounds = Math.max(1, (20 * Math.min(...guess.steps)) / pace(arena));
  const coarsening = gridOf(passes / passesOf(modes, groupsAt(guess)) / rounds);
  const table = solveGrid(arena, modes, groupsAt(coarsening), coarsening, options);
  return { ...table, ...coarsening, full, graph: graphOf(modes, rolls) };
}

/** The mover's chance as the coarse table has it, between the four nearest cells. */
export function coarseChance(
  { chances, grid, numberOf, steps, size }: EstimateTable,
  mode: number,
  first: number,
  second: number,
): number {
  const x = Math.max(1, cellOf(first, steps[0]));
  const y = Math.max(1, cellOf(second, steps[1]));
  const left = Math.floor(x);
  const low = Math.floor(y);
  const right = Math.min(size[0], left + 1);
  const high = Math.min(size[1], low + 1);
  const number = numberOf[mode]!;
  const lower =
    chances[placeOf(grid, number, left, low)]! * (left + 1 - x) +
    chances[placeOf(grid, number, right, low)]! * (x - left);
  const upper =
    chances[placeOf(grid, number, left, high)]! * (left + 1 - x) +
    chances[placeOf(grid, number, right, high)]! * (x - left);
  return 1 - (lower * (low + 1 - y) + upper * (y - low)) / CERTAIN;
}

/** Changes the healths in place, and stops once a fighter has fallen. */
export function applyChanges(
  { full }: EstimateTable,
  changes: readonly HealthChange[],
  healths: [number, number],
): void {
  for (const { side, by } of changes)
    if ((healths[side] = Math.min(full[side], healths[side] + by)) <= 0) return;
}

/** The mover's chance after one of the graph's moves, made at these true healths. */
export function estimateAfter(table: EstimateTable, move: number, first: number, second: number): number {
  const { firstBranch, nextMode, rollSetOf, rollSets } = table.graph;
  const healths: [number, number] = [0, 0];
  let total = 0;
  for (let branch = firstBranch[move]!; branch < firstBranch[move + 1]!; branch++) {
    const { groups, nextMover, movesAgain } = rollSets[rollSetOf[branch]!]!;
    for (const { changes, chance } of groups) {
      healths[0] = first;
      healths[1] = second;
      applyChanges(table, changes, healths);
      const next =
        healths[0] > 0 && healths[1] > 0
          ? coarseChance(table, nextMode[branch]!, healths[0], healths[1])
          : Number(healths[nextMover] > 0);
      total += chance * (movesAgain ? next : 1 - next);
    }
  }
  return Math.min(1, Math.max(0, total));
}
