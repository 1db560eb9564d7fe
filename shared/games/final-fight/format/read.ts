/** Lines to a roster: rows of cells, then the header, then the draft. */

import { plural } from '../../../basics/phrases';
import { LIMITS } from '../../../basics/limits';
import { hasPlace, type Cell } from '../../../text/cells';
import { isJson } from '../../../text/foreign';
import { cellOf, isComment, shapeOf, uncommented, type Field, type Line } from '../../../text/lines';
import {
  refusedFor,
  remarkOn,
  type Parsed,
  type Remark,
  type Report,
  type Source,
} from '../../../text/report';
import {
  delimiterOf,
  filledIn,
  looseCells,
  numbersIn,
  rowOf,
  rowsOf,
  SAMPLED,
  type Row,
} from '../../../text/table';
import { quote } from '../../../text/values';
import { readColumns } from './columns';
import { findHeader, titlesIn, widthOf, type Header } from './header';
import { doubtAbout, entriesIn, fieldsOf, monstersOf } from './plain-rows';
import { STATS, sumOf, TOO_MANY, type MonsterDraft, type RosterDraft } from '../rules/scenario';
import { COLUMNS, columnsOf, isKnown, listsAnotherOrder } from './titles';

const refused = (problem: Remark): Parsed<never> => refusedFor('rows', problem);
const shapeIn = (row: Row | undefined): string => shapeOf(row?.line.fields.slice(0, SAMPLED) ?? []);

/** Under a header, "#001,Newt,…" is a numbered row and no comment. */
const isNumbered = ({ marker, text }: Line): boolean =>
  marker.trim() === '#' && /^[A-Z]{0,2}\d+\W(?:.*?\b\d){2}/.test(text.slice(0, 500));

/** Whether a row has three numbers or more, and some text that is not a sentence around them. */
function isTableRow(row: Row): boolean {
  const texts = looseCells(row).filter(({ text, isNumber }) => text && !isNumber).length;
  return texts > 0 && (row.cells !== undefined || texts <= 2) && numbersIn(row) >= 3;
}

/** Whether a file is a roster: many of its lines are nearly monsters, or its fields run as names and three numbers, or it lists names with one each. */
function looksLikeRoster(rows: readonly Row[]): boolean {
  const shapes = rows.map(shapeIn);
  const near = rows.filter((row, at) => isTableRow(row) || /^W{1,4}(?:NN|NWN|NNW)$/.test(String(shapes[at])));
  const names = new Set(rows.map(({ line }) => line.fields[0]?.text));
  const run = shapes.join('');
  return (
    near.length * 5 >= Math.max(1, rows.length * 2) ||
    (run.match(/W+N?W*NNN(?!N)/g) ?? []).join('').length * 2 > run.length ||
    (rows.length > 1 &&
      shapes.every((shape) => /^W{1,3}N$/.test(shape)) &&
      names.size === rows.length &&
      !listsStats(rows))
  );
}

const listsStats = (rows: readonly Row[]): boolean =>
  columnsOf(rows.map(({ line }) => String(line.fields[0]?.text))).filter(Boolean).length > 1;

/** Whether a line at the top is a title: it does not end in numbers, and none follow it but a count. */
function isTitle(row: Row, at: number, rows: readonly Row[]): boolean {
  const numberish = (row.cells ?? row.line.fields.slice(-3)).filter(({ text }) =>
    /^[+-]?\d[\w.,]*$/.test(text),
  );
  if (!rows[at + 1] || numberish.length >= 2 || numbersIn(row) >= 3 || shapeIn(row) === 'N') return false;
  return (
    !/^N+$/.test(shapeIn(rows[at + 1])) ||
    (shapeIn(rows[at + 1]) === 'N' && shapeIn(rows[at + 2]).startsWith('W'))
  );
}

/** Where the monsters, or their count, start among the rows. All above that is titles. */
function startOfBody(rows: readonly Row[], header: Header | undefined): number {
  if (!rows.some((row) => numbersIn(row) >= 3 || shapeIn(row) === 'N'))
    return Math.max(0, rows.findIndex(numbersIn));
  const start = rows.findIndex((row, at) =>
    header && !isComment(header.row.line)
      ? row.line.number > header.row.line.number || shapeIn(row) === 'N'
      : !isTitle(row, at, rows),
  );
  return start < 0 ? rows.length : start;
}

