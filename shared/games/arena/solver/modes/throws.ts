/** The ways in which a move's amounts can be rolled. */

import { allWaysOf, waysOf, type Amount } from '../../rules/amount';

/** A roll for each hit of a move. It stands for all the `ways` of rolling the same total damage. */
export interface Throw {
  readonly amounts: readonly number[];
  readonly ways: number;
}

export interface Rolling {
  readonly amount: Amount;
  readonly hits: number;
  /** What one hit deals at a roll. */
  readonly damageAt: (roll: number) => number;
}

export const allThrowsOf = ({ amount, hits }: Rolling): number => allWaysOf(amount) ** hits;

/** Adding up several hits costs the square of their range. */
export const isTooWide = (
  { min = 0, max = 0, hits = 1 }: Partial<Amount> & { hits?: number },
  mostRolls = Infinity,
): boolean => max - min > (hits > 1 ? 300 : mostRolls);

function* singleThrows(amount: Amount): Generator<Throw> {
  const table = waysOf(amount);
  for (let roll = amount.min; roll <= amount.max; roll++)
    yield { amounts: [roll], ways: table?.[roll - amount.min] ?? 1 };
}

/** Cuts the throws into `most` equally likely slices, and keeps the middle one of each. */
function* thinned(throws: Iterable<Throw>, allWays: number, most: number): Generator<Throw> {
  let passed = 0;
  let slices = 0;
  for (const { amounts, ways } of throws) {
    const reached = Math.round(((passed += ways) / allWays) * most);
    if (reached > slices) yield { amounts, ways: ((reached - slices) * allWays) / most };
    slices = reached;
  }
}

/** A move's throws, from the least damage up. With `most`, a wide amount is cut down to that many throws, which keep its mean and spread closely. */
export function throwsOf({ amount, hits, damageAt }: Rolling, most = Infinity): Iterable<Throw> {
  const allWays = allWaysOf(amount);
  const single =
    amount.max - amount.min < most ? singleThrows(amount) : thinned(singleThrows(amount), allWays, most);
  if (hits === 1) return single;

  const hit = [...single].map(({ amounts: [roll = 0], ways }) => ({ roll, ways, damage: damageAt(roll) }));
  const damageOf = new Map(hit.map(({ roll, damage }) => [roll, damage]));
  let throws: Throw[] = [{ amounts: [], ways: 1 }];
  for (let count = 1; count <= hits; count++) {
    const byTotal = new Map<number, { amounts: number[]; ways: number }>();
    for (const { amounts, ways } of throws) {
      const total = amounts.reduce((sum, roll) => sum + (damageOf.get(roll) ?? 0), 0);
      for (const each of hit) {
        const known = byTotal.get(total + each.damage);
        if (known) known.ways += ways * each.ways;
        else byTotal.set(total + each.damage, { amounts: [...amounts, each.roll], ways: ways * each.ways });
      }
    }
    throws = [...byTotal].sort(([a], [b]) => a - b).map(([, each]) => each);
    if (throws.length > most) throws = [...thinned(throws, allWays ** count, most)];
  }
  return throws;
}
