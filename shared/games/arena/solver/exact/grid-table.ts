/**
 * A table with a cell for every pair of healths in every mode, which is a position without its healths. In a coarse
 * table, a cell stands for several healths.
 */

import type { Pair } from '../../../../basics/sides';
import { CERTAIN, type SolveOptions, type Table } from '../../../../odds/table';
import { FALLEN, gridFor, placeAfter, placeOf, type Grid, type SortedGraph } from '../modes/graph';
import { graphOf, modesAround, type GroupsOf, type Modes } from '../modes/listing';
import type { State, Walk, WinAt, WinTable } from '../modes/walk';
import { sortModes } from './order';
import { forKernel } from './phases';
import { sweep } from './sweep';

export interface GridScale {
  /** How many healths a cell stands for, and how many cells each fighter has. */
  readonly steps: Pair<number>;
  readonly size: Pair<number>;
}

export interface GridTable extends Table, WinTable {
  readonly graph: SortedGraph;
  readonly grid: Grid;
  /**
   * For each mode as it was listed: its number in the sorted graph, and its stance (the mode without its energy or
   * mana).
   */
  readonly numberOf: Int32Array;
  readonly stanceOf: Int32Array;
}

/** Where a health lies on the grid. Cell 1 holds the healths from 1 up to the step, and a whole number is a cell's middle. */
export const cellOf = (health: number, step: number): number => (health - 0.5) / step + 0.5;

/** Reads a chance by interpolating between the nearest cells, and the nearest levels of mana. */
function readerOf(
  { chances, grid, numberOf }: Pick<GridTable, 'chances' | 'grid' | 'numberOf'>,
  { numbers, poolSteps, stances }: Modes,
  { steps, size }: GridScale,
): WinAt {
  // A move's rolls all lead to the same modes, so those are looked up once.
  const last: Pick<State, 'stance' | 'pools'> = { stance: -1, pools: [0, 0] };
  let around: { offset: number; share: number }[] = [];
  return ({ stance, pools, hp }) => {
    if (stance !== last.stance || pools[0] !== last.pools[0] || pools[1] !== last.pools[1]) {
      last.stance = stance;
      last.pools[0] = pools[0];
      last.pools[1] = pools[1];
      around = [];
      modesAround(poolSteps, last, (key, share) => {
        const listed = numbers.get(key);
        around.push(
          listed === undefined
            ? { offset: 0, share: NaN }
            : { offset: numberOf[listed]! * grid.width, share },
        );
      });
    }
    const x = Math.max(1, cellOf(hp[0], steps[0]));
    const y = Math.max(1, cellOf(hp[1], steps[1]));
    let waiting = 0;
    for (let first = Math.floor(x); first < x + 1; first++)
      for (let second = Math.floor(y); second < y + 1; second++) {
        const place = placeOf(grid, 0, Math.min(size[0], first), Math.min(size[1], second));
        const nearness = (1 - Math.abs(x - first)) * (1 - Math.abs(y - second));
        for (const { offset, share } of around) waiting += nearness * share * chances[place + offset]!;
      }
    return stances.moverOf(stance) === 0 ? 1 - waiting / CERTAIN : waiting / CERTAIN;
  };
}

/** `groupsOf` gives each case's rolls in cells. */
export function solveGrid(
  walk: Walk,
  modes: Modes,
  groupsOf: GroupsOf,
  cells: GridScale,
  options?: SolveOptions,
): GridTable {
  const { graph, numberOf } = sortModes(graphOf(modes, groupsOf), modes.layers);
  const grid = gridFor(...cells.size, numberOf.length);
  const chances = sweep(forKernel(walk.stances.arena, graph, cells.steps), grid, options);
  const table = { chances, graph, grid, numberOf, stanceOf: modes.stanceOf, walk };
  return { ...table, winAt: readerOf(table, modes, cells) };
}

/**
 * The mover's chance after one of the graph's moves, made at these healths. This is quicker than playing the move by
 * the rules.
 */
export function chanceAfter(
  { graph, grid, chances }: GridTable,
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
