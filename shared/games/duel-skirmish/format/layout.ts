import { itemAt } from '../../../basics/item-at';
import { shapeOf, textOf, type Field, type Line } from '../../../text/lines';

export type Fields = readonly Field[];

/** The fields of a Duel or a Skirmish sorted into their parts, however they were spread over lines. */
export interface DuelSkirmishLayout {
  /** Lines of text above the fighters: a title, a location or both. */
  readonly headings: Fields[];
  readonly fighters: Fields[];
  readonly ranges: Fields[];
  /** Line ends do not show where the first fighter's name starts: that fighter has no line to itself. */
  readonly isFlat: boolean;
}

const TYPED_RANGE = /^(\d{1,9})(?:[-–—~]|\.\.)(\d{1,9})$/;
const RANGE_WORD = /^(?:[-–—~]|\.\.|to)$/i;
const SOUND_ENDING = 'WNWWNWNNNNNN';

const looksLikeFighter = (row: Fields): boolean => /^W+NW+$/.test(shapeOf(row));

/** Column names above the fighters or the ranges: "Name,HP,Spell" or "min,max". */
export function isDuelSkirmishHeader({ fields }: Pick<Line, 'fields'>): boolean {
  if (fields.length < 2 || fields.length > 8 || fields.some((field) => field.isNumber)) return false;
  const has = (pattern: RegExp): boolean => fields.some(({ text }) => pattern.test(text));
  return (
    (has(/^(?:name|fighter|character|player)$/i) &&
      has(/^(?:(?:max[ _-]?)?hp|health|(?:hit[ _-]?)?points)$/i)) ||
    (has(/^min(?:imum)?$/i) && has(/^max(?:imum)?$/i))
  );
}

/** Whether the rows end as a Duel or Skirmish does, or at least half of them are shaped like fighters and ranges. */
export function looksLikeDuelSkirmish(rows: readonly Fields[]): boolean {
  const shape = shapeOf(rows.flat());
  if (shape.endsWith(SOUND_ENDING)) return true;
  if (!shape.includes('W') || !shape.includes('N')) return false;
  if (isFlat(rows))
    return (
      shape.length < 20 &&
      /W.*NW.*N(?:NNNN|WNN)N*$/.test(shape) &&
      /(?:W.*){3}/.test(shape) &&
      !/^W*N?(?:W+NNN)+$/.test(shape)
    );
  const fighters = rows.filter(
    (row) => row.length <= 5 && looksLikeFighter(row) && !textOf(row).includes('|'),
  );
  const ranges = rows.filter(
    (row) => shapeOf(row) === 'NN' || (fighters.length > 0 && rows.length < 9 && /^N+$/.test(shapeOf(row))),
  );
  return (Math.min(fighters.length, 3) + Math.min(ranges.length, 4)) * 5 >= rows.length * 2;
}

/** Whether the file has all its fields on one line, or one field on each line. */
const isFlat = (rows: readonly Fields[]): boolean =>
  rows.length === 1 || (rows.length > 6 && rows.every((row) => row.length === 1));

/** "5-25" and "5 to 25" become "5 25". */
function splitRanges(row: Fields, rowIndex: number): Fields {
  return row.flatMap((field, index) => {
    if (RANGE_WORD.test(field.text) && row[index - 1]?.isNumber && row[index + 1]?.isNumber) return [];
    // Quotes keep "5-25" a name, except on a line of its own below the first, where it can only be a range.
    const ends =
      field.isQuoted && (row.length > 1 || rowIndex === 0)
        ? undefined
        : TYPED_RANGE.exec(field.text)?.slice(1);
    const [min, max] = ends ?? [];
    if (min === undefined || max === undefined) return [field];
    const end = { ...field, gap: ' ', isNumber: true };
    const inset = field.isQuoted ? 1 : 0;
    const from = field.from + inset;
    const to = field.to - inset;
    return [
      { ...end, text: min, from, to: from + min.length },
      { ...end, text: max, from: to - max.length, to },
    ];
  });
}

