/** Telling a line of column titles from a title, a sentence or a monster. */

import type { Field } from '../../text/lines';
import type { Row } from '../../text/table';

/** In the order of a row without a header. */
export const COLUMNS = ['name', 'hp', 'attack', 'defense'] as const;
export type Column = (typeof COLUMNS)[number];

const MEANINGS = new Map<string, Column | 'max-hp'>([
  ...['name', 'monster', 'monstername', 'enemy', 'enemyname'].map((title) => [title, 'name'] as const),
  ...['hp', 'health', 'hitpoints'].map((title) => [title, 'hp'] as const),
  ['maxhp', 'max-hp'],
  ...['attack', 'atk'].map((title) => [title, 'attack'] as const),
  ...['defense', 'defence', 'def'].map((title) => [title, 'defense'] as const),
]);

/** Words that hold a sentence together, and title no column. */
const JOINING_WORD =
  /(?:^|\s)(?:an?|the|of|with|and|or|but|is|are|has|have|for|to|in|on|by|from|my|our|your|this|these|each|every|more|less|than|then|needs?|must|should)(?=\s|$)/i;

const MOST_COLUMNS = 1000;

export const simplified = (title: string): string => title.toLowerCase().replace(/[\s_"<>[\]():-]/g, '');

const meaningOf = (title: string): Column | 'max-hp' | undefined => MEANINGS.get(simplified(title));

/** The column that each title names, if any. "Max HP" is the health only where no plainer title is. */
export function columnsOf(titles: readonly string[]): (Column | undefined)[] {
  const meanings = titles.map(meaningOf);
  const maxHp = meanings.includes('hp') ? undefined : 'hp';
  return meanings.map((meaning) => (meaning === 'max-hp' ? maxHp : meaning));
}

const knownIn = (titles: readonly string[]): Set<Column> =>
  new Set(columnsOf(titles).filter((column) => column !== undefined));

const statsIn = (titles: readonly string[]): Column[] =>
  [...knownIn(titles)].filter((column) => column !== 'name');

/** Titles that only white space parts, where "Hit Points" and "Max HP" are one title each. */
function spacedTitles(words: readonly string[]): string[] {
  const titles: string[] = [];
  for (const word of words) {
    const pair = `${titles.at(-1) ?? '?'} ${word}`;
    if (meaningOf(pair)) titles[titles.length - 1] = pair;
    else titles.push(word);
  }
  return titles;
}

const wordsOf = (fields: readonly Field[]): string[] => fields.slice(0, MOST_COLUMNS).map(({ text }) => text);

/** Whether a name starts with a whole header, as when everything is on one line. */
export const startsWithHeader = (name: readonly Field[]): boolean =>
  name.length > 4 && knownIn(spacedTitles(wordsOf(name.slice(0, 6)))).size === 4;

/** Whether words list the three numbers one after another, in another order than the plain one. */
export function listsAnotherOrder(fields: readonly Field[]): boolean {
  const words = wordsOf(fields).map((word) => word.replace(/[.!?]$/, ''));
  const order = columnsOf(spacedTitles(words.filter((word) => word !== 'and'))).map(
    (column) => column?.[0] ?? ' ',
  );
  return /had/.test(order.join('')) ? false : /hda|ahd|adh|dha|dah/.test(order.join(''));
}

export const namesANumber = (fields: readonly Field[]): boolean =>
  statsIn(spacedTitles(wordsOf(fields))).length > 0;

/** A line's would-be titles. A comment may put a label before them, and a remark in brackets after. */
function titlesOf({ cells, fields, isComment }: Row): string[] {
  const isDelimited = cells !== null && cells.filter(({ text }) => text).length > 1;
  let titles = wordsOf(isDelimited ? cells : fields);
  if (isComment) {
    const joined = titles
      .join('\0')
      .replace(/^[^:,;]*?:[\0\s]*(?=[^\0])/, (label) => (isDelimited && /\0./.test(label) ? label : ''));
    titles = joined.replace(/[\0\s]\([^)]*[\0\s][^)]*\)$/, '').split('\0');
  }
  if (isDelimited) return titles.slice(0, titles.findLastIndex(Boolean) + 1);
  const list = spacedTitles(titles.filter((title) => title !== 'and'));
  return list.every(meaningOf) ? list : spacedTitles(titles);
}

function isSentence(row: Row, titles: readonly string[]): boolean {
  const known = knownIn(titles).size;
  const hasJoiningWord = titles.some((title) => JOINING_WORD.test(title));
  const hasFullStop = /\p{Ll}{4}[.!?]$/u.test(row.text.trim());
  if (!row.cells || titles.length < 2) return hasJoiningWord || (hasFullStop && known < 4);
  if (row.isComment) return known < 4 && (hasJoiningWord || hasFullStop);
  return known < 2 && hasJoiningWord && (hasFullStop || titles.some((title) => title.split(' ').length > 3));
}

/**
 * The titles in a line, if it is a header for rows of `least` to `most` cells: in plain words, a name may be several. `isPresumed` is for a user who has named
 * columns, and so expects a header.
 */
export function headerIn(
  row: Row,
  [least, most]: readonly [number, number],
  isPresumed = false,
): string[] | undefined {
  if (row.fields.filter(({ isNumber }) => isNumber).length > (row.cells ? MOST_COLUMNS : 1)) return undefined;
  if (row.cells && row.cells.filter(({ isNumber }) => isNumber).length > 2) return undefined;
  const titles = titlesOf(row);
  if (titles.length < 3 || isSentence(row, titles)) return undefined;

  const filled = titles.filter(Boolean).length;
  const stats = statsIn(titles).length;
  const isDelimited = row.cells !== null && filled > 1 && titles.join('').length < row.text.length;
  const fits = [titles.length, filled].some((count) => count >= least && count <= most);
  if (fits && (isDelimited || isPresumed || stats > 0 || columnsOf(titles)[0] === 'name')) return titles;
  // Rows may be ragged, so titles that plainly name the numbers need not match them in number.
  const isPlain =
    stats >= 2 && (isDelimited || knownIn(titles).size * 2 > filled || (stats === 3 && !row.isComment));
  return isPlain ? titles : undefined;
}

/** Of several lines that could be the header, a real line beats a comment, and then the one that names most. */
export const strengthOf = (row: Row, titles: readonly string[]): number =>
  (row.isComment ? 0 : 5) + knownIn(titles).size;
