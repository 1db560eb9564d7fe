/** Where a run's changes of health lead in the table. */

import { endOf, type Plan, type Run, type Spread } from './plan';

/** Places in the table that follow each other at even steps. */
export interface Stretch {
  /** −1 if `start` is counted from the next mode's grid, and 0 if the battle is over and it is counted from the table's. */
  readonly mask: number;
  readonly start: number;
  readonly step: number;
  readonly length: number;
}

export const placeIn = ({ mask, start }: Stretch, grid: number): number => ((grid & mask) + start) | 0;

const ENDLESS = 2 ** 30 - 1;

/** For how many steps a value stays above 0, or stays at or below it. */
const steadyFor = (value: number, slope: number): number =>
  value > 0
    ? slope < 0
      ? Math.ceil(value / -slope)
      : ENDLESS
    : slope > 0
      ? Math.floor((0 - value) / slope) + 1
      : ENDLESS;

/**
 * Follows a run's changes from one pair of healths, with `extra` added to the first change. It also finds how far
 * the same holds for a line of such pairs, whose healths grow by the two slopes: until a fighter falls who did
 * not, or reaches full health, or the grid wraps round.
 */
// prettier-ignore
export function trace(plan: Plan, { nextMover }: Spread, { changes }: Run, extra: number, first: number, second: number, firstSlope: number, secondSlope: number): Stretch {
  const { rows, columns } = plan;
  let length = ENDLESS;
  for (const { side, by } of changes) {
    const full = side === 0 ? rows : columns;
    let health = (side === 0 ? first : second) + by + extra;
    let slope = side === 0 ? firstSlope : secondSlope;
    extra = 0;
    length = Math.min(length, steadyFor(health, slope));
    if (health <= 0) return { mask: 0, start: endOf(plan) + (side === nextMover ? rows : 0), step: 0, length: length | 0 };
    length = Math.min(length, steadyFor(health - full, slope));
    if (health > full) { health = full; slope = 0; }
    if (side === 0) { first = health; firstSlope = slope; } else { second = health; secondSlope = slope; }
  }
  const row = (first + second - 2) % columns;
  const rowSlope = firstSlope + secondSlope;
  length = Math.min(length, steadyFor(row + 1, rowSlope), steadyFor(columns - row, 0 - rowSlope));
  return { mask: -1, start: (row * rows + first - 1) | 0, step: (rowSlope * rows + firstSlope) | 0, length: length | 0 };
}

/** Where all of a run's rolls lead from one pair of healths. */
export function traceRolls(plan: Plan, spread: Spread, run: Run, first: number, second: number): Stretch[] {
  const isFirst = run.changes[0]?.side === 0;
  const stretches: Stretch[] = [];
  for (let roll = 0; roll < run.count;) {
    const { mask, start, step, length } = trace(
      plan,
      spread,
      run,
      (roll * run.stride) | 0,
      first,
      second,
      isFirst ? run.stride : 0,
      isFirst ? 0 : run.stride,
    );
    stretches.push({ mask, start, step, length: Math.min(length, run.count - roll) });
    roll += length;
  }
  return stretches;
}
