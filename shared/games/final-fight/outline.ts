/** Sorts a roster's lines into titles, a header, a count and the rows of monsters. */

import { shapeOf, type Field } from '../../text/lines';
import type { Row } from '../../text/table';
import { looseCells } from './columns';
import { columnsOf, headerIn, strengthOf } from './header';

export interface Outline {
  readonly titles: readonly Row[];
  readonly header: { readonly row: Row; readonly titles: readonly string[] } | undefined;
  readonly count: Field | undefined;
  readonly body: readonly Row[];
  readonly comments: readonly Row[];
  /** The number of cells that most rows have. */
  readonly width: number;
}

const SAMPLED_ROWS = 200;

export const numbersIn = ({ cells, fields }: Row): number =>
  (cells && cells.length > 2 ? cells : fields).filter(({ isNumber }) => isNumber).length;

/** Under a header, "#001,Newt,…" is a numbered row and no comment. */
const isNumbered = (row: Row): boolean =>
  row.marker.trim() === '#' && /^[A-Z]{0,2}\d/.test(row.text) && numbersIn(row) >= 3;

function uncommented(row: Row): Row {
  const mark = (cell: Field, at: number): Field =>
    at === 0 ? { ...cell, text: `#${cell.text}`, from: cell.from - 1, isNumber: false } : cell;
  return { ...row, isComment: false, cells: row.cells?.map(mark) ?? null };
}

function commonest(values: readonly number[]): number {
  const times = (value: number): number => values.filter((each) => each === value).length;
  return [...new Set(values)].reduce(
    (best, value) => (times(value) > times(best) ? value : best),
    values[0] ?? 4,
  );
}

/** Fits titles to the rows where they leave out a first column, or a comment has words to spare. */
function fitted(titles: string[], { cells, isComment }: Row, rows: readonly Row[], width: number): string[] {
  const named = columnsOf(titles);
  if (titles.length === width + 1 && titles[0] === '') return titles.slice(1);
  const startsWithNumber = rows.every((row) => looseCells(row)[0]?.isNumber);
  if (titles.length === width - 1 && (named[0] === 'name' ? startsWithNumber : named[0] && !startsWithNumber))
    return named.includes('name') && named[0] !== 'name' ? titles : ['', ...titles];
  if (
    cells?.[0]?.gap === '\t' &&
    titles[0] &&
    titles.includes('') &&
    rows.some((row) => row.cells?.length !== titles.length)
  )
    return titles.filter(Boolean);
  const known = titles.filter((_, at) => named[at]);
  const hasSpareWords =
    isComment &&
    known.length === width &&
    rows.some((row) => !row.cells && row.fields.length < titles.length);
  return hasSpareWords ? known : titles;
}

function findHeader(rows: readonly Row[], isPresumed: boolean): Pick<Outline, 'header' | 'width'> {
  const isDelimited = rows.some((row) => row.cells && numbersIn(row) >= 3);
  const isData = (row: Row): boolean =>
    (!row.isComment || isNumbered(row)) && (row.cells !== null || !isDelimited) && numbersIn(row) >= 3;
  const data = rows.filter(isData).slice(0, SAMPLED_ROWS);
  const width = commonest(data.map((row) => looseCells(row).length));

  const most = commonest(data.map((row) => (row.cells ? width : row.fields.length)));
  const above = rows.filter(({ number }) => number < (data[0]?.number ?? Infinity)).slice(0, SAMPLED_ROWS);
  const candidates = above.flatMap((row) => {
    const titles = headerIn(row, [width, most], isPresumed && !row.isComment);
    return titles ? { row, titles, strength: strengthOf(row, titles) } : [];
  });
  const best = candidates.toSorted((a, b) => a.strength - b.strength).at(-1);
  return { width, header: best && { row: best.row, titles: fitted(best.titles, best.row, data, width) } };
}

/** Whether a line at the top is a title: it does not end in numbers, and none follow it but a count. */
function isTitle(row: Row, next: Row | undefined, after: Row | undefined): boolean {
  const numberish = (row.cells && row.cells.length > 2 ? row.cells : row.fields.slice(-3)).filter(
    ({ text }) => /^[+-]?\d[\w.,]*$/.test(text),
  );
  if (!next || numberish.length >= 2 || numbersIn(row) >= 3 || shapeOf(row.fields) === 'N') return false;
  const isCountNext = shapeOf(next.fields) === 'N' && after?.fields[0]?.isNumber === false;
  return !/^N+$/.test(shapeOf(next.fields)) || isCountNext;
}

export function outlineOf(all: readonly Row[], isHeaderPresumed: boolean): Outline {
  const { header, width } = findHeader(all, isHeaderPresumed);
  const rows = all
    .filter((row) => row !== header?.row)
    .map((row) => (header && row.number > header.row.number && isNumbered(row) ? uncommented(row) : row));
  const content = rows.filter((row) => !row.isComment);

  const isLoneNumber = (row: Row | undefined): boolean => shapeOf(row?.fields ?? []) === 'N';
  const top = header?.row.isComment === false ? header.row.number : undefined;
  const first = content.findIndex((row, at) =>
    top === undefined
      ? !isTitle(row, content[at + 1], content[at + 2])
      : row.number > top || isLoneNumber(row),
  );
  // Where no line has a monster's numbers, those that have any are the attempt at monsters.
  const start = content.some((row) => numbersIn(row) >= 3 || isLoneNumber(row))
    ? first < 0
      ? content.length
      : first
    : Math.max(
        0,
        content.findIndex((row) => numbersIn(row) > 0),
      );
  const counted = isLoneNumber(content[start]) ? 1 : 0;
  return {
    titles: content.slice(0, start),
    header,
    width,
    count: counted ? content[start]?.fields[0] : undefined,
    body: content.slice(start + counted),
    comments: rows.filter((row) => row.isComment),
  };
}
