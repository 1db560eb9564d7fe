/** Parsers for the values of options. Each gives the value, or throws advice on what to type instead. */

import { InvalidArgumentError } from '@commander-js/extra-typings';
import { MAX_SEED, parseRolls, parseSeed } from '#engine/battle';
import { FILE_NAME, MOST_POTIONS } from '#engine/grading';
import { MOST_POINTS, type Points } from '#engine/marking';
import type { ColumnChoice } from '#engine/text';

function refuse(advice: string): never {
  throw new InvalidArgumentError(advice);
}

export const seedOf = (typed: string): number =>
  parseSeed(typed) ?? refuse(`It must be a whole number from 0 to ${MAX_SEED}.`);

export const rollsOf = (typed: string): number[] =>
  parseRolls(typed) ?? refuse('It must be whole numbers between commas, such as 22,13,25.');

const numberOf =
  (pattern: RegExp, most: number) =>
  (typed: string): number => {
    const value = pattern.test(typed) ? parseFloat(typed) : NaN;
    return value >= 1 && value <= most ? value : refuse(`It must be a number from 1 to ${most}.`);
  };

export const percentOf = numberOf(/^\d+(?:\.\d+)?%?$/, 99);
export const battlesOf = numberOf(/^\d+$/, 1_000_000);

export function columnsOf(typed: string): ColumnChoice {
  const given = typed.split(/,(?=[^,=]*=)/);
  const pairs = given.flatMap((pair) => {
    const [, key, column] = /^\s*([^=]+?)\s*=\s*(\S.*?)\s*$/.exec(pair) ?? [];
    return key && column ? [[key, column] as const] : [];
  });
  if (new Map(pairs).size < given.length)
    refuse('It must give each column once, by its title or place, such as hp=Life,attack=3.');
  return Object.fromEntries(pairs);
}

export function menuKeysOf(typed: string): string[] {
  const keys = typed.split(',').map((key) => key.trim());
  if (keys.length !== 3 || new Set(keys.filter(Boolean)).size !== 3)
    refuse('It must be the menu’s three keys, such as a,s,p.');
  return keys;
}

export function pointsOf(typed: string): Points {
  const pairs = typed.split(',').map((pair) => {
    const [, id = '', worth] = /^\s*([\w-]+)\s*=\s*(\d*\.?\d+)\s*$/.exec(pair) ?? [];
    if (!(Number(worth) <= MOST_POINTS))
      refuse(`It must be numbers from 0 to ${MOST_POINTS}, such as attack=3,random=0.`);
    return [id, Number(worth)] as const;
  });
  return Object.fromEntries(pairs);
}

export const fileNameOf = (typed: string): string =>
  FILE_NAME.test(typed) ? typed : refuse('It must be a file’s name, with no folder.');

export const potionsOf = numberOf(/^\d+$/, MOST_POTIONS);
