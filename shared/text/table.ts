/** Lines as the rows of a table. Every delimited one is split by the CSV library. */

import Papa from 'papaparse';
import type { Field, Line } from './lines';
import type { Remark } from './report';
import { isNumeral } from './values';

export interface Row extends Line {
  /** Its cells, empty ones included, or null if it does not have the table's delimiter. */
  readonly cells: readonly Field[] | null;
}

export interface Table {
  readonly delimiter: string | null;
  readonly rows: readonly Row[];
  /** The first quote that goes astray. The rows end there, since nothing below it can be trusted. */
  readonly problem?: Remark;
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLED_LINES = 200;
const LONGEST_CELL_LINES = 200;

const numbersIn = (text: string, delimiter: string): number =>
  text.split(delimiter).filter((cell) => isNumeral(cell.trim())).length;

/** The one that sets the most numbers apart. Papa's own guess goes by even rows, which titles upset. */
function delimiterOf(lines: readonly Line[]): string | null {
  const sample = lines
    .filter(({ fields }) => fields.some((field) => field.isNumber) || fields.length < 3)
    .slice(0, SAMPLED_LINES)
    .map(({ text }) =>
      text.slice(0, 2000).replace(/"([^"]*)"/g, (_, inner: string) => (isNumeral(inner) ? '0' : 'x')),
    );
  const scores = DELIMITERS.map((delimiter) =>
    sample.reduce((sum, text) => sum + Math.max(0, numbersIn(text, delimiter) - 1), 0),
  );
  const best = Math.max(...scores);
  return best > 0 ? (DELIMITERS[scores.indexOf(best)] ?? null) : null;
}

/** One row's cells, with their places. */
function parseRow(
  raw: string,
  { number, from }: Line,
  delimiter: string,
): { cells: Field[]; error?: string } {
  // People type a space before an opening quote, which CSV does not allow. Moving it inside shifts nothing.
  const text = raw.replace(/(^|[,;|\t])( +)"(?!")/g, '$1"$2').trimEnd();
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  let start = 0;
  const cells = (data[0] ?? []).map((value): Field => {
    const isQuoted = text[start] === '"';
    const next = text.indexOf(delimiter, start + value.length + (isQuoted ? value.split('"').length + 1 : 0));
    const typed = raw.slice(start, next < 0 ? text.length : next);
    const at = from + start + (typed.trim() ? typed.search(/\S/) : 0);
    start += typed.length + 1;
    const content = value
      .trim()
      .replaceAll('\n', ' ')
      .replace(/^“(.*)”$/, '$1');
    const place = { line: number, from: at, to: at + typed.trim().length };
    return { text: content, ...place, gap: delimiter, isNumber: isNumeral(content), isQuoted };
  });
  return { cells, error: errors[0]?.code };
}

export function splitTable(text: string, lines: readonly Line[]): Table {
  const delimiter = delimiterOf(lines);
  const rows: Row[] = [];
  const stop = ({ number }: Line, message: string): Table => ({
    delimiter,
    rows,
    problem: { line: number, found: '"', message },
  });

  for (let at = 0, line = lines[0]; line; line = lines[++at]) {
    if (delimiter === null || !(line.text.includes(delimiter) || /^"[^"]*$/.test(line.text))) {
      rows.push({ ...line, cells: null });
      continue;
    }
    let { cells, error } = parseRow(line.text, line, delimiter);
    // A quoted cell may run over several lines.
    const limit = at + LONGEST_CELL_LINES;
    let swallowed: Line | undefined;
    while (error === 'MissingQuotes' && !line.isComment && at < limit) {
      const next = lines[++at];
      if (!next) break;
      // The numbers after the closing quote are this row's own, unless it had its numbers already.
      const inside = numbersIn(line.text, delimiter) >= 3 ? next.text : next.text.replace(/".*/, '');
      if (numbersIn(inside, delimiter) >= 3) swallowed ??= next;
      if (next.text.includes('"'))
        ({ cells, error } = parseRow(text.slice(line.from, next.from + next.text.length), line, delimiter));
    }
    if (error && !line.isComment)
      return stop(line, 'A quote opens a cell here and never closes it. Close the quote or remove it.');
    if (swallowed)
      return stop(
        line,
        `A quote opened here swallows the row on line ${swallowed.number}. Close the quote or remove it.`,
      );
    rows.push({ ...line, cells });
  }
  return { delimiter, rows };
}
