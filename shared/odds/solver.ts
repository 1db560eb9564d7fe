/**
 * Solves a bout exactly. Potions only run down, so the grids are solved from no potions up; within a grid,
 * health only falls, so the positions are solved from low health up.
 *
 * Giving up a turn is left out. Less health never helps the foe, so a strike is always at least as good.
 */

import { POTIONS } from '../rules/bout';
import type { Bout } from '../scenario/scenario';
import { sweepCycles } from './cycle-sweep';
import { fillFirstPotion, fillSecondPotion } from './potions';
import { neverStalls, sweepStrikes } from './strike-sweep';
import { CERTAIN, emptyTable, gridOf, type Table } from './table';

export interface SolveOptions {
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  /** Filled with each action's greatest lead over both others, in any position, out of CERTAIN. */
  readonly leads?: Float64Array;
}

export function solveTable(bout: Bout, { onProgress, leads }: SolveOptions = {}): Table {
  const table = emptyTable(bout);
  const counts = POTIONS + 1;
  for (let p = 0; p < counts; p++) {
    for (let q = 0; q < counts; q++) {
      const first = gridOf(table, [p, q], 0);
      const second = gridOf(table, [p, q], 1);
      // With no potion left, its place holds the mover's worst chance, so that it is never chosen.
      if (p > 0) fillFirstPotion(first, gridOf(table, [p - 1, q], 1), table, bout.potion);
      if (q > 0) fillSecondPotion(second, gridOf(table, [p, q - 1], 0), table, bout.potion);
      else second.fill(CERTAIN, table.columns);

      const grids = { rows: table.rows, columns: table.columns, first, second };
      if (neverStalls(bout) && !leads) sweepStrikes(bout, grids);
      else sweepCycles(bout, grids, leads);
      onProgress?.((p * counts + q + 1) / counts ** 2);
    }
  }
  return table;
}
