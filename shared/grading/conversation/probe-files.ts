/** The files that the checks play from, and how to read what a program says of them. */

import type { Range } from '../../battle/dice';
import { forBoth, SIDES, type Pair, type Side } from '../../basics/sides';
import type { Action, DuelSkirmish } from '../../games/duel-skirmish/rules/scenario';
import { HEALTH_SPAN, USUAL } from './probes';

/** Two sets of names and numbers, so that a failure can be confirmed with the other. No program would print these words by itself. */
const VARIANTS = [
  {
    location: 'Tarnwick',
    names: ['Ysolde', 'Korvax'],
    abilities: ['Zephyrine', 'Quagbolt'],
    hp: [6870, 3870],
    shift: 0,
  },
  {
    location: 'Dunmorrow',
    names: ['Brannoc', 'Pellia'],
    abilities: ['Glaivix', 'Vortangle'],
    hp: [6640, 3940],
    shift: 5,
  },
] as const;

export type Variant = 0 | 1;

/** Ranges are given by their ends, or by their minimum alone for the two values from it. */
export type Values = Partial<Record<Action, number | Pair<number>>> & {
  readonly hp?: (usual: Pair<number>) => Pair<number>;
};

export function probeFileFor(game: DuelSkirmish['game'], variant: Variant, values: Values): DuelSkirmish {
  const { location, names, abilities, hp, shift } = VARIANTS[variant];
  const range = (ends: number | Pair<number>): Range =>
    typeof ends === 'number' ? { min: ends + shift, max: ends + shift + 1 } : { min: ends[0], max: ends[1] };
  const healths = values.hp?.(hp) ?? hp;
  return {
    ...(game === 'duel' ? { game } : { game, location }),
    fighters: forBoth((side) => ({ name: names[side], hp: healths[side], ability: abilities[side] })),
    attack: range(values.attack ?? (game === 'duel' ? USUAL.attack : USUAL.fight)),
    ability: range(values.ability ?? USUAL.ability),
    potion: range(values.potion ?? USUAL.potion),
  };
}

/** The usual healths lie far apart, and far from every roll, year and percentage, so a number's size says whose it is. */
export const isHealthOf = ({ hp }: { hp: number }, number: number): boolean =>
  number > hp - HEALTH_SPAN.below && number < hp + HEALTH_SPAN.above;

export const NUMBER = '(?<![\\d,])\\d,\\d{3}(?!\\d)|\\d+';
const NUMBERS = new RegExp(NUMBER, 'g');

export const numbersIn = (text: string): number[] =>
  Array.from(text.matchAll(NUMBERS), ([digits]) => Number(digits.replace(',', '')));

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export const mentions = (text: string, word: string): boolean =>
  text.toLowerCase().includes(word.toLowerCase());

const STAND_INS = new Map(
  VARIANTS.flatMap(({ location, names, abilities }) => [
    [location.toLowerCase(), '@place'] as const,
    ...SIDES.flatMap((side) => [
      [names[side].toLowerCase(), `@name${side}`] as const,
      [abilities[side].toLowerCase(), `@ability${side}`] as const,
    ]),
  ]),
);

export const FROM_FILE = [...STAND_INS.keys()].join('|');
const WORD = new RegExp(
  `(${FROM_FILE})|\\b(?:p|player|fighter|character) ?#?([12])\\b|(?:(?!${FROM_FILE})\\p{L})+`,
  'gu',
);

/** A program prints the same few lines thousands of times in one test. */
function remembered<T>(convert: (line: string) => T): (line: string) => T {
  const known = new Map<string, T>();
  return (line) => {
    let converted = known.get(line);
    if (converted !== undefined) return converted;
    if (known.size > 5000) known.clear();
    known.set(line, (converted = convert(line)));
    return converted;
  };
}

/** A line's words without its numbers and ornaments, and with stand-ins for those from the file: "@name0 hits for". */
export const wordingOf = remembered((line) =>
  Array.from(line.toLowerCase().matchAll(WORD), ([word, own, player]) =>
    own ? STAND_INS.get(own) : player ? `@player${Number(player) - 1}` : word,
  ).join(' '),
);

/** A line's wording, with nothing left to show which fighter it is about. */
export const shapeOf = remembered((line) => wordingOf(line).replace(/@([a-z]+)\d/g, '@$1'));

export const wordingsIn = (text: string): string[] => linesOf(text).map(wordingOf).filter(Boolean);
export const shapesIn = (text: string): string[] => linesOf(text).map(shapeOf).filter(Boolean);

const wordsIn = remembered((wording) => wording.split(' '));

/** Whether two long wordings differ only as "three potions" and "one potion" do. */
export function isLike(a: string, b: string): boolean {
  if (a === b) return true;
  const first = wordsIn(a);
  const second = wordsIn(b);
  if (first.length !== second.length) return false;
  const differing = first.filter((word, at) => word !== second[at]);
  return differing.length <= Math.min(2, first.length / 4) && !differing.join().includes('@');
}

export const sidesIn = (wording: string): Side[] =>
  SIDES.filter((side) => new RegExp(`@[a-z]+${side}`).test(wording));

/** What every one of the lists holds. */
export const commonTo = ([first = [], ...others]: readonly (readonly string[])[]): string[] =>
  first.filter((item) => others.every((list) => list.includes(item)));

export const repeated = <T>(items: readonly T[], times: number): T[] =>
  Array.from({ length: times }, () => items).flat();
