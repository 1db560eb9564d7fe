/**
 * Solves one layer, for some of the first fighter's healths, a diagonal at a time from the lowest. Every outcome
 * lies in an earlier layer, on a lower diagonal, or at the same healths in an earlier mode. Only in a knot may it
 * be a later mode, and there the steps are taken again until nothing changes.
 */

import { CERTAIN } from '../../../odds/table';
import type { Paint } from './paint';
import type { Cells } from './pass';
import type { Layer, Plan } from './plan';
import { Script, type Member, type Step } from './script';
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

/** Gives about how much the last step changed the table. */
function take({ table, lines, paint }: Bench, steps: readonly Step[], row: number, inHand: number): number {
  let change = 0;
  for (const step of steps) {
    const { passes, grid } = step;
    let { left, sums } = step;
    for (let at = 0; at < passes.length; at++) {
      const pass = passes[at]!;
      const isLast = at === passes.length - 1;
      const rival = isLast ? step.rival + (row & step.rivalMask) : -1;
      const out = isLast ? step.out + (row & step.outMask) : inHand;
      const sum = (pass.sums > 0 ? sums : 0) + pass.firstSum;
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

function settleKnot(bench: Bench, knot: readonly Member[], row: number, inHand: number): void {
  for (const member of knot) member.changedAt = member.solvedAt = 0;
  for (let time = 0, isRestless = true; isRestless;) {
    isRestless = false;
    for (const member of knot) {
      let latest = 0;
      for (const other of member.reads) latest = Math.max(latest, knot[other]!.changedAt);
      if (latest < member.solvedAt) continue;
      member.solvedAt = ++time;
      if (take(bench, member.steps, row, inHand) < SETTLED) continue;
      member.changedAt = time;
      isRestless = true;
    }
  }
}

/** Gives the function that solves each diagonal in turn. */
export function stripOf(plan: Plan, bench: Bench, layer: Layer, strip: Cells): (diagonal: number) => void {
  const { rows, columns } = plan;
  const script = new Script(plan, layer, bench.start);
  const passes = [...script.passes.values()].flat();
  const inHand = bench.start + rows;
  // Truncating from here rounds.
  bench.lines.fill(CERTAIN + 0.5, bench.start, inHand);
  return (diagonal) => {
    const cells = {
      from: Math.max(strip.from, diagonal - columns + 1),
      to: Math.min(strip.to, diagonal + 1),
    };
    if (cells.from >= cells.to) return;
    for (const pass of passes) pass.turnTo(diagonal, cells, strip.from);
    const row = (diagonal % columns) * rows;
    for (const { steps, knot } of script.acts) {
      take(bench, steps, row, inHand);
      settleKnot(bench, knot, row, inHand);
    }
  };
}
