/**
 * Solves an arena exactly. Every move lowers the uses left, or else the total health, or else the total energy,
 * so one sweep in that order solves each position after all that it leads to.
 *
 * With W the chance of the fighter who has just moved, and h the health that a move changes:
 *
 *   W = 1 − max over moves of (hit × mean over rolls d of W'(h ∓ d) + miss × W''(h))
 *
 * From one h to the next, one term enters that mean and one leaves, so each line of a grid keeps a running sum.
 * Past the grid's edge a blow has ended the battle, and a heal has reached full health: both are a line of values
 * kept after the table itself, so the inner loops never test a bound.
 */

import { CERTAIN, type SolveOptions, type Table } from '../../../odds/table';
import type { Arena } from '../scenario';
import { cellOf, layoutOf, type Layout } from './layout';
import { stepsIn, stepsOf, type Step } from './steps';

/*
 * The three loops below are the whole cost. Their offsets are forced to 32 bits, which spares the compiler a
 * check on each, and `lesser` has no branch to guess wrong.
 */

const lesser = (a: number, b: number): number => (b + ((a - b) & ((a - b) >> 31))) | 0;

// prettier-ignore
function slide(table: Int32Array, sums: Float64Array, line: number, entering: number, leaving: number, out: number, share: number, from: number, to: number): void {
  // Truncating from here rounds.
  const top = CERTAIN + 0.5;
  for (let i = from | 0; i < to; i = (i + 1) | 0) {
    const sum = (sums[(line + i) | 0]! += (table[(entering + i) | 0]! - table[(leaving + i) | 0]!) | 0);
    table[(out + i) | 0] = lesser((top - sum * share) | 0, table[(out + i) | 0]!);
  }
}

// prettier-ignore
function slideOrMiss(table: Int32Array, sums: Float64Array, line: number, entering: number, leaving: number, out: number, share: number, missed: number, miss: number, from: number, to: number): void {
  const top = CERTAIN + 0.5;
  for (let i = from | 0; i < to; i = (i + 1) | 0) {
    const sum = (sums[(line + i) | 0]! += (table[(entering + i) | 0]! - table[(leaving + i) | 0]!) | 0);
    table[(out + i) | 0] = lesser((top - sum * share - table[(missed + i) | 0]! * miss) | 0, table[(out + i) | 0]!);
  }
}

function handOver(table: Int32Array, next: number, out: number, from: number, to: number): void {
  const top = CERTAIN | 0;
  for (let i = from | 0; i < to; i = (i + 1) | 0)
    table[(out + i) | 0] = lesser((top - table[(next + i) | 0]!) | 0, table[(out + i) | 0]!);
}

/** A step in one layer, with its running sums. All places are offsets in the table. */
class Pass {
  private readonly out: number = 0;
  private readonly landed: number = 0;
  private readonly missed: number = 0;
  /** How far below the present health the terms that enter and leave the sum lie. */
  private readonly near: number = 0;
  private readonly far: number = 0;
  private readonly share: number = 0;
  private readonly miss: number = 0;
  private readonly edge: number = 0;

  constructor(
    private readonly table: Int32Array,
    private readonly layout: Layout,
    private readonly step: Step,
    layer: number,
    private readonly sums: Float64Array,
  ) {
    const { rows, columns, states, positions } = layout;
    const { move, target, mover } = step;
    const gridAt = (state: number): number => ((layer * states + state) * rows * columns) | 0;
    this.out = gridAt(step.state);
    this.landed = gridAt(step.landed);
    this.missed = gridAt(step.missed);
    if (move.kind === 'parry') return;

    const outcomes = move.max - move.min + 1;
    const isHeal = move.kind === 'heal';
    const hit = move.kind === 'damage' ? move.chance / 100 : 1;
    this.near = isHeal ? -move.min : move.min;
    this.far = isHeal ? -move.max - 1 : move.max + 1;
    this.share = hit / outcomes;
    this.miss = 1 - hit;
    this.edge = positions + Math.max(rows, columns) * (isHeal ? 2 : target === mover ? 0 : 1);
    for (let line = 0; line < (target === 0 ? columns : rows); line++) {
      if (isHeal)
        table[this.edge + line] =
          table[
            this.landed +
              (target === 0 ? cellOf(layout, rows, columns - line) : cellOf(layout, line + 1, columns))
          ]!;
      sums[line] = outcomes * table[this.edge + line]!;
    }
  }

