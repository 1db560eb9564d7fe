/**
 * A Duel or Skirmish's table holds the first fighter's chance, in one grid for each pair of potion counts and each mover.
 * A grid's row is the first fighter's health and its column the second's; row and column 0 are death.
 */

import type { Pair, Side } from '../../../basics/sides';
import type { SolveOptions, Table } from '../../../odds/table';
import { POTIONS } from '../rules/rules';
import type { DuelSkirmish } from '../rules/scenario';

export interface DuelSkirmishTable extends Table {
  readonly rows: number;
  readonly columns: number;
}

export function emptyTable({ fighters }: DuelSkirmish, tables: SolveOptions['tables']): DuelSkirmishTable {
  const rows = fighters[0].hp + 1;
  const columns = fighters[1].hp + 1;
  const length = rows * columns * (POTIONS + 1) ** 2 * 2;
  return { rows, columns, chances: tables?.zeros(length) ?? new Int32Array(length) };
}

/** Both movers' grids for one pair of potion counts. A sweep finds in them the chance after a potion, and betters it. */
export interface Grids {
  readonly rows: number;
  readonly columns: number;
  readonly first: Int32Array;
  readonly second: Int32Array;
}

export function gridOf(
  { rows, columns, chances }: DuelSkirmishTable,
  potions: Pair<number>,
  mover: Side,
): Int32Array {
  const start = ((potions[0] * (POTIONS + 1) + potions[1]) * 2 + mover) * rows * columns;
  return chances.subarray(start, start + rows * columns);
}
