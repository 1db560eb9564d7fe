/** What a blow or a heal rolls: a range, or dice. */

import type { Range } from '../../../battle/dice';

export interface Amount extends Range {
  /** The dice that are rolled. A bonus, such as the 1 of 2d6+1, is part of `min` and `max`. */
  readonly dice?: { readonly count: number; readonly sides: number };
}

export const DICE = /^(\d{0,7}) ?d ?(\d{1,7})(?: ?([-+−–]) ?(\d{1,7}))?$/i;
export const RANGE = /^(\S{1,20}?)( ?(?:[-–—]|\.\.| to ) ?)(\S{1,20})$/i;

/** The two ends of an amount as typed. Dice or a lone number stand for both. */
export function endsOf(text: string): { min: string; max: string } {
  const { 1: min = text, 3: max = text } =
    (!/^\d*\s*d\s*\d/i.test(text.trim()) && RANGE.exec(text.trim())) || [];
  return { min, max };
}

export const diceOf = (count: number, sides: number, bonus = 0): Amount => ({
  min: count + bonus,
  max: count * sides + bonus,
  dice: { count, sides },
});

export function writeAmount({ min, max, dice }: Amount): string {
  if (!dice) return min === max ? `${min}` : `${min}-${max}`;
  const bonus = min - dice.count;
  return `${dice.count}d${dice.sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

/** In how many ways each total can come about, from the least up. Every total of a range, or of one die, has one. */
export function waysOf({ dice }: Amount): number[] | undefined {
  if (!dice || dice.count === 1) return undefined;
  let ways = [1];
  for (let rolled = 0; rolled < dice.count; rolled++) {
    const fewer = ways;
    ways = Array.from({ length: fewer.length + dice.sides - 1 }, (_, total) =>
      fewer.slice(Math.max(0, total - dice.sides + 1), total + 1).reduce((sum, each) => sum + each),
    );
  }
  return ways;
}

export const allWaysOf = ({ min, max, dice }: Amount): number =>
  dice ? dice.sides ** dice.count : max - min + 1;
