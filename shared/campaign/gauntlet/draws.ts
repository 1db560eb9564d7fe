import { seededDice } from '../../battle/dice';
import { itemAt } from '../../basics/item-at';

/** Seeded choices. */
export interface Draws {
  readonly between: (min: number, max: number) => number;
  readonly oneOf: <T extends object | string>(items: readonly T[]) => T;
}

export function drawsFrom(seed: number): Draws {
  const dice = seededDice(seed);
  const between = (min: number, max: number): number => dice.roll({ min, max });
  return { between, oneOf: (items) => itemAt(items, between(0, items.length - 1)) };
}