function noteSkipped(
  titles: readonly Row[],
  comments: readonly Line[],
  hasHeader: boolean,
  report: Report,
): void {
  const note = ({ fields, marker }: Line, what: string): unknown =>
    report.notices.push(
      remarkOn(marker ? 'comment' : 'skipped', cellOf(fields), `${quote(cellOf(fields).text)} ${what}`),
    );
  for (const { line } of titles) note(line, 'was taken for a title and skipped.');
  for (const line of comments) {
    const shape = shapeOf(line.fields.slice(0, SAMPLED));
    if (shape.includes('W') && /(?:N.*){3}/.test(shape))
      note(line, 'looks like a monster, but its line is a comment, so it was skipped.');
    else if (
      !hasHeader &&
      /order|column|format|field|line|row/i.test(line.text) &&
      listsAnotherOrder(line.fields)
    )
      note(line, 'is not a header, so the numbers were read as health, attack and defense.');
  }
  const words = titles.flatMap(({ line }) => line.fields.slice(0, 2));
  if (!hasHeader && words.length === titles.length && listsAnotherOrder(words))
    report.problems.push(
      remarkOn(
        'columns',
        cellOf(words),
        'These lines seem to name columns. Put them on one line, and each monster on a line below.',
      ),
    );
}

/** Whether a row is the header again, as when two exports are joined. One in another order is a problem. */
function repeatsHeader(row: Row, header: Header | undefined, width: number, report: Report): boolean {
  const couldBe = filledIn(row)
    .slice(0, 4)
    .some(({ text }) => isKnown(text) || header?.titles.includes(text));
  const titles = couldBe && numbersIn(row) === 0 && titlesIn(row, (count) => count === width);
  if (!titles) return false;
  if (titles.filter(Boolean).join() === header?.titles.filter(Boolean).join()) return true;
  const orderOf = (each: readonly string[]): string =>
    columnsOf(each)
      .join()
      .replace(/^,+|,+$/g, '');
  if (columnsOf(titles).filter(Boolean).length < 3) return false;
  const message = 'This header puts the columns in another order than the rows above it. Keep to one order.';
  if (orderOf(titles) !== orderOf(header?.titles ?? COLUMNS))
    report.problems.push(remarkOn('columns', cellOf(row.line.fields), message));
  return true;
}

/** Takes off a last row that adds up the others. Its name and its sum must both say so. */
function takeTotals(monsters: MonsterDraft[], report: Report): RosterDraft['totals'] {
  const last = monsters.at(-1);
  const addsUp = (cell: Cell, stat: (typeof STATS)[number]): boolean =>
    sumOf(monsters.slice(0, -1), stat) === sumOf([{ [stat]: cell }], stat);
  if (!last || !/^(?:grand )?(?:totals?|sum):?$/i.test(last.name.text) || !addsUp(last.hp, 'hp'))
    return undefined;
  const totals = STATS.flatMap((stat) => {
    const cell = last[stat];
    return hasPlace(cell) && cell.text && addsUp(cell, stat) ? { stat, from: cell.from, to: cell.to } : [];
  });
  monsters.pop();
  report.notices.push(remarkOn('skipped', last.name, 'This row adds up the others, so it was skipped.'));
  return totals;
}

/** A roster on one line may start with its count. */
function takeLeadingCount(lines: (readonly Field[])[]): Field | undefined {
  const [first = [], second] = lines;
  const isCounted = second ? /^NW+NNNW/ : first[0]?.text === '1' ? /^NW+NNN(?:W|$)/ : /^NW+NNNW+NNN/;
  if (!isCounted.test(shapeOf(first.slice(0, SAMPLED)))) return undefined;
  lines[0] = first.slice(1);
  return first[0];
}

/** Where most rows depart from a name and three numbers in the same way, they are a table, and the user is asked. */
function isUntitledTable(rows: readonly Row[], width: number): boolean {
  const isPlain = (row: Row): boolean =>
    entriesIn([fieldsOf(row)]).every((entry) => entry.stats.length === 3 && !doubtAbout(entry));
  const odd = rows.filter((row) => isTableRow(row) && looseCells(row).length === width && !isPlain(row));
  return odd.length * 2 > rows.length && (rows.length > 1 || !/^N?W+N+W+N|^NW+NNN$/.test(shapeIn(rows[0])));
}

