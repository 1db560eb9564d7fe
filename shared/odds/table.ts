import { POTIONS } from '../rules/bout';
import type { Bout, Pair, Side } from '../scenario/scenario';

/**
 * Chances are stored as whole numbers out of CERTAIN. That takes half the memory of doubles, resolves 1e-9
 * everywhere, and keeps a running sum exact however long it runs.
 */
export const CERTAIN = 1e9;

/**
 * The first fighter's chance of winning in every position: one grid for each pair of potion counts and each
 * mover. A grid's row is the first fighter's health and its column the second's; row and column 0 are death.
 */
export interface Table {
  readonly rows: number;
  readonly columns: number;
  readonly chances: Int32Array<ArrayBuffer>;
}

/** Both movers' grids for one pair of potion counts. A sweep finds in them the chance after a potion, and betters it. */
export interface Grids {
  readonly rows: number;
  readonly columns: number;
  readonly first: Int32Array;
  readonly second: Int32Array;
}

export function emptyTable({ fighters }: Bout): Table {
  const rows = fighters[0].hp + 1;
  const columns = fighters[1].hp + 1;
  return { rows, columns, chances: new Int32Array(rows * columns * (POTIONS + 1) ** 2 * 2) };
}

export function gridOf({ rows, columns, chances }: Table, potions: Pair<number>, mover: Side): Int32Array {
  const start = ((potions[0] * (POTIONS + 1) + potions[1]) * 2 + mover) * rows * columns;
  return chances.subarray(start, start + rows * columns);
}
