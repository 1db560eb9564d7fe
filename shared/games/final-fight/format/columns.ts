/** The grammar of a roster in columns, where a header or the user says which is which. None is ever guessed. */

import { listed } from '../../../basics/phrases';
import { cellOf, type Field } from '../../../text/lines';
import { remarkOn, type ColumnChoice, type Columns, type Report } from '../../../text/report';
import { filledIn, joined, looseCells, SAMPLED, type Row } from '../../../text/table';
import { quote } from '../../../text/values';
import type { MonsterDraft } from '../rules/scenario';
import { COLUMNS, columnsOf, simplified, type Column } from './titles';

const LABELS: Record<Column, string> = { name: 'name', hp: 'health', attack: 'attack', defense: 'defense' };
const PREVIEW_ROWS = 5;

type ColumnIndexes = Partial<Record<Column, number>>;

/** A row's cells under these titles. In plain words only the name may hold spaces, and a last column of notes. */
function cellsUnder(
  titles: readonly string[],
  row: Row,
  nameAt: number | undefined,
  named: readonly unknown[],
): readonly Field[] {
  const { cells } = row;
  // Tabs typed to line the columns up leave empty cells, in different places on each line.
  if (cells)
    return cells[0]?.gap === '\t' && cells.length > titles.length && filledIn(row).length === titles.length
      ? filledIn(row)
      : cells;
  const runs = looseCells(row);
  if (runs.length === titles.length || !titles.some(Boolean)) return runs;

  const fields = row.line.fields.slice(0, SAMPLED);
  const start =
    nameAt ??
    Math.max(
      0,
      fields.findIndex(({ isNumber }) => !isNumber),
    );
  const words = fields.slice(start + 1).findIndex(({ isNumber }) => isNumber) + 1 || fields.length - start;
  const end =
    start + (named[start + 1] ? words : Math.min(words, Math.max(1, fields.length - titles.length + 1)));
  const split = [...fields.slice(0, start), ...joined(fields.slice(start, end)), ...fields.slice(end)];
  const notes = split.slice(titles.length - 1);
  return notes[0]?.isNumber === false ? [...split.slice(0, titles.length - 1), ...joined(notes)] : split;
}

/** The columns that the user chose, then those that exactly one title names. */
function placesOf(titles: readonly string[], choice: ColumnChoice, problems: string[]): ColumnIndexes {
  const places: ColumnIndexes = {};
  for (const [key, wanted] of Object.entries(choice)) {
    const [column] = columnsOf([key]);
    const matches = titles.flatMap((title, at) =>
      title && simplified(title) === simplified(wanted) ? at : [],
    );
    const [place, namesake] = /^\d+$/.test(wanted) ? [Number(wanted) - 1] : matches;
    if (!column) problems.push(`${quote(key)} is not one of name, hp, attack and defense.`);
    else if (place === undefined || titles[place] === undefined)
      problems.push(`There is no column ${quote(wanted)}.`);
    else if (namesake !== undefined)
      problems.push(`Two columns are called ${quote(wanted)}; give its place instead.`);
    else if (Object.values(places).includes(place))
      problems.push(`Column ${quote(wanted)} was chosen twice.`);
    else places[column] = place;
  }
  const named = columnsOf(titles);
  for (const column of COLUMNS) {
    const at = named.indexOf(column);
    if (at >= 0 && at === named.lastIndexOf(column) && !Object.values(places).includes(at))
      places[column] ??= at;
  }
  return places;
}

function describeGap(titles: readonly string[], open: readonly Column[]): string {
  if (!titles.some(Boolean))
    return 'Which column is which cannot be told: there is no header, and a row is more than a name and then three numbers.';
  const named = columnsOf(titles);
  const twice = open.filter((column) => named.filter((each) => each === column).length > 1);
  const lacking = open.filter((column) => !twice.includes(column)).map((column) => LABELS[column]);
  const gaps = [
    ...(lacking.length > 0 ? [`no column for ${listed(lacking, 'or')}`] : []),
    ...twice.map((column) => `more than one column for ${LABELS[column]}`),
  ];
  return `Which column is which cannot be told: the header has ${listed(gaps)}.`;
}

function noteRagged(row: Row, cells: readonly Field[], width: number, report: Report): void {
  const hasSurplus = cells.slice(width).some(({ text }) => text);
  if (!hasSurplus && cells.length >= width) return;
  const whole = cellOf(row.line.fields);
  const fix = 'If a number is part of the name, put the name in quotes.';
  const shifted = `This row has ${hasSurplus ? 'more' : 'fewer'} cells than the table has columns, so its numbers may have shifted. Check them.`;
  if (hasSurplus && !row.cells)
    report.problems.push(
      remarkOn('layout', whole, `${quote(whole.text)} has more values than there are columns. ${fix}`),
    );
  else report.notices.push(remarkOn('assumed', whole, shifted));
}

/** `titles` are all empty where there is no header; `line` is where to ask. With a column in doubt there are no monsters. */
export function readColumns(
  { titles, rows, line }: { titles: readonly string[]; rows: readonly Row[]; line: number },
  choice: ColumnChoice,
  report: Report,
): { monsters: MonsterDraft[] | null; columns: Columns } {
  const problems: string[] = [];
  const places = placesOf(titles, choice, problems);
  const named = columnsOf(titles);
  const table = rows.map((row) => ({ row, cells: cellsUnder(titles, row, places.name, named) }));

  const stats = Object.values(places);
  if (places.name === undefined && stats.length === 3) {
    const holdsText = (at: number): boolean =>
      table.some(({ cells }) => cells[at]?.text && !cells[at].isNumber);
    const [only, other] = titles.flatMap((_, at) => (!stats.includes(at) && holdsText(at) ? at : []));
    if (other === undefined) places.name = only;
  }

  const preview = table
    .slice(0, PREVIEW_ROWS)
    .map(({ cells }) => titles.map((_, at) => cells[at]?.text.slice(0, 60) ?? ''));
  const roles = COLUMNS.map((key) => ({ key, label: LABELS[key], column: places[key] ?? null }));
  const columns = { titles, preview, roles };
  const open = COLUMNS.filter((column) => places[column] === undefined);
  if (problems.length > 0 || open.length > 0) {
    const each = titles
      .slice(0, 40)
      .map((title, at) => `${at + 1} ${quote(title || (preview[0]?.[at] ?? ''))}`);
    const message = `${problems[0] ?? describeGap(titles, open)} Choose from these columns: ${each.join(', ')}.`;
    report.problems.push({ kind: 'columns', line, message });
    return { monsters: null, columns };
  }

  const monsters = table.map(({ row, cells }) => {
    noteRagged(row, cells, titles.length, report);
    const cell = (column: Column): MonsterDraft['hp'] =>
      cellOf(
        cells.filter((_, at) => at === places[column]),
        row.line.number,
      );
    return { name: cell('name'), hp: cell('hp'), attack: cell('attack'), defense: cell('defense') };
  });
  return { monsters, columns };
}
