import type { Cell } from '../scenario/draft';
import { isGrouped, isNumeral } from '../scenario/values';

export interface Field {
  readonly text: string;
  readonly line: number;
  /** The separators between this field and the one before. */
  readonly gap: string;
  readonly isNumber: boolean;
  readonly isQuoted: boolean;
}

export interface Line {
  readonly number: number;
  /** Without its comment marker. */
  readonly text: string;
  readonly isComment: boolean;
  readonly hasTrailingComment: boolean;
  readonly fields: readonly Field[];
}

// Besides # and //: the "sep=;" that starts some spreadsheet exports, a ruled line, and a Markdown fence.
const COMMENT = /^\s*(?:#+|\/\/+|sep=(?=.$)|```\w*$|(?=[|:+ ]{0,4}(?:---|===))[-=|:+\s]+$)/;
const TRAILING_COMMENT = /(?<=\d)\s{1,40}(?:#|\/\/)(?=\s|\p{L})/u;
// A gap, then a quoted or a bare field. A comma before an underscore belongs to the name: Ada,_the_Bold.
const FIELD =
  /([\s,;]*)(?:(?:"((?:[^"]|""){0,400})"|“([^“”]{0,400})”)(?=[\s,;]|$)|([^\s,;]+(?:,_[^\s,;]*){0,50})|$)/gy;

/** Rejoins "1" and "000" on a line whose other numbers stand apart by white space alone. */
function joinThousands(fields: Field[]): Field[] {
  const isSpaced = (field: Field, index: number): boolean =>
    index > 0 && !/[,;]/.test(field.gap) && (field.isNumber || fields[index - 1]?.isNumber === true);
  if (!fields.some(isSpaced)) return fields;

  const joined: Field[] = [];
  for (const field of fields) {
    const last = joined.at(-1);
    if (last && field.gap === ',' && isGrouped(`${last.text},${field.text}`)) {
      joined[joined.length - 1] = { ...last, text: `${last.text},${field.text}` };
    } else joined.push(field);
  }
  return joined;
}

export function splitFields(text: string, line: number): Field[] {
  const fields: Field[] = [];
  for (const [, gap = '', straight, curly, bare] of text.matchAll(FIELD)) {
    const value = straight?.replaceAll('""', '"').trim() ?? curly ?? bare;
    if (value)
      fields.push({ text: value, line, gap, isNumber: isNumeral(value), isQuoted: bare === undefined });
  }
  return text.includes(',') ? joinThousands(fields) : fields;
}

/** A comment may follow a line's last number. A marker before a quote may be inside it, so it is left alone. */
function withoutTrailingComment(text: string): string {
  const from = text.lastIndexOf('"') + 1;
  const at = text.slice(from).search(TRAILING_COMMENT);
  return at < 0 ? text : text.slice(0, from + at);
}

/** Stage 2: text to fields with their lines. Lines with no field are left out. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split('\n').forEach((raw, index) => {
    const uncommented = raw.replace(COMMENT, '');
    const content = withoutTrailingComment(uncommented);
    const number = index + 1;
    const fields = content === '' ? [] : splitFields(content, number);
    const isComment = uncommented.length < raw.length;
    if (fields.length === 0 && !isComment) return;
    lines.push({
      number,
      text: content,
      isComment,
      hasTrailingComment: content.length < uncommented.length,
      fields,
    });
  });
  return lines;
}

/** Fields as a word to match patterns against: W for a word, N for a number. "Ada 12 Axe" is WNW. */
export const shapeOf = (fields: readonly Field[]): string =>
  fields.map((field) => (field.isNumber ? 'N' : 'W')).join('');

export const looksLikeFighter = (fields: readonly Field[]): boolean => /^W+NW+$/.test(shapeOf(fields));

export const looksLikeMonster = (fields: readonly Field[]): boolean =>
  fields.some((field) => !field.isNumber) && fields.filter((field) => field.isNumber).length >= 3;

/** Fields as one run of text, keeping the commas between them. */
export const textOf = (fields: readonly Field[]): string =>
  fields
    .map(({ gap, text }, index) => (index === 0 ? text : (gap.replace(/\s+/g, ' ') || ' ') + text))
    .join('');

/** Fields as one cell. An empty cell is placed on `line`, where it should have been. */
export const cellOf = (fields: readonly Field[], line: number): Cell => ({
  text: textOf(fields),
  line: fields[0]?.line ?? line,
});
