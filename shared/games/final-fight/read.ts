import { plural } from '../../battle/phrases';
import { cellOf, shapeOf, textOf, type Field } from '../../text/lines';
import type { Parsed, Report, Source } from '../../text/report';
import { splitTable, type Row } from '../../text/table';
import { quote } from '../../text/values';
import { looseCells, readColumns } from './columns';
import { COLUMNS, columnsOf, headerIn, listsAnotherOrder, namesANumber } from './header';
import { numbersIn, outlineOf, type Outline } from './outline';
import { doubtAbout, entriesIn, fieldsOf, monstersOf } from './plain-rows';
import { tooMany, type MonsterDraft, type RosterDraft } from './scenario';

const SAMPLED_ROWS = 200;

function noteSkipped({ titles, comments, header }: Outline, report: Report): void {
  const note = ({ number, fields }: Row, what: string): void => {
    const found = textOf(fields.slice(0, 60));
    report.notices.push({ line: number, found, message: `${quote(found)} ${what}` });
  };
  for (const row of titles.slice(0, SAMPLED_ROWS)) note(row, 'was taken for a title and skipped.');
  for (const row of comments) {
    if (numbersIn(row) >= 3 && shapeOf(row.fields).includes('W'))
      note(row, 'looks like a monster, but its line is a comment, so it was skipped.');
    else if (!header && /order|column|format|field|line|row/i.test(row.text) && listsAnotherOrder(row.fields))
      note(row, 'is not a header, so the numbers were read as health, attack and defense.');
  }
  const words = titles.flatMap(({ fields }) => fields);
  if (!header && titles.every(({ fields }) => fields.length === 1) && listsAnotherOrder(words)) {
    const message =
      'These lines seem to name columns. Put them on one line, and each monster on a line below.';
    report.problems.push({ line: words[0]?.line ?? null, message });
  }
}

/** The rows that are not a header again, as when two exports are joined. One in another order is a problem. */
function withoutRepeats({ header, body, comments, width }: Outline, report: Report): Row[] {
  const orderOf = (titles: readonly string[]): string =>
    columnsOf(titles)
      .join()
      .replace(/^,+|,+$/g, '');
  const order = header ? orderOf(header.titles) : COLUMNS.join();
  const isRepeat = (row: Row): boolean => {
    const titles =
      row.number > (body[0]?.number ?? 0) || !row.isComment
        ? numbersIn(row) === 0 && headerIn(row, [width, width])
        : false;
    if (!titles) return false;
    const isSame = titles.filter(Boolean).join() === header?.titles.filter(Boolean).join();
    if (!isSame && columnsOf(titles).filter(Boolean).length < 3) return false;
    if (!isSame && orderOf(titles) !== order) {
      const message =
        'This header puts the columns in another order than the rows above it. Keep to one order.';
      report.problems.push({ line: row.number, found: row.text.trim(), message });
    }
    return true;
  };
  comments.forEach(isRepeat);
  return body.filter((row) => !isRepeat(row));
}

/** A spreadsheet's last row may add up the others. Its name and its sum must both say so. */
function withoutTotals(monsters: MonsterDraft[], report: Report): MonsterDraft[] {
  const others = monsters.slice(0, -1);
  const last = monsters.at(-1);
  if (!last || others.length < 2 || !/^(?:grand )?(?:totals?|sum):?$/i.test(last.name.text)) return monsters;
  const healthOf = ({ hp }: MonsterDraft): number => Number(hp.text.replace(/,(?=\d{3})/g, ''));
  if (others.reduce((sum, monster) => sum + healthOf(monster), 0) !== healthOf(last)) return monsters;
  report.notices.push({
    line: last.name.line ?? null,
    message: 'This row adds up the others, so it was skipped.',
  });
  return others;
}

/** Whether a row could be one of a table: three numbers or more, and some text that is not a sentence around them. */
function isTableRow(row: Row): boolean {
  const texts = looseCells(row).filter(({ text, isNumber }) => text && !isNumber).length;
  return numbersIn(row) >= 3 && texts > 0 && (row.cells !== null || texts <= 2);
}

