/**
 * The chance after a potion, for a whole grid at once. A potion leads into a grid that is already solved:
 *
 *   potion(h) = mean over d in min..max of after(min(h + d, full))
 *
 * Going down from full health, the sum gains one term and loses one at each step.
 */

import type { Range } from '../../../battle/dice';
import type { DuelSkirmishTable } from './grids';

/** The first fighter's health is the row, so there is one running sum for each column. */
export function fillFirstPotion(
  grid: Int32Array,
  after: Int32Array,
  { rows, columns }: DuelSkirmishTable,
  { min, max }: Range,
): void {
  const full = rows - 1;
  const outcomes = max - min + 1;
  const share = 1 / outcomes;
  const sums = new Float64Array(columns);
  for (let b = 1; b < columns; b++) sums[b] = outcomes * after[full * columns + b]!;

  for (let a = full; a >= 1; a--) {
    const row = a * columns;
    const entering = Math.min(a + min, full) * columns;
    const leaving = Math.min(a + max + 1, full) * columns;
    for (let b = 1; b < columns; b++) {
      const sum = sums[b]! + (after[entering + b]! - after[leaving + b]!);
      sums[b] = sum;
      grid[row + b] = sum * share + 0.5;
    }
  }
}

/** The second fighter's health is the column, so one running sum goes along each row. */
export function fillSecondPotion(
  grid: Int32Array,
  after: Int32Array,
  { rows, columns }: DuelSkirmishTable,
  { min, max }: Range,
): void {
  const full = columns - 1;
  const outcomes = max - min + 1;
  const share = 1 / outcomes;

  for (let row = columns; row < rows * columns; row += columns) {
    let sum = outcomes * after[row + full]!;
    for (let b = full; b >= 1; b--) {
      sum += after[row + Math.min(b + min, full)]! - after[row + Math.min(b + max + 1, full)]!;
      grid[row + b] = sum * share + 0.5;
    }
  }
}
