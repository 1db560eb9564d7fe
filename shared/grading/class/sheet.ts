/** Filling marks into the sheet that a course site exported. Only the marks' own cells change. */

import { failure, success, type Result } from '../../basics/result';
import { listed } from '../../basics/phrases';
import { spliced } from '../../text/revise';
import type { Site } from './download';
import type { Mark, Submission } from './marks';

interface Cell {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly isQuoted: boolean;
}

type Row = readonly Cell[];

/** What one site's sheet is like. `cell` gives a row's text under a title. */
interface Layout {
  readonly site: Site;
  readonly needs: readonly string[];
  readonly isMarks: (title: string) => boolean;
  readonly keyOf: (cell: (title: string) => string) => string;
  readonly nameOf: (cell: (title: string) => string) => string;
  readonly maximumOf: (
    title: string,
    cell: (title: string) => string,
    possible: string,
  ) => string | undefined;
}

const fullName = (cell: (title: string) => string): string => `${cell('First Name')} ${cell('Last Name')}`;
const MOST_ABOVE_TITLES = 10;
const TOTAL = /\[Total\sPts:\s([\d.,]+)/i;
const MOST_POINTS = /Points\sGrade\s<.*MaxPoints:([\d.,]+)/i;

const LAYOUTS: readonly Layout[] = [
  {
    site: 'Canvas',
    needs: ['ID', 'SIS Login ID|Section|Student'],
    isMarks: (title) => /\(\d+\)$/.test(title),
    keyOf: (cell) => cell('ID').replace(/[.,]0+$/, ''),
    nameOf: (cell) => cell('Student') || `${cell('FirstName')} ${cell('LastName')}`,
    maximumOf: (_title, _cell, possible) => possible,
  },
  {
    site: 'Moodle',
    needs: ['Identifier', 'Maximum Grade'],
    isMarks: (title) => /^grade$/i.test(title),
    keyOf: (cell) => cell('Identifier').replace(/^\D+/, ''),
    nameOf: (cell) => cell('Full name') || cell('Identifier'),
    maximumOf: (_title, cell) => cell('Maximum Grade'),
  },
  {
    site: 'Brightspace',
    needs: ['End-of-Line Indicator', 'First Name', 'Last Name'],
    isMarks: (title) => MOST_POINTS.test(title),
    keyOf: fullName,
    nameOf: fullName,
    maximumOf: (title) => MOST_POINTS.exec(title)?.[1],
  },
  {
    site: 'Blackboard',
    needs: ['Username'],
    isMarks: (title) => TOTAL.test(title),
    keyOf: (cell) => cell('Username'),
    nameOf: fullName,
    maximumOf: (title) => TOTAL.exec(title)?.[1],
  },
];

const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

/** A library would give the cells but not their places, and writing it all again would change the quoting. */
function rowsIn(text: string, separator: string): Row[] {
  const rows: Cell[][] = [[]];
  const cell = new RegExp(`("(?:[^"]|"")*"|[^${separator}\\r\\n]*)(${separator}|\\r\\n?|\\n|$)`, 'gy');
  for (const { index: start, 1: raw = '', 2: after } of text.matchAll(cell)) {
    const isQuoted = raw.length > 1 && raw.startsWith('"') && raw.endsWith('"');
    const inside = isQuoted ? raw.slice(1, -1).replaceAll('""', '"') : raw;
    rows.at(-1)?.push({ text: inside.trim(), start, end: start + raw.length, isQuoted });
    if (after === '') break;
    if (after !== separator) rows.push([]);
  }
  return rows;
}

export interface Sheet {
  readonly text: string;
  readonly separator: string;
  readonly layout: Layout;
  readonly titles: readonly string[];
  readonly rows: readonly Row[];
  /** The titles of the columns that take marks. */
  readonly columns: readonly string[];
}

export function readSheet(text: string): Result<Sheet> {
  for (const separator of [',', ';', '\t']) {
    const all = rowsIn(text, separator);
    for (const [at, head] of all.slice(0, MOST_ABOVE_TITLES).entries()) {
      const titles = head.map((cell) => cell.text);
      const has = (any: string): boolean =>
        any.split('|').some((title) => titles.map(plain).includes(plain(title)));
      const layout = LAYOUTS.find(({ needs }) => needs.every(has));
      if (!layout) continue;
      const columns = titles.filter(layout.isMarks);
      return columns.length > 0
        ? success({ text, separator, layout, titles, rows: all.slice(at + 1), columns })
        : failure(`This ${layout.site} sheet has no column that takes points.`);
    }
  }
  return failure(
    'Its titles are not those of a gradebook from Canvas, Blackboard or Brightspace, or of Moodle’s grading worksheet. Export it as CSV, in English, and for Brightspace with first and last names.',
  );
}

/** The one column whose title starts so. A title that is just those words goes before those that only begin with them. */
export function columnIn({ columns }: Sheet, start = ''): Result<string> {
  const begun = columns.filter((title) => plain(title).startsWith(plain(start)));
  const whole = begun.filter((title) =>
    /^ ?(?:\(\d+\)$|\[total pts|points grade <|$)/.test(plain(title).slice(plain(start).length)),
  );
  const [column, other] = whole.length === 1 ? whole : begun;
  if (column !== undefined && other === undefined) return success(column);
  const quoted = (column === undefined ? columns : begun).map((title) => `“${title}”`);
  return failure(
    `${column === undefined ? `No column starts with “${start}”. It has` : 'The marks could go in'} ${listed(quoted, column === undefined ? 'and' : 'or')}.`,
    'several',
  );
}

export interface Filled {
  readonly text: string;
  readonly count: number;
  /** Who got no mark, and why. */
  readonly left: readonly string[];
}

export function fillSheet(
  { text, separator, layout, titles, rows }: Sheet,
  column: string,
  marked: readonly { readonly submission: Submission; readonly mark: Mark }[],
): Filled {
  const at = titles.indexOf(column);
  const cellOf = (row: Row) => (title: string) =>
    row[titles.findIndex((each) => plain(each) === plain(title))]?.text ?? '';
  // Canvas gives the maximum in a row of its own, above the students.
  const possible =
    rows.find((row) => !layout.keyOf(cellOf(row)) && /^\d/.test(row[at]?.text ?? ''))?.[at]?.text ?? '';
  const students = rows.filter((row) => layout.keyOf(cellOf(row)).trim() !== '');
  // Another site's numbers may be the same as these by chance.
  const keyOf = ({ site, name, id }: Submission): string | undefined =>
    layout.site === 'Brightspace' ? plain(name) : site === layout.site && id ? plain(id) : undefined;
  const rowsByKey = grouped(students, (row) => plain(layout.keyOf(cellOf(row))));
  const markedByKey = grouped(marked, ({ submission }) => keyOf(submission));

  const left: string[] = [];
  const edits = marked.flatMap(({ submission, mark: { score, outOf } }) => {
    const key = keyOf(submission);
    const [row, other] = rowsByKey.get(key) ?? [];
    const cell = row?.[at];
    const typed = row && layout.maximumOf(column, cellOf(row), possible);
    const maximum = Number(typed?.replace(/[.,](?=\d{3}[.,])/g, '').replace(',', '.'));
    const leave = (why: string): [] => (left.push(`${submission.name} ${why}.`), []);
    if (!cell) return leave('matches no row');
    if (other) return leave('matches more than one row');
    if (Number(markedByKey.get(key)?.length) > 1) return leave('is the name of more than one submission');
    if (score === null) return leave('needs a look');
    if (!(maximum > 0 && outOf > 0)) return leave('has no maximum to be scaled to');
    const scaled = String(Number(((score / outOf) * maximum).toFixed(2)));
    const number = /,\d\d?$/.test(typed ?? '') ? scaled.replace('.', ',') : scaled;
    const isQuoted = cell.isQuoted || number.includes(separator);
    return { from: cell.start, to: cell.end, text: isQuoted ? `"${number}"` : number };
  });
  for (const [key, own] of rowsByKey)
    if (!markedByKey.has(key))
      left.push(...own.map((row) => `${layout.nameOf(cellOf(row))} has no submission.`));
  return { text: spliced(text, edits), count: edits.length, left };
}

function grouped<T>(
  items: readonly T[],
  keyOf: (item: T) => string | undefined,
): Map<string | undefined, T[]> {
  const groups = new Map<string | undefined, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
