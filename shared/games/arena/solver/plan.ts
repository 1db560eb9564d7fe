/** An arena with its rules worked out: plain data from which any thread can solve it. */

import type { Side } from '../../../battle/sides';

/** What is added to one fighter's health. It stops at full health, and at 0 the battle is over. */
export interface Change {
  readonly side: Side;
  readonly by: number;
}

/** Rolls that are equally likely and do the same, except that the first change grows by `stride` from each to the next. */
export interface Run {
  readonly changes: readonly Change[];
  readonly count: number;
  readonly stride: number;
  /** Of each roll, out of its spread's `allWays`. */
  readonly ways: number;
}

/** What a move does to the healths, in one case of its chances. Many modes share one. */
export interface Spread {
  /** Out of 100. */
  readonly chance: number;
  readonly runs: readonly Run[];
  readonly allWays: number;
  /** It changes no health. */
  readonly isStill: boolean;
  readonly nextMover: Side;
  /** The same fighter moves again. */
  readonly isAgain: boolean;
}

/**
 * A mode is all of a position but its healths. Each has its moves, and each move its branches: a spread, and the
 * mode that follows. They are in flat lists since there may be half a million. Mode m has the moves from
 * `firstMove[m]` up to `firstMove[m + 1]`, and so on down.
 */
export interface Graph {
  readonly firstMove: Int32Array;
  /** Of each move, its index in its fighter's list. */
  readonly indexes: Int32Array;
  readonly firstBranch: Int32Array;
  readonly nextMode: Int32Array;
  readonly spreadOf: Int32Array;
  readonly spreads: readonly Spread[];
}

/** The modes that have the same uses left. */
export interface Layer {
  /** Its stretch of the order. */
  readonly from: number;
  readonly to: number;
  /** The earlier layers that it leads to. */
  readonly needs: readonly number[];
}

export interface Order {
  /** Each mode comes after those that it leads to with no health changed, unless they lead back to it. */
  readonly order: Int32Array;
  /** Modes that do lead back to each other form a knot, and have the same number here. Any other has −1. */
  readonly knotOf: Int32Array;
  readonly layers: readonly Layer[];
}

/**
 * The table holds the chance of the fighter who is not to move, in a grid of healths for each mode. A grid is
 * stored by diagonals of equal total health, each wrapped into one row. No cell of a diagonal depends on another,
 * so a whole diagonal is solved in one tight loop.
 */
export interface Grid {
  /** The first fighter's health, and the second's. */
  readonly rows: number;
  readonly columns: number;
}

export type Plan = Grid & Graph & Order;

/** The chance of one of a run's rolls. It is negative where the table it leads to has the foe's chance. */
export const weightOf = ({ isAgain, chance, allWays }: Spread, { ways }: Run): number =>
  ((isAgain ? -1 : 1) * (chance / 100) * ways) / allWays;

export const cellOf = ({ rows, columns }: Grid, first: number, second: number): number =>
  ((first + second - 2) % columns) * rows + first - 1;

/** After the grids lie a row of zeros and a row of certainties, so that the end of a battle is read as any position is. */
export const endOf = ({ rows, columns, order }: Plan): number => order.length * rows * columns;
