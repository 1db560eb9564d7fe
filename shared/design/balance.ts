import { success, type Result } from '../basics/result';
import { chanceFor, type Side } from '../basics/sides';
import { LIMITS } from '../basics/limits';
import { openingOdds } from '../games/any-game';
import type { Matchup } from '../games/table';
import { TableMemory } from '../odds/memory';
import { withHealth, type Opening } from '../odds/odds';

export interface Balance {
  readonly hp: number;
  /** The first fighter's chance, whichever fighter was balanced. */
  readonly win: number;
  readonly exact: boolean;
  readonly margin?: number;
  /** Within 5 points of the target. */
  readonly fair: boolean;
}

const TIE = 1e-8;

const isNear = (win: number, target: number): boolean => Math.abs(win - target) <= 0.05 + TIE;

export const isFair = (win: number): boolean => isNear(win, 0.5);

/** Narrows a health where `holds` is false and one where it is true down to neighbours, in either order. */
function bisect(
  outside: number,
  inside: number,
  holds: (hp: number) => boolean,
): [outside: number, inside: number] {
  while (Math.abs(inside - outside) > 1) {
    const middle = Math.floor((outside + inside) / 2);
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return [outside, inside];
}

/**
 * The starting health that brings the first fighter's chance closest to the target. More health never hurts, so this is a bisection;
 * and the starting health is also the cap on healing, so every step is a solve of its own.
 */
export function balance(
  matchup: Matchup,
  side: Side,
  onTry?: (hp: number) => void,
  { target = 0.5, tables = new TableMemory() }: { target?: number | undefined; tables?: TableMemory } = {},
): Result<Balance> {
  const tried = new Map<number, Result<Opening>>();
  const openingAt = (hp: number): Result<Opening> => {
    if (!tried.has(hp)) onTry?.(hp);
    const opening = tried.get(hp) ?? openingOdds(withHealth(matchup, side, hp), { tables });
    tried.set(hp, opening);
    return opening;
  };
  // A health too large to have odds counts as far ahead, which keeps the search below it.
  const edgeAt = (hp: number): number => {
    const opening = openingAt(hp);
    return opening.ok ? chanceFor(side, opening.value.win) - chanceFor(side, target) : Infinity;
  };
  const isAhead = (hp: number): boolean => edgeAt(hp) >= 0;

  const present = matchup.fighters[side].hp;
  const start = openingAt(present);
  if (!start.ok) return start;

  // Doubling from the present health, rather than halving from the limit, keeps the solves small.
  let high = present;
  let low = 0;
  for (; !isAhead(high) && high < LIMITS.number; high = Math.min(high * 2, LIMITS.number)) low = high;
  const neighbours = isAhead(high) ? bisect(low, high, isAhead).filter((hp) => hp > 0) : [high];

  // A run of healths can be equally close; the one nearest the present health wins.
  const closest = Math.min(...neighbours.map((hp) => Math.abs(edgeAt(hp))));
  const isClosest = (hp: number): boolean => Math.abs(edgeAt(hp)) <= closest + TIE;
  const found = neighbours.find(isClosest) ?? present;
  const nearer = found + Math.sign(present - found);
  let hp = found;
  if (isClosest(present)) hp = present;
  else if (isClosest(nearer)) hp = bisect(present, nearer, isClosest)[1];

  const opening = openingAt(hp);
  if (!opening.ok) return opening;
  const { win, exact, margin } = opening.value;
  return success({ hp, win, exact, ...(margin !== undefined && { margin }), fair: isNear(win, target) });
}
