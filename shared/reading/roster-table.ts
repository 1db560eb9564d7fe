import Papa from 'papaparse';
import type { Cell, MonsterDraft } from '../scenario/draft';
import { quote } from '../scenario/values';
import { rosterHeader, type Column, type Header } from './header';
import { textOf, type Line } from './lines';
import type { Report } from './report';

const COLUMN_TITLES: Record<Column, string> = {
  name: 'name',
  hp: 'health (call it hp or health)',
  attack: 'attack (call it attack or atk)',
  defense: 'defense (call it defense or def)',
};

/** A row's cells, and the columns that they line up with. */
interface TableRow {
  readonly cells: readonly string[];
  readonly columns: Header['columns'];
}

function checkColumns({ line, columns }: Header, report: Report): void {
  for (const [column, title] of Object.entries(COLUMN_TITLES)) {
    const count = columns.filter((each) => each === column).length;
    const found = textOf(line.fields);
    const fault =
      count === 0 ? `no column for ${title}. Add one.` : `${count} columns for ${title}. Keep one.`;
    if (count !== 1)
      report.refuse({ line: line.number, found, message: `The header ${quote(found)} has ${fault}` });
  }
}

/** Parses delimited text, in which a quoted cell may run over several lines. Keyed by each row's first line. */
function delimitedRows(lines: readonly Line[], delimiter: string, report: Report): Map<Line, string[]> {
  // Typed files put a space between the delimiter and an opening quote, which CSV does not allow.
  const tighten = (text: string): string =>
    text
      .split(delimiter)
      .map((cell) => cell.replace(/^ +"/, '"'))
      .join(delimiter);
  // Comments go along, because what looks like one may be the end of a cell.
  const text = lines.map((line) => (line.isComment ? `#${line.text}` : tighten(line.text))).join('\n');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', comments: '#' });
  const rows = new Map<Line, string[]>();
  const faultyRow = errors[0]?.row;
  let at = 0;
  for (const [index, cells] of data.entries()) {
    while (lines[at]?.isComment) at++;
    const line = lines[at];
    if (!line) break;
    if (index === faultyRow) {
      const message = 'A quote opens a cell here and does not close at its end. Close it or remove it.';
      report.refuse({ line: line.number, found: '"', message });
      break;
    }
    rows.set(
      line,
      cells.map((cell) => cell.trim()),
    );
    at += cells.join('').split('\n').length;
  }
  return rows;
}

function delimitedRow(line: Line, cells: string[], header: Header, report: Report): TableRow {
  // Tabs typed to line the columns up leave empty cells, in different places on each line.
  const titled = header.columns.filter((_, at) => header.titles[at]?.trim());
  const filled = cells.filter(Boolean);
  const isPadded = cells.length !== header.columns.length || titled.length !== header.columns.length;
  if (header.delimiter === '\t' && isPadded && header.titles[0]?.trim() && filled.length === titled.length) {
    return { cells: filled, columns: titled };
  }
  const surplus = cells.slice(header.columns.length).find(Boolean);
  if (surplus !== undefined) {
    const message = `This row has more cells than the header has columns; ${quote(surplus)} was ignored.`;
    report.skip({ line: line.number, found: surplus, message });
  }
  return { cells, columns: header.columns };
}

/** Lines up a row whose columns stand apart by white space, where only the name may hold spaces. */
function spacedRow({ fields, number }: Line, header: Header, report: Report): TableRow {
  // The other words of a comment are prose, not columns, if the row has just the three numbers.
  const isProse = header.line.isComment && fields.filter((field) => field.isNumber).length === 3;
  const columns = isProse ? header.columns.filter(Boolean) : header.columns;

  const start = columns.indexOf('name');
  const firstNumber = fields.findIndex((field, at) => at > start && field.isNumber);
  const words = (firstNumber < 0 ? fields.length : firstNumber) - start;
  const length =
    columns[start + 1] === null ? Math.min(words, Math.max(1, fields.length - columns.length + 1)) : words;
  const cells = [
    ...fields.slice(0, start).map((field) => field.text),
    textOf(fields.slice(start, start + length)),
    ...fields.slice(start + length).map((field) => field.text),
  ];

  const endsInProse = columns.at(-1) === null && fields[columns.length + length - 2]?.isNumber === false;
  if (cells.length > columns.length && !endsInProse) {
    const found = textOf(fields);
    const fix = 'If a number is part of the name, put the name in quotes.';
    report.refuse({
      line: number,
      found,
      message: `${quote(found)} has more values than the header has columns. ${fix}`,
    });
  }
  return { cells, columns };
}

/** Whether a line repeats the header, as happens when two exports are joined. A different header is a fault. */
function isRepeatedHeader(line: Line, header: Header, report: Report): boolean {
  const other = rosterHeader(line);
  if (other && other.columns.join() !== header.columns.join()) {
    const message = `This header differs from the one on line ${header.line.number}. Keep one order of columns.`;
    report.refuse({ line: line.number, found: textOf(line.fields), message });
  }
  return other !== undefined;
}

/** A roster with a header, which maps the columns by name. */
export function monstersInTable(lines: readonly Line[], header: Header, report: Report): MonsterDraft[] {
  report.hasExtras = true;
  checkColumns(header, report);

  const rows = header.delimiter
    ? delimitedRows(lines, header.delimiter, report)
    : new Map(lines.filter((line) => !line.isComment).map((line) => [line, [line.text]]));

  return [...rows].flatMap(([line, split]) => {
    if (isRepeatedHeader(line, header, report)) return [];
    const { cells, columns } =
      split.filter(Boolean).length > 1
        ? delimitedRow(line, split, header, report)
        : spacedRow(line, header, report);
    // A missing column is the header’s fault, so its empty cells point there.
    const cell = (column: Column): Cell => ({
      text: cells[columns.indexOf(column)] ?? '',
      line: columns.includes(column) ? line.number : header.line.number,
    });
    return [{ name: cell('name'), hp: cell('hp'), attack: cell('attack'), defense: cell('defense') }];
  });
}
