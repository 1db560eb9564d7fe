import { failure, success, type Result } from '../basics/result';
import { chanceFor, type Side } from '../basics/sides';
import { openingOdds } from '../games/any-game';
import type { Matchup } from '../games/table';
import { TableMemory } from '../odds/memory';
import type { Opening } from '../odds/odds';
import { knobsOf } from './knobs';

export interface Balance {
  readonly hp: number;
  /** The value found for the number that was turned. */
  readonly value: number;
  /** The first fighter's chance, whichever fighter was balanced. */
  readonly win: number;
  readonly exact: boolean;
  readonly margin?: number;
  /** Within 5 points of the target. */
  readonly fair: boolean;
}

const TIE = 1e-8;
/** A number with no more values than this has them all tried. */
const FEW_VALUES = 10;

const isNear = (win: number, target: number): boolean => Math.abs(win - target) <= 0.05 + TIE;

export const isFair = (win: number): boolean => isNear(win, 0.5);

/** Narrows a value where `holds` is false and one where it is true down to neighbours, in either order. */
function bisect(outside: number, inside: number, holds: (value: number) => boolean): number {
  while (Math.abs(inside - outside) > 1) {
    const middle = Math.floor((outside + inside) / 2);
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}

export interface Aim {
  /** The first fighter's chance. */
  readonly target?: number | undefined;
  /** The id of the knob to turn. It is the health, if none is given. */
  readonly by?: string | undefined;
  readonly tables?: TableMemory;
}

/** The value of one of a fighter's numbers that brings the chance closest to the target. Each try is a solve of its own. */
export function balance(
  matchup: Matchup,
  side: Side,
  onTry?: (value: number) => void,
  { target = 0.5, by = 'health', tables = new TableMemory() }: Aim = {},
): Result<Balance> {
  const knob = knobsOf(matchup, side).find(({ id }) => id === by);
  if (!knob) return failure('That fighter has no such number.');
  const { value: present, bounds, sign } = knob;
  const tried = new Map<number, Result<Opening>>();
  function openingAt(value: number): Result<Opening> {
    if (!tried.has(value)) onTry?.(value);
    const turned = tried.has(value) ? undefined : knob?.turnedTo(value);
    const opening =
      tried.get(value) ?? (turned ? openingOdds(turned, { tables }) : failure('It is not legal.'));
    tried.set(value, opening);
    return opening;
  }
  const leadAt = (value: number): number => {
    const opening = openingAt(value);
    return opening.ok ? chanceFor(side, opening.value.win) - chanceFor(side, target) : NaN;
  };
  const start = openingAt(present);
  if (!start.ok) return start;

  // A value with no odds counts as past the target, which keeps the search short of it.
  const isPast = (value: number): boolean => !(leadAt(value) * leadAt(present) > 0);
  const goesUp = sign * leadAt(present) <= 0;
  if (bounds[1] - bounds[0] <= FEW_VALUES)
    for (let value = bounds[0]; value <= bounds[1]; value++) leadAt(value);
  if ((!goesUp || sign === 0) && isPast(bounds[0])) bisect(present, bounds[0], isPast);
  // Doubling from the present value, rather than halving from the limit, keeps the solves small.
  for (let low = present; goesUp && low < bounds[1] && !isPast(low);) {
    const high = Math.min(bounds[1], Math.max(1, 2 * low));
    low = isPast(high) ? bisect(low, high, isPast) : high;
  }

  // A run of values can be equally close; the one nearest the present value wins.
  const misses = [...tried.keys()].map((value) => Math.abs(leadAt(value)));
  const closest = Math.min(...misses.filter((miss) => !Number.isNaN(miss)));
  const isClosest = (value: number): boolean => Math.abs(leadAt(value)) <= closest + TIE;
  const [found = present] = [...tried.keys()]
    .filter(isClosest)
    .sort((a, b) => Math.abs(a - present) - Math.abs(b - present));
  const nearer = found + Math.sign(present - found);
  const value = found !== present && isClosest(nearer) ? bisect(present, nearer, isClosest) : found;

  const opening = openingAt(value);
  if (!opening.ok) return opening;
  const { win, exact, margin } = opening.value;
  const hp = by === 'health' ? value : matchup.fighters[side].hp;
  return success({
    hp,
    value,
    win,
    exact,
    ...(margin !== undefined && { margin }),
    fair: isNear(win, target),
  });
}