/** How much of the file is shaped like monsters, from 0 to 1. */
function resemblanceOf({ header, titles, body }: Outline): number {
  const rows = body.slice(0, SAMPLED_ROWS);
  if (header && rows.length === 0) return 1;
  // Lines such as "HP 12" and "Attack: 20" are a list of keys and values.
  const lines = [...titles.slice(0, SAMPLED_ROWS), ...rows];
  if (
    lines.filter((row) => numbersIn(row) === 1 && row.fields.length <= 4 && namesANumber(row.fields))
      .length >= 2
  )
    return 0;

  const shapes = rows.map((row) => shapeOf(row.fields.slice(0, SAMPLED_ROWS)));
  const whole = (shapes.join('').match(/W{1,5}NNN(?!N)/g) ?? []).join('').length / shapes.join('').length;
  const near = rows.filter(
    (row, at) =>
      isTableRow(row) || /^W{1,4}(?:NN|NWN|NNW)$/.test(shapes[at] ?? '') || (header && row.cells?.[2]),
  );
  const names = new Set(rows.map(({ fields }) => textOf(fields.slice(0, -1))));
  const isShortList = shapes.every((shape) => /^W{1,3}N$/.test(shape)) && names.size === rows.length;
  const skipped = header ? 0 : Math.max(0, titles.length - 4);
  return (
    (Math.max(whole || 0, near.length / rows.length || 0, isShortList ? 0.6 : 0) * rows.length) /
      (rows.length + skipped) || 0
  );
}

/** A roster on one line may start with its count. */
function leadingCount(lines: (readonly Field[])[]): Field | undefined {
  const [first = [], ...rest] = lines;
  if (
    !(rest.length === 0 ? (first[0]?.text === '1' ? /^N(?:W+NNN)+$/ : /^N(?:W+NNN){2,}$/) : /^NW+NNNW/).test(
      shapeOf(first),
    )
  )
    return undefined;
  lines[0] = first.slice(1);
  return first[0];
}

export function readRoster({ text, lines, columns: choice }: Source): Parsed<RosterDraft> {
  const table = splitTable(text, lines);
  if (table.problem) {
    const resemblance = lines.some((line) => line.fields.filter(({ isNumber }) => isNumber).length >= 3)
      ? 0.9
      : 0;
    return { problems: [table.problem], notices: [], draft: null, resemblance };
  }
  const report: Report = { problems: [], notices: [] };
  const outline = outlineOf(table.rows, choice !== undefined);
  const { header, width } = outline;
  const resemblance = resemblanceOf(outline);
  noteSkipped(outline, report);
  const rows = withoutRepeats(outline, report);

  let { count } = outline;
  let found: Pick<Parsed<RosterDraft>, 'columns'> & { monsters: MonsterDraft[] | null };
  const isPlainHeader = !rows[0]?.cells && columnsOf(header?.titles ?? []).join() === COLUMNS.join();
  if (choice || (header && !isPlainHeader)) {
    const titles = header?.titles ?? Array<string>(width).fill('');
    found = readColumns({ titles, rows, line: (header?.row ?? rows[0])?.number ?? 1 }, choice ?? {}, report);
    found.monsters &&= withoutTotals(found.monsters, report);
  } else {
    const fields = rows.map(fieldsOf);
    count ??= leadingCount(fields);
    // Where most rows depart from a name and three numbers in the same way, they are a table, and the user is asked.
    const isPlain = (row: readonly Field[]): boolean =>
      entriesIn([row]).every((entry) => entry.stats.length === 3 && !doubtAbout(entry));
    const odd = rows.filter(
      (row, at) => isTableRow(row) && looseCells(row).length === width && !isPlain(fields[at] ?? []),
    );
    const isTable =
      !header &&
      odd.length * 2 > rows.length &&
      (rows.length > 1 || !/^W+N+W+N/.test(shapeOf(fields[0] ?? [])));
    found = isTable
      ? readColumns({ titles: Array<string>(width).fill(''), rows, line: odd[0]?.number ?? 1 }, {}, report)
      : { monsters: monstersOf(entriesIn(fields), report) };
    if (header) found.monsters &&= withoutTotals(found.monsters, report);
  }

  const { monsters, columns } = found;
  const excess = tooMany(monsters?.length ?? 0);
  if (excess) return { problems: [{ line: null, message: excess }], notices: [], draft: null, resemblance };
  if (count && monsters && Number(count.text) !== monsters.length) {
    const message = `The count says ${quote(count.text)}, but the file lists ${plural(monsters.length, 'monster')}. Correct the count or remove it.`;
    report.problems.push({ line: count.line, found: count.text, message });
  }
  const draft = monsters && {
    game: 'final-fight' as const,
    monsters,
    ...(count && { count: cellOf([count], count.line) }),
  };
  return { ...report, draft, resemblance, columns };
}
