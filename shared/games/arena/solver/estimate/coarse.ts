/** An arena on a coarser grid, where one cell stands for several healths and every amount keeps its mean. */

import { forBoth, type Pair } from '../../../../basics/sides';
import type { HealthChange, RollGroup } from '../modes/graph';

export interface Coarsening {
  /** How many healths a cell stands for, and how many cells each fighter has. */
  readonly steps: Pair<number>;
  readonly size: Pair<number>;
}

/** Where a health lies on the grid. Cell 1 holds the healths from 1 up to the step, and a whole number is a cell's middle. */
export const cellOf = (health: number, step: number): number => (health - 0.5) / step + 0.5;

/** The finest grid of about so many cells. Each fighter gets as many, unless one has less health than that. */
export function coarseningFor(full: Pair<number>, cells: number): Coarsening {
  const sizeAt = (health: number, step: number): number => Math.ceil(cellOf(health, step));
  const stepFor = (health: number, most: number): number => Math.ceil(health / Math.max(2, Math.floor(most)));
  const lesser = full[0] <= full[1] ? 0 : 1;
  const narrow = stepFor(full[lesser], Math.sqrt(cells));
  const steps = forBoth((side) =>
    side === lesser ? narrow : stepFor(full[side], cells / sizeAt(full[lesser], narrow)),
  );
  return { steps, size: forBoth((side) => sizeAt(full[side], steps[side])) };
}

/** The whole numbers on either side of a value, with the shares that give it as their mean. */
const neighboursOf = (value: number): { whole: number; share: number }[] =>
  [
    { whole: Math.floor(value), share: 1 - value + Math.floor(value) },
    { whole: Math.floor(value) + 1, share: value - Math.floor(value) },
  ].filter(({ share }) => share > 1e-9);

/** Rolls that differ only in the size of their first change. */
interface Spread {
  readonly first: HealthChange;
  readonly others: readonly HealthChange[];
  /** Their chance, and the sums for the mean and the variance of that size, in cells. */
  chance: number;
  sum: number;
  squares: number;
}

function spreadsOf(rolls: readonly RollGroup[], steps: Pair<number>): Spread[] {
  const spreads = new Map<string, Spread>();
  for (const { changes, chance } of rolls) {
    const [first = { side: 0, by: 0 }, ...rest] = changes;
    const size = Math.abs(first.by) / steps[first.side];
    let ways = [{ others: new Array<HealthChange>(), chance }];
    for (const { side, by } of rest)
      ways = ways.flatMap((way) =>
        neighboursOf(by / steps[side]).map(({ whole, share }) => ({
          others: whole === 0 ? way.others : [...way.others, { side, by: whole }],
          chance: way.chance * share,
        })),
      );
    for (const way of ways) {
      const key = JSON.stringify([first.side, Math.sign(first.by), way.others]);
      const spread = spreads.get(key) ?? { first, others: way.others, chance: 0, sum: 0, squares: 0 };
      spreads.set(key, spread);
      spread.chance += way.chance;
      spread.sum += way.chance * size;
      spread.squares += way.chance * size * size;
    }
  }
  return [...spreads.values()];
}

/** Two ranges, one a cell beyond the other, that together have a spread's mean and nearly its variance. */
function groupsOf({ first, others, chance, sum, squares }: Spread): RollGroup[] {
  const mean = sum / chance;
  // A range of n has the variance (n² − 1) / 12, and the choice between the two adds 2 / 12 on average.
  const fitting = Math.round(Math.sqrt(Math.max(1, 12 * (squares / chance - mean * mean) - 1)));
  const count = Math.min(fitting, Math.floor(2 * mean + 1));
  const sign = Math.sign(first.by);
  return neighboursOf(mean - (count - 1) / 2).flatMap(({ whole, share }) => {
    const each = (chance * share) / count;
    const least = Math.max(1, whole);
    const changes = [{ side: first.side, by: sign * least }, ...others];
    return [
      { changes: others, count: Number(whole === 0), stride: 0, chance: each },
      { changes, count: whole + count - least, stride: sign, chance: each },
    ].filter((group) => group.count > 0);
  });
}

/** `rolls` are one case's, each a group by itself. */
export const coarseGroups = (rolls: readonly RollGroup[], steps: Pair<number>): RollGroup[] =>
  spreadsOf(rolls, steps).flatMap(groupsOf);
