/**
 * What one run asks of one diagonal, worked out once for all the modes that share it.
 *
 * A run of one roll or two is read as it stands. One of more is a window on a line of the grid. From one health to the next, one place enters that
 * window and one leaves, so each line keeps a running sum.
 */

import { endOf, type Plan, type Run, type Spread } from './plan';
import { trace, traceRolls, type Stretch } from './trace';

/** Cells of a diagonal, in which cell i is where the first fighter has health i + 1. */
export interface Cells {
  readonly from: number;
  readonly to: number;
}

interface Stroke extends Cells {
  readonly entering: Stretch;
  readonly leaving: Stretch;
}

/** How many running sums a run keeps. */
export const sumsOf = ({ rows, columns }: Plan, { changes, stride, count }: Run): number =>
  (count > 2 ? Math.abs(stride) : 0) * (changes[0]?.side === 0 ? columns : rows);

const isSame = (one: Stretch, other: Stretch): boolean =>
  one.mask === other.mask && one.start === other.start && one.step === other.step;

export class Pass {
  strokes: Stroke[] = [];
  /** The cells at which a line begins, with the places that its sum starts from. */
  seeds: { readonly cell: number; readonly stretches: readonly Stretch[] }[] = [];
  /** Where among its running sums the diagonal's cell 0 would be or, if it has none, the number of its rolls, negated. */
  firstSum: number;
  readonly sums: number;

  constructor(
    private readonly plan: Plan,
    private readonly spread: Spread,
    private readonly run: Run,
    readonly weight: number,
  ) {
    this.sums = sumsOf(plan, run);
    this.firstSum = -run.count;
  }

  /** `lowest` is the first cell that this thread solves on any diagonal. */
  turnTo(diagonal: number, { from, to }: Cells, lowest: number): void {
    const { plan, spread, run } = this;
    const span = ((run.count - 1) * run.stride) | 0;
    const gap = this.sums > 0 ? Math.abs(run.stride) : 0;

    this.strokes = [];
    for (let cell = from; cell < to;) {
      const entering = trace(plan, spread, run, Math.max(0, span), cell + 1, diagonal + 1 - cell, 1, -1);
      const leaving =
        run.count > 1
          ? trace(plan, spread, run, Math.min(0, span) - gap, cell + 1, diagonal + 1 - cell, 1, -1)
          : entering;
      const end = Math.min(to, cell + Math.min(entering.length, leaving.length));
      // Where the two cancel, the row of zeros is quicker to read.
      const zeros = gap > 0 &&
        isSame(entering, leaving) && { mask: 0, start: endOf(plan), step: 1, length: end - cell };
      this.strokes.push({ from: cell, to: end, entering: zeros || entering, leaving: zeros || leaving });
      cell = end;
    }
    if (gap === 0) return;

    const isFirst = run.changes[0]?.side === 0;
    this.firstSum = isFirst
      ? (diagonal % gap) * plan.columns + plan.columns - 1 - diagonal
      : (diagonal % gap) * plan.rows;
    this.seeds = [];
    for (let back = 0; back < gap; back++) {
      const cell = isFirst ? lowest + back : diagonal - back;
      if (cell < from || cell >= to) continue;
      const stretches = traceRolls(
        plan,
        spread,
        run,
        cell + 1 - (isFirst ? gap : 0),
        diagonal + 1 - cell - (isFirst ? 0 : gap),
      );
      this.seeds.push({ cell, stretches });
    }
  }
}
