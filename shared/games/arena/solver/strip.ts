/**
 * Solves one layer, for some of the first fighter's healths, a diagonal at a time from the lowest. Every outcome
 * lies in an earlier layer, on a lower diagonal, or at the same healths in an earlier mode. Only in a knot may it
 * be a later mode, and there the steps are taken again until nothing changes.
 */

import { CERTAIN } from '../../../odds/table';
import { WATCHED, type Paint } from './paint';
import type { Cells, Pass } from './pass';
import type { Layer, Plan } from './plan';
import { Script, STEP_LENGTH, type Member, type Steps } from './script';
import { placeIn, type Stretch } from './trace';

/** A change below this, out of CERTAIN, is too small to pass round a knot again. */
const SETTLED = 8;

/** What one thread works with. Its own part of the memory begins at `lines[start]`. */
export interface Bench {
  readonly table: Int32Array;
  readonly lines: Float64Array;
  readonly start: number;
  readonly paint: Paint;
}

function sumOver(table: Int32Array, stretches: readonly Stretch[], grid: number): number {
  let sum = 0;
  for (const stretch of stretches) {
    const start = placeIn(stretch, grid);
    if (stretch.step === 0) sum += stretch.length * table[start]!;
    else for (let at = 0; at < stretch.length; at++) sum += table[start + at * stretch.step]!;
  }
  return sum;
}

export class Strip {
  private readonly script: Script;
  private readonly passes: readonly Pass[];
  private readonly inHand: number;
  /** Where the diagonal lies in each grid. */
  private row = 0;

  constructor(
    private readonly plan: Plan,
    private readonly bench: Bench,
    layer: Layer,
    private readonly cells: Cells,
  ) {
    this.script = new Script(plan, layer, bench.table, bench.start);
    this.passes = this.script.passes.flatMap((each) => each ?? []);
    this.inHand = bench.start + plan.rows;
    // Truncating from here rounds.
    bench.lines.fill(CERTAIN + 0.5, bench.start, this.inHand);
  }

  /** Each diagonal must follow the one before. */
  solve(diagonal: number): void {
    const { rows, columns } = this.plan;
    const from = Math.max(this.cells.from, diagonal - columns + 1);
    const to = Math.min(this.cells.to, diagonal + 1);
    if (from >= to) return;
    for (const pass of this.passes) pass.turnTo(diagonal, { from, to }, this.cells.from);
    this.row = (diagonal % columns) * rows;
    for (const act of this.script.acts) {
      this.take(act, false);
      this.settle(act.knot);
    }
  }

  /** In a knot, it gives about how much the last step changed the table. */
  private take(steps: Steps, isKnot: boolean): number {
    const { row, inHand, script } = this;
    const { table, lines, paint } = this.bench;
    let change = 0;
    for (let step = steps.from; step < steps.to; step += STEP_LENGTH) {
      const passes = script.passes[table[step]!]!;
      const grid = table[step + 1]!;
      let sums = table[step + 2]!;
      let left = table[step + 3]!;
      for (let at = 0; at < passes.length; at++) {
        const pass = passes[at]!;
        const isLast = at === passes.length - 1;
        const rival = isLast ? table[step + 4]! + (row & table[step + 5]!) : -1;
        const out = isLast ? table[step + 6]! + (row & table[step + 7]!) : inHand;
        const sum = isKnot ? WATCHED : (pass.sums > 0 ? sums : 0) + pass.firstSum;
        for (const { cell, stretches } of pass.seeds) lines[sum + cell] = sumOver(table, stretches, grid);
        // The end of a battle fills a whole row, which is quicker to read than one place over and over.
        for (const { from, to, entering, leaving } of pass.strokes)
          // prettier-ignore
          change = paint(left, rival, out, pass.weight, sum, placeIn(entering, grid), entering.mask ? entering.step : 1, placeIn(leaving, grid), leaving.mask ? leaving.step : 1, from, to);
        left = inHand;
        sums += pass.sums;
      }
    }
    return change;
  }

  private settle(knot: readonly Member[]): void {
    for (const member of knot) member.changedAt = member.solvedAt = 0;
    for (let time = 0, isRestless = true; isRestless;) {
      isRestless = false;
      for (const member of knot) {
        let latest = 0;
        for (const other of member.reads) latest = Math.max(latest, knot[other]!.changedAt);
        if (latest < member.solvedAt) continue;
        member.solvedAt = ++time;
        if (this.take(member, true) < SETTLED) continue;
        member.changedAt = time;
        isRestless = true;
      }
    }
  }
}
