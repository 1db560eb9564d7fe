/** An arena on a coarser grid, where one cell stands for several healths and every amount keeps its mean. */

import { foeOf, forBoth, type Pair } from '../../../../basics/sides';
import { isManaFinite, poolSizeOf, regenOf } from '../../rules/traits';
import type { Arena } from '../../rules/scenario';
import { cellOf, type GridScale } from '../exact/grid-table';
import type { HealthChange, RollGroup } from '../modes/graph';

/** The finest grid of about so many cells. Each fighter gets as many, unless one has less health than that. */
export function coarseningFor(full: Pair<number>, cells: number): GridScale {
  const sizeAt = (health: number, step: number): number => Math.ceil(cellOf(health, step));
  const stepFor = (health: number, most: number): number => Math.ceil(health / Math.max(2, Math.floor(most)));
  const lesser = full[0] <= full[1] ? 0 : 1;
  const narrow = stepFor(full[lesser], Math.sqrt(cells));
  const steps = forBoth((side) =>
    side === lesser ? narrow : stepFor(full[side], cells / sizeAt(full[lesser], narrow)),
  );
  return { steps, size: forBoth((side) => sizeAt(full[side], steps[side])) };
}

const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));

/** The steps that keep each pool to about so many levels. A pool that takes few more values than that keeps them all. */
export const poolStepsFor = ({ fighters }: Arena, levels: number): Pair<number> =>
  forBoth((side) => {
    const fighter = fighters[side];
    const size = poolSizeOf(fighter);
    const drains = fighters[foeOf(side)].moves.map((move) => (move.kind === 'damage' ? move.drain : 0));
    const grain = [...fighter.moves.map(({ cost }) => cost), ...drains].reduce(divisorOf, regenOf(fighter));
    // Where mana alone limits a heal, each one must cost at least a level, or the coarse battle might never end.
    const healing = fighter.moves.filter(
      (move) => isManaFinite(fighter) && move.uses === null && (move.kind === 'heal' || move.lifesteal),
    );
    const step = size / Math.max(levels, ...healing.map(({ cost }) => Math.ceil(size / cost)));
    return fighter.mana && grain > 0 && step > 1.5 * grain ? step : 1;
  });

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
  /** The rolls' total chance, and the sums for the mean and the variance of that size, in cells. */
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
