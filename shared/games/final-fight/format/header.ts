/** Telling a line of column titles from a title, a sentence or a monster. */

import { isComment } from '../../../text/lines';
import { filledIn, looseCells, numbersIn, type Row } from '../../../text/table';
import { columnsOf, isKnown, knownIn, spacedTitles, wordsOf } from './titles';

export interface Header {
  readonly row: Row;
  readonly titles: readonly string[];
}

/** Words that hold a sentence together, and title no column. */
const JOINING_WORD =
  /(?:^|\s)(?:an?|the|of|with|and|or|but|is|are|has|have|for|to|in|on|by|from|my|our|your|this|these|each|every|more|less|than|then|needs?|must|should)(?=\s|$)/i;

/** A line's would-be titles. A comment may put a label before them, and a remark in brackets after. */
function titlesOf(row: Row): string[] {
  let titles = wordsOf(row.cells ? looseCells(row) : row.line.fields);
  if (isComment(row.line)) {
    const label = row.cells ? /^[^:\0]*:\s*(?=[^\0])/ : /^[^:,;]*:\0?(?=[^\0])/;
    titles = titles
      .join('\0')
      .replace(label, '')
      .replace(/[\0\s]\([^)]*[\0\s][^)]*\)$/, '')
      .split('\0');
  }
  if (row.cells) return titles;
  const list = spacedTitles(titles.filter((title) => title !== 'and'));
  return list.every(isKnown) ? list : spacedTitles(titles);
}

function isSentence({ cells, line }: Row, titles: readonly string[]): boolean {
  const known = knownIn(titles).size;
  const hasJoiningWord = titles.some((title) => JOINING_WORD.test(title));
  const hasFullStop =
    /\p{Ll}{3}[.!?]$/u.test(line.text.trim().slice(-4)) && !isKnown(String(titles.at(-1)).slice(0, -1));
  if (!cells) return hasJoiningWord || (hasFullStop && known < 4);
  return isComment(line)
    ? known < 4 && (hasJoiningWord || hasFullStop)
    : known < 2 && hasJoiningWord && hasFullStop;
}

/** The titles in a line, if it is a header. `fits` says whether the rows have that many cells. */
export function titlesIn(
  row: Row,
  fits: (count: number) => boolean,
  isPresumed = false,
): string[] | undefined {
  const titles = titlesOf(row);
  const known = knownIn(titles);
  const stats = known.size - Number(known.has('name'));
  // A row of data is never taken for one.
  if (titles.length < 3 || numbersIn(row) > (stats < 2 ? 0 : 2) || isSentence(row, titles)) return undefined;
  const filled = titles.filter(Boolean).length;
  const isTelling = row.cells !== undefined || isPresumed || stats > 0 || columnsOf(titles)[0] === 'name';
  // Rows may be ragged, so titles that plainly name the numbers need not match them in number.
  const isPlain =
    stats >= 2 &&
    (row.cells !== undefined || known.size * 2 > filled || (stats === 3 && !isComment(row.line)));
  return isPlain || (isTelling && (fits(titles.length) || fits(filled))) ? titles : undefined;
}

function commonest(counts: readonly number[]): number {
  const times = (count: number): number => counts.filter((each) => each === count).length;
  return counts.reduce((best, count) => (times(count) > times(best) ? count : best), counts[0] ?? 4);
}

/** How many cells most of these rows have. */
export const widthOf = (data: readonly Row[]): number => commonest(data.map((row) => looseCells(row).length));

/** Fits titles to the rows where they leave out a first column, or a comment has words to spare. */
function fitted({ row, titles }: Header, data: readonly Row[]): readonly string[] {
  const named = columnsOf(titles);
  const width = widthOf(data);
  if (titles.length === width + 1 && titles[0] === '') return titles.slice(1);
  const isPadded =
    row.cells?.[0]?.gap === '\t' && titles[0] && data.some(({ cells }) => cells?.length !== titles.length);
  if (isPadded) return titles.filter(Boolean);
  const startsWithNumber = data.every((each) => filledIn(each)[0]?.isNumber);
  const lacksFirst =
    named[0] === 'name' ? startsWithNumber : named[0] && !named.includes('name') && !startsWithNumber;
  if (titles.length === width - 1 && lacksFirst) return ['', ...titles];
  const known = titles.filter((_, at) => named[at]);
  const hasSpareWords =
    isComment(row.line) &&
    known.length === width &&
    data.some(({ cells, line }) => !cells && line.fields.length < titles.length);
  return hasSpareWords ? known : titles;
}

/** Of the lines above the data that could be its header, a real line beats a comment, and then the one that names most. */
export function findHeader(
  above: readonly Row[],
  data: readonly Row[],
  isPresumed: boolean,
): Header | undefined {
  const least = widthOf(data);
  // Without delimiters, a name may take up several words.
  const most = commonest(data.map(({ cells, line }) => (cells ? least : line.fields.length)));
  const candidates = above.flatMap((row) => {
    const titles = titlesIn(
      row,
      (count) => count >= least && count <= most,
      isPresumed && !isComment(row.line),
    );
    return titles ? { row, titles, strength: (isComment(row.line) ? 0 : 5) + knownIn(titles).size } : [];
  });
  const best = candidates.toSorted((a, b) => a.strength - b.strength).at(-1);
  return best && { row: best.row, titles: fitted(best, data) };
}
