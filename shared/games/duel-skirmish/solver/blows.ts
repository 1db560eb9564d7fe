/**
 * Running sums for the actions that wound. Each gives the part of an action's chance that comes from the
 * outcomes that do damage; `stall` is the chance of the rest, a roll of 0 or a drawn Fight.
 *
 * Health only falls here, so a sum looks back to lower healths, and any health below 1 is index 0.
 */

import type { Range } from '../../../battle/dice';
import { CERTAIN } from '../../../odds/table';

/**
 * One roll off the foe's health:
 *
 *   strike(h) = Σ over d in max(min, 1)..max of V(h − d), divided by the number of outcomes
 *
 * From h − 1 to h, V(h − least) enters the sum and V(h − max − 1) leaves it.
 */
export class StrikeSum {
  readonly least: number;
  readonly beyond: number;
  readonly share: number;
  readonly stall: number;
  /** The sum along a row before its first column: every outcome kills the second fighter. */
  readonly rowStart: number;
  /** The sums down each column, for the second fighter's strikes. */
  readonly down: Float64Array;

  constructor({ min, max }: Range, columns: number) {
    this.least = Math.max(min, 1);
    this.beyond = max + 1;
    this.share = 1 / (max - min + 1);
    this.stall = min === 0 ? this.share : 0;
    this.rowStart = (this.beyond - this.least) * CERTAIN;
    this.down = new Float64Array(columns);
  }

  advanceTo(a: number, grid: Int32Array): void {
    const { down } = this;
    const columns = down.length;
    const entering = Math.max(a - this.least, 0) * columns;
    const leaving = Math.max(a - this.beyond, 0) * columns;
    for (let b = 1; b < columns; b++) down[b]! += grid[entering + b]! - grid[leaving + b]!;
  }
}

/**
 * Two rolls of n outcomes each differ by k in n − k of n² ways, in either fighter's favour:
 *
 *   T(h) = Σ over k in 1..n−1 of (n − k) V(h − k)      T(h) = T(h − 1) + (n − 1) V(h − 1) − S(h − 1)
 *   S(h) = Σ over k in 1..n−1 of V(h − k)              S(h) = S(h − 1) + V(h − 1) − V(h − n)
 *
 * These are the sums down each column of one grid, for the Fights that the first fighter loses.
 */
export class FightColumns {
  readonly weighted: Float64Array;
  private readonly plain: Float64Array;

  constructor(
    private readonly outcomes: number,
    private readonly grid: Int32Array,
    columns: number,
  ) {
    this.weighted = new Float64Array(columns);
    this.plain = new Float64Array(columns);
  }

  advanceTo(a: number): void {
    const { weighted, plain, grid, outcomes } = this;
    const columns = plain.length;
    const entering = (a - 1) * columns;
    const leaving = Math.max(a - outcomes, 0) * columns;
    for (let b = 1; b < columns; b++) {
      const newest = grid[entering + b]!;
      weighted[b]! += (outcomes - 1) * newest - plain[b]!;
      plain[b]! += newest - grid[leaving + b]!;
    }
  }
}