export function readRoster({ text, lines, columns: choice }: Source): Parsed<RosterDraft> | undefined {
  if (isJson(text)) return undefined;
  const content = lines.filter((line) => !isComment(line) || isNumbered(line));
  const delimiter = delimiterOf(content.slice(0, SAMPLED));
  const sample = rowsOf(text, content, delimiter, SAMPLED);

  const full = sample.filter(
    (row) => numbersIn(row) >= 3 && (row.cells ?? !sample.some((each) => each.cells && numbersIn(each) >= 3)),
  );
  const data =
    full.length > 0 ? full : sample.filter((row) => numbersIn(row) > 0 && filledIn(row).length > 2);
  const top = data[0]?.line.number ?? Infinity;
  const above = lines.filter(({ number }) => number < top).slice(-SAMPLED);
  const header = findHeader(
    above.map((line) => rowOf(text, line, delimiter)),
    data,
    choice !== undefined,
  );
  if (
    !header &&
    !choice &&
    !sample.at(-1)?.problem &&
    !looksLikeRoster(sample.slice(sample.findIndex(numbersIn) > 4 ? 0 : startOfBody(sample, header)))
  )
    return undefined;

  const isRow = (line: Line): boolean =>
    !isComment(line) || (header !== undefined && line.number >= top && isNumbered(line));
  const listed = lines.filter((line) => isRow(line) && line !== header?.row.line);
  // With one field a line, a monster takes four.
  const most = LIMITS.monsters * (data.length > 0 && delimiter ? 1 : 4) + SAMPLED;
  const rows = rowsOf(
    text,
    listed.slice(0, 2 * most).map((line) => (delimiter ? uncommented(line) : line)),
    delimiter,
    most,
  );
  const problem = rows.at(-1)?.problem;
  if (problem) return refused(problem);
  if (rows.length === most || listed.length > 2 * most)
    return refused({ kind: 'file', line: null, message: TOO_MANY });

  const report: Report = { problems: [], notices: [] };
  const width = widthOf(data);
  const start = startOfBody(rows, header);
  const comments = lines
    .filter(
      (line) => !isRow(line) && line !== header?.row.line && /\w\W+\w+\W+\w/.test(line.text.slice(0, 200)),
    )
    .slice(0, 10 * SAMPLED);
  noteSkipped(rows.slice(0, start), comments, header !== undefined, report);
  for (const line of comments)
    if (line.number > top) repeatsHeader(rowOf(text, line, delimiter), header, width, report);
  let count = shapeIn(rows[start]) === 'N' ? rows[start]?.line.fields[0] : undefined;
  const body = rows
    .slice(start + (count ? 1 : 0))
    .filter((row) => !repeatsHeader(row, header, width, report));

  const isPlainHeader = !body[0]?.cells && columnsOf(header?.titles ?? []).join() === COLUMNS.join();
  const isTable = choice ?? (header ? !isPlainHeader : isUntitledTable(body.slice(0, SAMPLED), width));
  const fields = isTable ? [] : body.map(fieldsOf);
  count ??= takeLeadingCount(fields);
  const titles = header?.titles ?? Array<string>(width).fill('');
  const { monsters, columns } = isTable
    ? readColumns(
        {
          titles,
          rows: body.slice(0, LIMITS.monsters + 2),
          line: header?.row.line.number ?? body[0]?.line.number ?? 1,
        },
        choice ?? {},
        report,
      )
    : { monsters: monstersOf(entriesIn(fields), report), columns: undefined };
  const claim =
    columns && columns.roles.filter(({ column }) => column === null).length <= 1 ? 'titles' : 'rows';
  if (!monsters) return { ...report, draft: null, claim, columns };

  const totals = (header ?? choice) && takeTotals(monsters, report);
  if (monsters.length > LIMITS.monsters) return refused({ kind: 'file', line: null, message: TOO_MANY });
  if (count && Number(count.text) !== monsters.length) {
    const message = `The count says ${quote(count.text)}, but the file lists ${plural(monsters.length, 'monster')}. Correct the count or remove it.`;
    report.problems.push(remarkOn('layout', count, message));
  }
  const draft: RosterDraft = {
    game: 'final-fight',
    monsters,
    ...(count && { count: cellOf([count]) }),
    ...(totals && { totals }),
  };
  return { ...report, draft, claim, columns };
}
