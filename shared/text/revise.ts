/** Changing the values in a file's text, and nothing else. */

import type { Cell } from './cells';
import { isNumeral } from './values';

export interface Change {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

export const hasPlace = (cell: Cell): cell is Cell & Change =>
  cell.from !== undefined && cell.to !== undefined;

/** Quotes a name only where the reader would take part of it for something else. */
export function writeName(typed: string, isMisread: boolean): string {
  const name = typed.trim();
  const hasSyntax = /^(?:#|\/\/|sep=|```|["“]|[:+ ]*(?:---|===))|\s["“#/]|[;|]|,(?!_)|^,/.test(name);
  const hasNumber = name
    .split(/\s+/)
    .some((word) => isNumeral(word.replace(/(?<=\d)(?:[-–—~]|\.\.)(?=\d)/, '')));
  return isMisread || hasSyntax || hasNumber ? `"${name.replaceAll('"', '""')}"` : name;
}

/** The cells that differ, place for place, between two lists, and those that were in doubt. */
export const changesBetween = (
  was: readonly Cell[],
  now: readonly Cell[],
  write: (cell: Cell) => string,
): Change[] =>
  now
    .filter((cell, at) => cell.text !== was[at]?.text || was[at].doubt)
    .filter(hasPlace)
    .map((cell) => ({ ...cell, text: write(cell) }));

/** The text from `from` up to `to`, with the changes made. They must not overlap. */
export function spliced(text: string, changes: readonly Change[], from = 0, to = text.length): string {
  let result = '';
  let done = from;
  for (const change of changes.toSorted((a, b) => a.from - b.from)) {
    result += text.slice(done, change.from) + change.text;
    done = change.to;
  }
  return result + text.slice(done, to);
}

/** What each line holds besides these cells, where that is more than white space. */
export function leftovers(text: string, cells: readonly Cell[]): { line: number; text: string }[] {
  const blanks = cells
    .filter(hasPlace)
    .map(({ from, to }) => ({ from, to, text: text.slice(from, to).replace(/[^\n]+/g, ' ') }));
  return spliced(text, blanks)
    .split('\n')
    .map((rest, index) => ({ line: index + 1, text: rest.trim() }))
    .filter((rest) => rest.text !== '');
}

/** Whether a leftover says something, and is not only the punctuation between values. */
export const saysSomething = ({ text }: { text: string }): boolean =>
  /[\p{L}\p{N}#]|\/\//u.test(text.replace(/\bto\b/g, ''));
