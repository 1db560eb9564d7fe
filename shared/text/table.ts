/** The lines of a scenario file as rows of cells, whether or not they have a delimiter. */

import { itemAt } from '../basics/item-at';
import { delimitedRows } from './delimited';
import { isComment, textOf, type Field, type Line } from './lines';
import type { Remark } from './report';
import { isNumeral } from './values';

export interface Row {
  readonly line: Line;
  /** Where the row ends in the file's text. A quoted cell may carry it on to a later line. */
  readonly to: number;
  /** The row's cells, if the line has the table's delimiter. */
  readonly cells?: readonly Field[];
  /** A quote has gone astray, so nothing from here on can be trusted. */
  readonly problem?: Remark;
}

const DELIMITERS = [',', ';', '\t', '|'];
const LONGEST_ROW = 20_000;

/** How far down a file is looked at to tell its layout. */
export const SAMPLED = 200;

const numbersApart = (text: string, delimiter: string): number =>
  text.split(delimiter).filter((cell) => isNumeral(cell.trim())).length;

/** The delimiter that sets the most numbers apart. Looking for rows of equal length would be misled by titles. */
export function delimiterOf(lines: readonly Line[]): string | undefined {
  const sample = lines
    .map(({ text }) =>
      text.slice(0, 2000).replace(/"([^"]*)"/g, (_, inner: string) => (isNumeral(inner) ? '0' : 'x')),
    )
    // Where numbers stand apart by spaces alone, a comma among them marks thousands.
    .map((text) => (/\d +\d/.test(text) ? text.replace(/(?<= \d{1,3})(?:,\d{3})+(?!\S)/g, '') : text));
  const votesFor = (delimiter: string): number =>
    sample.reduce(
      (sum, text) => sum + (text.split(delimiter).length > 2 ? numbersApart(text, delimiter) : 0),
      0,
    );
  const votes = DELIMITERS.map(votesFor);
  return votes.some(Boolean) ? DELIMITERS[votes.indexOf(Math.max(...votes))] : undefined;
}

/** The first row in some text, with the places of its cells. */
function parseRow(text: string, line: Line, delimiter: string): Row & { hasOpenQuote: boolean } {
  const [row = []] = delimitedRows(text.trimEnd(), delimiter);
  const cells = row.map(({ text: value, from, to, isQuoted }): Field => {
    const typed = text.slice(from, to);
    const start = line.from + from + Math.max(0, typed.search(/\S/));
    const content = value.replaceAll('\n', ' ').replace(/^“(.*)”$/, '$1');
    const place = { from: start, to: start + typed.trim().length };
    return {
      ...place,
      text: content,
      line: line.number,
      gap: delimiter,
      isNumber: isNumeral(content),
      isQuoted,
    };
  });
  return {
    line,
    to: line.from + text.slice(0, row.at(-1)?.to).trimEnd().length,
    cells,
    hasOpenQuote: row.some(({ text: value, isQuoted }) => !isQuoted && value.startsWith('"')),
  };
}

export function rowOf(text: string, line: Line, delimiter: string | undefined): Row {
  const plain = { line, to: line.from + line.text.length };
  if (
    !delimiter ||
    line.text.length > LONGEST_ROW ||
    !(line.text.includes(delimiter) || /^"[^"]*$/.test(line.text))
  )
    return plain;
  let row = parseRow(line.text, line, delimiter);
  // A quoted cell may run over several lines.
  if (row.hasOpenQuote && !isComment(line))
    row = parseRow(text.slice(line.from, line.from + LONGEST_ROW), line, delimiter);

  const astray = (what: string): Row => ({
    ...plain,
    problem: {
      kind: 'syntax',
      line: line.number,
      found: '"',
      message: `${what} Close the quote or remove it.`,
    },
  });
  if (row.hasOpenQuote && !isComment(line)) return astray('A quote opens a cell here and never closes it.');
  // The numbers after the closing quote are this row's own, unless it had its numbers already.
  const swallowed = text
    .slice(line.from, row.to)
    .split('\n')
    .findIndex(
      (each, at) =>
        at > 0 &&
        numbersApart(numbersApart(line.text, delimiter) >= 3 ? each : each.replace(/".*/, ''), delimiter) >=
          3,
    );
  if (swallowed > 0)
    return astray(`A quote opened here swallows the row on line ${line.number + swallowed}.`);
  return filledIn(row).length > 1 ? row : plain;
}

/** The rows of some lines, no more than `most`, and none below a problem. */
export function rowsOf(
  text: string,
  lines: readonly Line[],
  delimiter: string | undefined,
  most = Infinity,
): Row[] {
  const rows: Row[] = [];
  for (const line of lines) {
    const last = rows.at(-1);
    if (last?.problem || rows.length === most) break;
    if (!last || line.from > last.to) rows.push(rowOf(text, line, delimiter));
  }
  return rows;
}

/** What a row holds: its filled cells, or else its words and numbers. */
export const filledIn = ({ cells, line }: Row): readonly Field[] =>
  cells?.filter(({ text }) => text) ?? line.fields;

export const numbersIn = (row: Row): number =>
  filledIn(row).reduce((count, { isNumber }) => count + Number(isNumber), 0);

/** Some words as one cell. */
export const joined = (fields: readonly Field[]): Field[] =>
  fields
    .slice(0, 1)
    .map((first) => ({ ...first, text: textOf(fields), to: itemAt(fields, fields.length - 1).to }));

/** A row's cells, where nothing else says how many there are: in plain words, each run of text is one. */
export function looseCells({ cells, line }: Row): readonly Field[] {
  if (cells) return cells.slice(0, cells.findLastIndex(({ text }) => text) + 1);
  const runs: Field[][] = [];
  for (const field of line.fields.slice(0, SAMPLED)) {
    const run = runs.at(-1);
    if (run?.[0]?.isNumber === false && !field.isNumber && !/[,;]/.test(field.gap)) run.push(field);
    else runs.push([field]);
  }
  return runs.flatMap(joined);
}
