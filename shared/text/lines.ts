import type { Cell, TextRange } from './cells';
import { isGrouped, isNumeral } from './values';

/** A word, a number or a quoted run of them. */
export interface Field extends TextRange {
  readonly text: string;
  readonly line: number;
  /** The separators between this field and the one before. */
  readonly gap: string;
  readonly isNumber: boolean;
  readonly isQuoted: boolean;
}

export class Line {
  private split: readonly Field[] | undefined;

  constructor(
    readonly number: number,
    /** The marker that makes this line a comment, or ''. */
    readonly marker: string,
    /** The line without that marker or a trailing comment, and where that text starts in the file. */
    readonly text: string,
    readonly from: number,
  ) {}

  /** Split on first need, so that a file can be refused without splitting all of it. */
  get fields(): readonly Field[] {
    return (this.split ??= splitFields(this.text, this.number, this.from));
  }
}

export const isComment = ({ marker }: Line): boolean => marker !== '';

/** The line with the last letter of its marker as part of its text. */
export const uncommented = (line: Line): Line =>
  isComment(line) ? new Line(line.number, '', line.marker.slice(-1) + line.text, line.from - 1) : line;

/** Enough for any legal name, and to show that a longer one is too long. */
const MOST_WORDS = 200;

// Besides # and //: the "sep=;" that starts some spreadsheet exports, a ruled line, and a Markdown fence.
const COMMENT = /^\s*(?:#+|\/\/+|sep=(?=.$)|```\w*$|(?=[|:+ ]{0,4}(?:---|===))[-=|:+\s]+$)/;
const EMPTY = /^[\s,;]*(?:""(?:[\s,;]+|$)){0,200}$/;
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
  FIELD.lastIndex = 0;
  for (let found = FIELD.exec(text); found?.[0]; found = FIELD.exec(text)) {
    const { 1: gap = '', 2: straight, 3: curly, 4: bare, index } = found;
    const value = bare ?? straight?.replaceAll('""', '"').trim() ?? curly;
    const from = start + index + gap.length;
    if (value)
      fields.push({
        text: value,
        line,
        from,
        to: start + FIELD.lastIndex,
        gap,
        isNumber: isNumeral(value),
        isQuoted: !bare,
      });
  }
  return /\d,\d{3}/.test(text) ? joinThousands(fields) : fields;
}

/** A comment may follow a line's last number. A marker before a quote may be inside it, so it is left alone. */
function withoutTrailingComment(text: string): string {
  const from = text.lastIndexOf('"') + 1;
  const at = text.slice(from).search(TRAILING_COMMENT);
  return at < 0 ? text : text.slice(0, from + at);
}

/** Text to lines. Those that hold nothing but separators are left out. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const raw = text.slice(start, endOfLine(text, start));
    const marker = raw && (COMMENT.exec(raw)?.[0] ?? '');
    const content = raw.slice(marker.length);
    if (marker || !EMPTY.test(content))
      lines.push(new Line(number, marker, withoutTrailingComment(content), start + marker.length));
    start += raw.length + 1;
  }
  return lines;
}

export const startOfLine = (text: string, at: number): number => at && text.lastIndexOf('\n', at - 1) + 1;

export function endOfLine(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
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
export function cellOf(fields: readonly Field[], line?: number): Cell {
  const first = fields[0];
  const last = fields.at(-1);
  return first && last
    ? {
        text: first === last ? first.text : textOf(fields.slice(0, MOST_WORDS)),
        line: first.line,
        from: first.from,
        to: last.to,
      }
    : { text: '', line };
}
