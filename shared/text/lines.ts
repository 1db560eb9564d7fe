import type { Cell } from './cells';
import { isGrouped, isNumeral } from './values';

/** A word, a number or a quoted run of them. */
export interface Field {
  readonly text: string;
  readonly line: number;
  /** Its place in the file's text, as in a Cell. */
  readonly from: number;
  readonly to: number;
  /** The separators between this field and the one before. */
  readonly gap: string;
  readonly isNumber: boolean;
  readonly isQuoted: boolean;
}

export interface Line {
  readonly number: number;
  /** The marker that makes it a comment, if it is one. */
  readonly marker: string;
  readonly isComment: boolean;
  /** Without that marker or a trailing comment. */
  readonly text: string;
  /** Where that starts in the file's text. */
  readonly from: number;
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
      joined[joined.length - 1] = { ...last, text: `${last.text},${field.text}`, to: field.to };
    } else joined.push(field);
  }
  return joined;
}

export function splitFields(text: string, line: number, start = 0): Field[] {
  const fields: Field[] = [];
  for (const { 0: whole, 1: gap = '', 2: straight, 3: curly, 4: bare, index } of text.matchAll(FIELD)) {
    const value = straight?.replaceAll('""', '"').trim() ?? curly ?? bare;
    const from = start + index + gap.length;
    const to = start + index + whole.length;
    if (value) fields.push({ text: value, line, from, to, gap, isNumber: isNumeral(value), isQuoted: !bare });
  }
  return text.includes(',') ? joinThousands(fields) : fields;
}

/** A comment may follow a line's last number. A marker before a quote may be inside it, so it is left alone. */
function withoutTrailingComment(text: string): string {
  const from = text.lastIndexOf('"') + 1;
  const at = text.slice(from).search(TRAILING_COMMENT);
  return at < 0 ? text : text.slice(0, from + at);
}

/** Text to fields with their lines. Lines with no field are left out. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let start = 0;
  text.split('\n').forEach((raw, index) => {
    const marker = COMMENT.exec(raw)?.[0] ?? '';
    const isComment = marker !== '';
    const number = index + 1;
    const from = start + marker.length;
    const content = withoutTrailingComment(raw.slice(marker.length));
    const fields = content === '' ? [] : splitFields(content, number, from);
    if (fields.length > 0 || isComment)
      lines.push({ number, marker, isComment, text: content, from, fields });
    start += raw.length + 1;
  });
  return lines;
}

/** Fields as a word to match patterns against: W for a word, N for a number. "Ada 12 Axe" is WNW. */
export const shapeOf = (fields: readonly Field[]): string =>
  fields.map((field) => (field.isNumber ? 'N' : 'W')).join('');

/** Fields as one run of text, keeping the commas between them. */
export const textOf = (fields: readonly Field[]): string =>
  fields
    .map(({ gap, text }, index) => (index === 0 ? text : (gap.replace(/\s+/g, ' ') || ' ') + text))
    .join('');

/** Fields as one cell. An empty cell is placed on `line`, where it should have been. */
export function cellOf(fields: readonly Field[], line: number): Cell {
  const first = fields[0];
  const last = fields.at(-1);
  return first && last
    ? { text: textOf(fields), line: first.line, from: first.from, to: last.to }
    : { text: '', line };
}
