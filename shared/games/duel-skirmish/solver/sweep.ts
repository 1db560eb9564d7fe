/**
 * Solves a Duel or Skirmish exactly. Potions only run down, so the grids are solved from no potions up; within a grid,
 * health only falls, so the positions are solved from low health up.
 *
 * Giving up a turn is left out. Less health never helps the foe, so a strike is always at least as good.
 */

import { CERTAIN, type SolveOptions } from '../../../odds/table';
import { POTIONS } from '../rules/rules';
import type { DuelSkirmish } from '../rules/scenario';
import { sweepCycles } from './cycle-sweep';
import { fillFirstPotion, fillSecondPotion } from './potions';
import { neverStalls, sweepStrikes } from './strike-sweep';
import { emptyTable, gridOf, type DuelSkirmishTable } from './grids';

/** `greatestLeads` is filled with the most that each action beats both others by in any position, out of CERTAIN. */
export function solveTable(
  matchup: DuelSkirmish,
  { onProgress, tables }: SolveOptions = {},
  greatestLeads?: Float64Array,
): DuelSkirmishTable {
  const table = emptyTable(matchup, tables);
  const counts = POTIONS + 1;
  for (let p = 0; p < counts; p++) {
    for (let q = 0; q < counts; q++) {
      const first = gridOf(table, [p, q], 0);
      const second = gridOf(table, [p, q], 1);
      // With no potion left, the potion's cell holds the mover's worst chance, so that a potion is never chosen.
      if (p > 0) fillFirstPotion(first, gridOf(table, [p - 1, q], 1), table, matchup.potion);
      if (q > 0) fillSecondPotion(second, gridOf(table, [p, q - 1], 0), table, matchup.potion);
      else second.fill(CERTAIN, table.columns);

      const grids = { rows: table.rows, columns: table.columns, first, second };
      if (neverStalls(matchup) && !greatestLeads) sweepStrikes(matchup, grids);
      else sweepCycles(matchup, grids, greatestLeads);
      onProgress?.((p * counts + q + 1) / counts ** 2);
    }
  }
  return table;
}
