/** The table of an arena that is small enough to solve outright. */

import { forBoth, type Pair } from '../../../../basics/sides';
import { CERTAIN, type SolveOptions, type Table } from '../../../../odds/table';
import type { Arena } from '../../rules/scenario';
import { FALLEN, gridFor, placeAfter, type Grid, type RollGroup, type SortedGraph } from '../modes/graph';
import { graphOf, type Modes } from '../modes/modes';
import { sortModes } from './order';
import { forKernel } from './phases';
import { sweep } from './sweep';

export interface ExactTable extends Table {
  readonly graph: SortedGraph;
  readonly grid: Grid;
  /** The number that each mode was listed under, by its key; and its number in the graph, by that. */
  readonly modes: Modes['numbers'];
  readonly numberOf: Int32Array;
}

export const fullHealthsOf = ({ fighters }: Arena): Pair<number> => forBoth((side) => fighters[side].hp);

/** Solves a grid of this size, in which a cell stands for `steps` healths and each case has these groups of rolls. */
export function solveGrid(
  arena: Arena,
  modes: Modes,
  groups: readonly (readonly RollGroup[])[],
  { size, steps }: Readonly<Record<'size' | 'steps', Pair<number>>>,
  options?: SolveOptions,
): ExactTable {
  const { graph, numberOf } = sortModes(graphOf(modes, groups), modes.usesLeft);
  const grid = gridFor(...size, numberOf.length);
  return {
    chances: sweep(forKernel(arena, graph, steps), grid, options),
    graph,
    grid,
    modes: modes.numbers,
    numberOf,
  };
}

/** The mover's chance after one of the graph's moves, made at these healths. */
export function chanceAfter(
  { graph, grid, chances }: ExactTable,
  move: number,
  first: number,
  second: number,
): number {
  const { firstBranch, nextMode, rollSetOf, rollSets } = graph;
  let total = 0;
  for (let branch = firstBranch[move]!; branch < firstBranch[move + 1]!; branch++) {
    const { groups, nextMover, movesAgain } = rollSets[rollSetOf[branch]!]!;
    for (const group of groups) {
      let sum = 0;
      for (let roll = 0; roll < group.count; roll++) {
        const place = placeAfter(grid, nextMode[branch]!, group, roll, first, second);
        sum += place >= 0 ? chances[place]! : place === FALLEN[nextMover] ? CERTAIN : 0;
      }
      total += group.chance * (movesAgain ? group.count * CERTAIN - sum : sum);
    }
  }
  // The chances of a move's rolls may add up to a hair more or less than 1.
  return total > CERTAIN - 1e-3 ? 1 : total / CERTAIN;
}
