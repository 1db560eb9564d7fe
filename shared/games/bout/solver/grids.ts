/** A bout's table has one grid for each pair of potion counts and each mover. */

import type { Pair, Side } from '../../../battle/sides';
import { gridAt, type Table } from '../../../odds/table';
import { POTIONS } from '../rules';

export const GRIDS = (POTIONS + 1) ** 2 * 2;

/** Both movers' grids for one pair of potion counts. A sweep finds in them the chance after a potion, and betters it. */
export interface Grids {
  readonly rows: number;
  readonly columns: number;
  readonly first: Int32Array;
  readonly second: Int32Array;
}

export const gridOf = (table: Table, potions: Pair<number>, mover: Side): Int32Array =>
  gridAt(table, (potions[0] * (POTIONS + 1) + potions[1]) * 2 + mover);
