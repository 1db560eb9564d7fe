/** An arena with its rules worked out: plain data that the kernel solves, and the place of each position in its table. */

import type { Side } from '../../../../basics/sides';

/** What is added to one fighter's health. It stops at full health, and at 0 the battle is over. */
export interface HealthChange {
  readonly side: Side;
  readonly by: number;
}

/** Rolls that are equally likely and do the same, except that the first change grows by `stride` from each to the next. */
export interface RollGroup {
  readonly changes: readonly HealthChange[];
  readonly count: number;
  readonly stride: number;
  /** The chance of each single roll in the group, from 0 to 1. */
  readonly chance: number;
}

/** What a move does to the healths, for one way that its chances can go. Many modes share one. */
export interface RollSet {
  readonly groups: readonly RollGroup[];
  readonly keepsHealth: boolean;
  readonly nextMover: Side;
  readonly movesAgain: boolean;
}

/**
 * A mode is all of a position but its healths. Each has its moves, and each move its branches, which lead to the next
 * mode. They are in flat lists since there may be half a million. Mode m has the moves from `firstMove[m]` up to
 * `firstMove[m + 1]`, and so on down.
 */
export interface Branching {
  readonly movers: Int32Array;
  readonly firstMove: Int32Array;
  /** For each move, its index in its fighter's list. */
  readonly indexes: Int32Array;
  readonly firstBranch: Int32Array;
  readonly nextMode: Int32Array;
}

/** The modes, with a set of rolls for each branch. */
export interface ModeGraph extends Branching {
  readonly rollSetOf: Int32Array;
  readonly rollSets: readonly RollSet[];
}

/** Each mode is numbered after those that it leads to with no health changed, unless they lead back to it. */
export interface SortedGraph extends ModeGraph {
  /** Modes that do lead back to each other form a loop. For each of them this is where the loop ends, and for others 0. */
  readonly loopEnd: Int32Array;
  /** Modes with the same uses left form a layer, which leads only to itself and to earlier ones. */
  readonly layerEnds: readonly number[];
}

/** The healths of a move's user at which it can be made, both ends included. */
export interface Band {
  readonly side: Side;
  readonly least: number;
  readonly most: number;
}

/** What the kernel solves. */
export interface KernelGraph extends Omit<SortedGraph, 'indexes'> {
  /** For each move, its band counted from 1, or 0 if it can be made at any health. */
  readonly bandOf: Int32Array;
  readonly bands: readonly Band[];
}

/** Both starting healths. The lesser lies across the grid, so that a solve costs the same whoever comes first. */
export interface Grid {
  readonly across: Side;
  readonly width: number;
  readonly height: number;
  readonly modes: number;
}

export function gridFor(first: number, second: number, modes: number): Grid {
  const across = first <= second ? 0 : 1;
  return { across, width: Math.min(first, second), height: Math.max(first, second), modes };
}

/** The table's row for all positions of this total health. Two diagonals share a row, and never a cell of it. */
export const rowOf = ({ height }: Grid, total: number): number => (total - 2) % height;

export const placeOf = (grid: Grid, mode: number, first: number, second: number): number =>
  (rowOf(grid, first + second) * grid.modes + mode) * grid.width + (grid.across === 0 ? first : second) - 1;

/** What `placeAfter` gives when one fighter or the other has fallen. */
export const FALLEN = [-1, -2] as const;

/** The place that one of a group's rolls leads to from these healths. */
export function placeAfter(
  grid: Grid,
  mode: number,
  { changes, stride }: RollGroup,
  roll: number,
  first: number,
  second: number,
): number {
  let extra = roll * stride;
  for (const { side, by } of changes) {
    const health = Math.min(
      (side === 0 ? first : second) + by + extra,
      side === grid.across ? grid.width : grid.height,
    );
    if (health <= 0) return FALLEN[side];
    if (side === 0) first = health;
    else second = health;
    extra = 0;
  }
  return placeOf(grid, mode, first, second);
}