export const rowsOf = (lines: readonly Line[]): Fields[] =>
  lines
    .map((line) => line.fields)
    .filter(({ length }) => length > 0)
    .map(splitRanges);

function chunks(fields: Fields, size: number): Fields[] {
  return Array.from({ length: Math.ceil(fields.length / size) }, (_, at) =>
    fields.slice(at * size, (at + 1) * size),
  );
}

/** Two whole fighters and six numbers end the file, so only what stands before them is in doubt. */
function soundLayout(rows: Fields[], fields: Fields, oneFieldALine: boolean): DuelSkirmishLayout {
  const start = fields.length - SOUND_ENDING.length;
  const nameLine = itemAt(fields, start).line;
  const headings = oneFieldALine && start === 1 ? [] : rows.filter((row) => itemAt(row, 0).line < nameLine);
  return {
    headings,
    fighters: [fields.slice(headings.flat().length, start + 3), fields.slice(start + 3, start + 6)],
    ranges: chunks(fields.slice(start + 6), 2),
    isFlat: fields[start + 2]?.line !== nameLine || fields[start + 3]?.line === nameLine,
  };
}

/** A faulty file without telling line ends: the second health shows where the second fighter starts. */
function flatLayout(fields: Fields): DuelSkirmishLayout {
  const wordsEnd = fields.findLastIndex((field) => !/^[-+]?\d/.test(field.text)) + 1;
  const words = fields.slice(0, wordsEnd);
  const secondHealth = words.findLastIndex((field) => /^[-+]?\d/.test(field.text));
  const split = secondHealth > 3 ? secondHealth - 1 : Math.max(0, words.length - 3) || words.length;
  return {
    headings: [],
    fighters: [words.slice(0, split), words.slice(split)],
    ranges: chunks(fields.slice(wordsEnd), 2),
    isFlat: true,
  };
}

function isRangeRow(row: Fields, index: number): boolean {
  const startsWithDigit = /^[-+]?\d/.test(row[0]?.text ?? '') && !looksLikeFighter(row);
  const isAllNumbers = row.every((field) => field.isNumber);
  return isAllNumbers ? index > 0 : index >= 2 && (startsWithDigit || shapeOf(row).endsWith('NN'));
}

/** A faulty file in lines: each line is taken for the part that its place suggests. */
function linedLayout(rows: Fields[]): DuelSkirmishLayout {
  const firstRange = rows.findIndex(isRangeRow);
  const words = firstRange < 0 ? rows : rows.slice(0, firstRange);
  const ranges = rows.slice(words.length);
  // Of two lines, a lone word above a fighter is the location, and it is the second fighter that is missing.
  const headingCount = words.length === 2 && words[0]?.length === 1 ? 1 : Math.max(0, words.length - 2);
  const holdsWholeRanges =
    ranges.every((row) => /^(?:NN){1,3}$/.test(shapeOf(row))) && ranges.flat().length === 6;
  return {
    headings: words.slice(0, headingCount),
    fighters: words.slice(headingCount),
    ranges: holdsWholeRanges ? chunks(ranges.flat(), 2) : ranges,
    isFlat: false,
  };
}

export function layOutDuelSkirmish(rows: Fields[]): DuelSkirmishLayout {
  const fields = rows.flat();
  const isSound = shapeOf(fields.slice(-SOUND_ENDING.length)) === SOUND_ENDING;
  // Three numbers on one line and one on the next add up, but they are a slip and not a layout.
  const splitsARange =
    rows.some((row) => shapeOf(row) === 'NNN') && rows.filter(looksLikeFighter).length >= 2;
  if (isSound && !splitsARange) return soundLayout(rows, fields, rows.length > 1 && isFlat(rows));
  return isFlat(rows) ? flatLayout(fields) : linedLayout(rows);
}
