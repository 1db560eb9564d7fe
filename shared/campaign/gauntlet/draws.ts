import { hashedFraction, seededDice } from '../../battle/dice';
import { itemAt } from '../../basics/item-at';

/** Random choices that follow from a seed, so that a run can be repeated. */
export interface Draws {
  readonly between: (min: number, max: number) => number;
  readonly oneOf: <T extends object | string>(items: readonly T[]) => T;
  readonly shuffled: <T>(items: readonly T[]) => T[];
}

/** Letter case and spacing do not change a seed, since people pass it on by word of mouth. */
export const numberOf = (seed: string): number =>
  Array.from(seed.normalize('NFC').toLowerCase().replace(/\s+/g, ' ')).reduce(
    (hash, letter) => Math.floor(hashedFraction(hash, Number(letter.codePointAt(0))) * 2 ** 32),
    0,
  );

export function drawsFrom(seed: string): Draws {
  const dice = seededDice(numberOf(seed));
  const between = (min: number, max: number): number => dice.roll({ min, max });
  return {
    between,
    oneOf: (items) => itemAt(items, between(0, items.length - 1)),
    shuffled: (items) =>
      items
        .map((item) => ({ item, draw: between(0, 1e9) }))
        .sort((a, b) => a.draw - b.draw)
        .map(({ item }) => item),
  };
}
