import type { Character } from '../scenario/scenario';
import { shapeOf, splitFields, type Field, type Line } from './lines';

export type Column = keyof Character;
/** What a column's title means. "Max HP" is the health only where no plainer column is. */
type Meaning = Column | 'max-hp';

const MEANINGS = new Map<string, Meaning>([
  ['name', 'name'],
  ['monster', 'name'],
  ['monstername', 'name'],
  ['hp', 'hp'],
  ['health', 'hp'],
  ['hitpoints', 'hp'],
  ['maxhp', 'max-hp'],
  ['attack', 'attack'],
  ['atk', 'attack'],
  ['defense', 'defense'],
  ['defence', 'defense'],
  ['def', 'defense'],
]);

/** Counted from the end of a row. */
const PLAIN_PLACES = { hp: -3, attack: -2, defense: -1 };

const LONGEST_HEADER = 10_000;

export interface Header {
  readonly line: Line;
  /** Null when white space separates the columns. */
  readonly delimiter: string | null;
  readonly titles: readonly string[];
  /** For each title, the column that it is, or null if it is ignored. */
  readonly columns: readonly (Column | null)[];
}

const meaningOf = (title: string): Meaning | undefined =>
  MEANINGS.get(title.toLowerCase().replace(/[\s_"-]/g, ''));

function columnsOf(titles: readonly string[]): (Column | null)[] {
  const meanings = titles.map(meaningOf);
  const maxHp = meanings.includes('hp') ? null : 'hp';
  return meanings.map((meaning) => (meaning === 'max-hp' ? maxHp : (meaning ?? null)));
}

/** Titles separated by white space, where "Hit Points" and "Max HP" are one title each. */
function spacedTitles(fields: readonly Field[]): string[] {
  const titles: string[] = [];
  for (const { text } of fields) {
    const pair = `${titles.at(-1) ?? '?'} ${text}`;
    if (meaningOf(pair)) titles[titles.length - 1] = pair;
    else titles.push(text);
  }
  return titles;
}

/** Splits at the delimiters that stand outside quotes. */
const delimitedTitles = (text: string, delimiter: string): string[] =>
  text.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(delimiter, ' ')).split(delimiter);

const knownCount = (columns: Header['columns']): number => new Set(columns.filter(Boolean)).size;

/** A roster's header has the name column and at least two of the others. */
export function rosterHeader(line: Line): Header | undefined {
  if (line.text.length > LONGEST_HEADER || !/name|monster/i.test(line.text)) return undefined;
  if (shapeOf(line.fields).endsWith('NNN')) return undefined;
  // A comment may introduce its columns: "# Format: name hp attack defense".
  const text = line.isComment ? line.text.replace(/^[^:]*:/, '') : line.text;

  const readings = [',', ';', '\t', '|', null].map((delimiter): Header => {
    const titles = delimiter
      ? delimitedTitles(text, delimiter)
      : spacedTitles(splitFields(text, line.number));
    return { line, delimiter, titles, columns: columnsOf(titles) };
  });
  return readings.find(({ columns }) => columns.includes('name') && knownCount(columns) >= 3);
}

/**
 * Whether words that fall short of a header still name columns, and in another order than the plain one:
 * "Enemy, Defense, Attack, HP". To read the rows under them in the plain order would be a guess.
 */
export function namesAnotherOrder(fields: readonly Field[]): boolean {
  if (fields.length > 12) return false;
  const columns = columnsOf(spacedTitles(fields));
  const stats = columns.filter((column) => column !== null && column !== 'name');
  const namesColumns =
    stats.length >= 2 || (stats.length === 1 && columns[0] === 'name' && columns.length >= 4);
  return namesColumns && stats.some((stat) => columns.at(PLAIN_PLACES[stat]) !== stat);
}

/** Whether a name starts with a whole header, as when everything is on one line. */
export const startsWithHeader = (name: readonly Field[]): boolean =>
  name.length > 4 && knownCount(columnsOf(spacedTitles(name.slice(0, 6)))) === 4;

/** Column names above the fighters or the ranges of a Duel or a Skirmish: "Name,HP,Spell" or "min,max". */
export function isBoutHeader({ fields }: Pick<Line, 'fields'>): boolean {
  if (fields.length > 8 || fields.some((field) => field.isNumber)) return false;
  const titles = spacedTitles(fields);
  const has = (pattern: RegExp): boolean => titles.some((title) => pattern.test(title));
  const hasName = has(/^(?:name|fighter|character|player)$/i);
  return (hasName && columnsOf(titles).includes('hp')) || (has(/^min(?:imum)?$/i) && has(/^max(?:imum)?$/i));
}