  /** Cell i of a diagonal is where the first fighter has health i + 1. */
  solve(diagonal: number): void {
    const { table, sums, near, far, step } = this;
    const { rows, columns } = this.layout;
    const row = (diagonal % columns) * rows;
    const out = this.out + row;
    const last = Math.min(rows, diagonal + 1);
    let from = Math.max(0, diagonal - columns + 1);
    if (step.move.kind === 'parry') {
      handOver(table, this.landed + row, out, from, last);
      return;
    }

    // Each term lies in the grid for a run of `length` cells, and past its edge for the rest.
    const isFirst = step.target === 0;
    const line = isFirst ? columns - 1 - diagonal : 0;
    const length = isFirst ? rows : columns;
    const nearStart = isFirst ? near : diagonal - near - columns + 1;
    const farStart = isFirst ? far : diagonal - far - columns + 1;
    const nearRow = this.landed + (Math.max(0, diagonal - near) % columns) * rows - (isFirst ? near : 0);
    const farRow = this.landed + (Math.max(0, diagonal - far) % columns) * rows - (isFirst ? far : 0);
    while (from < last) {
      const to = Math.min(
        last,
        nextBound(from, nearStart, nearStart + length),
        nextBound(from, farStart, farStart + length),
      );
      const entering = from >= nearStart && from < nearStart + length ? nearRow : this.edge + line;
      const leaving = from >= farStart && from < farStart + length ? farRow : this.edge + line;
      if (this.miss > 0)
        slideOrMiss(
          table,
          sums,
          line,
          entering,
          leaving,
          out,
          this.share,
          this.missed + row,
          this.miss,
          from,
          to,
        );
      else slide(table, sums, line, entering, leaving, out, this.share, from, to);
      from = to;
    }
  }
}

const nextBound = (at: number, start: number, end: number): number =>
  at < start ? start : at < end ? end : 2 ** 30 - 1;

/** `isAllowed` solves for fighters who go without some of their moves. */
export function sweep(
  arena: Arena,
  { onProgress, allocate }: SolveOptions = {},
  isAllowed: (step: Step) => boolean = () => true,
): Table {
  const layout = layoutOf(arena);
  const { rows, columns, states, layers, positions } = layout;
  const longest = Math.max(rows, columns);
  const diagonals = rows + columns - 1;
  const table = allocate?.(positions + 3 * longest) ?? new Int32Array(positions + 3 * longest);
  table.fill(CERTAIN, positions + longest, positions + 2 * longest);

  const all = stepsOf(arena, layout).flat().filter(isAllowed);
  const forHeals = new Float64Array(longest);
  const sums = new Map(
    all
      .filter(({ move }) => move.kind === 'damage')
      .map(({ state, index, target }) => [
        state * 8 + index,
        new Float64Array(target === 0 ? columns : rows),
      ]),
  );

  for (let layer = 0; layer < layers; layer++) {
    table.fill(CERTAIN, layer * states * rows * columns, (layer + 1) * states * rows * columns);
    const passes: Pass[] = [];
    for (const step of stepsIn(layout, layer, all)) {
      const pass = new Pass(table, layout, step, layer, sums.get(step.state * 8 + step.index) ?? forHeals);
      // A heal leads to an earlier layer, and its sums start from full health.
      if (step.move.kind === 'heal')
        for (let diagonal = diagonals - 1; diagonal >= 0; diagonal--) pass.solve(diagonal);
      else passes.push(pass);
    }
    for (let diagonal = 0; diagonal < diagonals; diagonal++) for (const pass of passes) pass.solve(diagonal);
    if (layer % Math.ceil(layers / 50) === 0) onProgress?.((layer + 1) / layers);
  }
  return { rows, columns, chances: table };
}
