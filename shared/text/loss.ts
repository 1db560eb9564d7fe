/** What a file holds besides its values, and so what saving it could lose. */

import { hasPlace, type Cell } from './cells';
import { spliced } from './revise';

/** The text of each line without these cells' values. */
export function leftovers(text: string, cells: readonly Cell[]): string[] {
  const places = new Map(cells.filter(hasPlace).map((cell) => [cell.from, cell]));
  // A value that runs over lines may have comments among them.
  const blank = (value: string): string => value.replace(/(\s#.*\n|\n)|(?:(?!\s#.*\n).)+/g, '$1 ');
  const blanks = [...places.values()].map(({ from, to }) => ({
    from,
    to,
    text: blank(text.slice(from, to)),
  }));
  return spliced(text, blanks)
    .split('\n')
    .map((rest) => rest.trim());
}

/** The parts of a leftover that say something, and are not only the punctuation between values. */
export const wordsIn = (rest: string): string[] =>
  rest.match(/[\p{L}\p{N}\p{So}]+|#|\/\//gu)?.filter((word) => word !== 'to') ?? [];

export interface Version {
  readonly text: string;
  readonly cells: readonly Cell[];
}

/** The lines that lose anything but values. A line whose values were all `removed` may go, though not its comment. */
export function lostLines(
  before: Version,
  after: Version,
  removed: ReadonlySet<number | undefined>,
): string[] {
  const had = leftovers(before.text, before.cells).map((rest, at) =>
    removed.has(at + 1) ? (/(?:^|\s)(?:#|\/\/).*/.exec(rest)?.[0] ?? '') : rest,
  );
  const has = leftovers(after.text, after.cells);
  // Lines that are still there whole account for their own words, so that a loss is laid at the right line.
  const isStillThere = takerFrom(has);
  const wasThere = takerFrom(had);
  const hasWord = takerFrom(has.filter((rest) => !wasThere(rest)).flatMap(wordsIn));
  return before.text.split('\n').flatMap((line, at) => {
    const rest = had[at] ?? '';
    return isStillThere(rest) || wordsIn(rest).every(hasWord)
      ? []
      : `Line ${at + 1}: ${line.trim().slice(0, 80)}`;
  });
}

/** Gives a function that takes one of the items, and says whether there was one left. */
function takerFrom(items: readonly string[]): (item: string) => boolean {
  const counts = new Map<string, number>();
  const add = (item: string, more: number): number => {
    const count = (counts.get(item) ?? 0) + more;
    counts.set(item, count);
    return count;
  };
  for (const item of items) add(item, 1);
  return (item) => add(item, -1) >= 0;
}
