import { plural } from '../narration/phrases';
import type { MonsterDraft, RosterDraft } from '../scenario/draft';
import { quote } from '../scenario/values';
import { namesAnotherOrder, type Header } from './header';
import { looksLikeMonster, shapeOf, textOf, type Field, type Line } from './lines';
import type { Report } from './report';
import { HEADER_FIX, monstersInRows } from './roster-rows';
import { monstersInTable } from './roster-table';

/** How many lines at the top are titles: text that stands above the header, or that no numbers follow. */
function countTitles(lines: readonly Line[], header: Header | undefined): number {
  const isTitle = (line: Line, at: number): boolean => {
    if (looksLikeMonster(line.fields) || shapeOf(line.fields) === 'N') return false;
    if (header) return line.number < header.line.number;
    const next = lines[at + 1]?.fields ?? [];
    const isCountNext = shapeOf(next) === 'N' && lines[at + 2]?.fields[0]?.isNumber === false;
    const endsInStats = shapeOf(line.fields).endsWith('NN');
    return next.length > 0 && !endsInStats && (!next[0]?.isNumber || isCountNext);
  };
  const isAboveHeader = (line: Line): boolean =>
    header?.line.isComment === false && line.number < header.line.number;
  const first = lines.findIndex(
    (line, at) => !isTitle(line, at) && !(isAboveHeader(line) && line.fields.length > 1),
  );
  return first < 0 ? lines.length : first;
}

function skipTitles(titles: readonly Line[], report: Report): void {
  for (const { number, fields } of titles) {
    const found = textOf(fields);
    report.skip({ line: number, found, message: `${quote(found)} was taken for a title and skipped.` });
  }
}

/** Column names that make no header refuse the file. In a comment they may be prose, so they get a notice. */
function doubtColumnNames(titles: readonly Line[], lines: readonly Line[], report: Report): void {
  const oneNameALine = titles.every(({ fields }) => fields.length === 1);
  const candidates = oneNameALine
    ? [titles.flatMap(({ fields }) => fields)]
    : titles.map(({ fields }) => fields);
  for (const fields of candidates.filter(namesAnotherOrder)) {
    const message = `${quote(textOf(fields))} seems to name columns, but not so that they can be matched. ${HEADER_FIX}`;
    report.refuse({ line: fields[0]?.line ?? null, found: textOf(fields), message });
  }
  for (const { number, isComment, fields } of lines) {
    if (!isComment || !namesAnotherOrder(fields)) continue;
    const message = 'This comment is not a header, so the numbers were read as health, attack and defense.';
    report.notices.push({ line: number, message });
  }
}

/** Takes the count off the front: a number alone on its line, or the first field of a roster on one line. */
function takeCount(lines: readonly Line[]): [count: Field | undefined, rest: readonly Line[]] {
  const [first, ...rest] = lines;
  const count = first?.fields[0];
  if (!first || !count?.isNumber) return [undefined, lines];
  if (first.fields.length === 1) return [count, rest];
  const isFlat = (rest.length === 0 ? /^NW/ : /^NW+NNNW/).test(shapeOf(first.fields));
  return isFlat ? [count, [{ ...first, fields: first.fields.slice(1) }, ...rest]] : [undefined, lines];
}

/** A spreadsheet's last row may add up the others. Its name and its sum must both say so. */
function withoutTotals(monsters: MonsterDraft[], report: Report): MonsterDraft[] {
  const [others, last] = [monsters.slice(0, -1), monsters.at(-1)];
  if (!last || others.length < 2 || !/^(?:grand )?(?:totals?|sum):?$/i.test(last.name.text)) return monsters;
  const healthOf = ({ hp }: MonsterDraft): number => Number(hp.text.replace(/,(?=\d{3})/g, ''));
  if (others.reduce((sum, monster) => sum + healthOf(monster), 0) !== healthOf(last)) return monsters;
  report.skip({ line: last.name.line ?? null, message: 'This row adds up the others, so it was skipped.' });
  return others;
}

/** Stage 3 for Final Fight: fields to a draft. */
export function draftRoster(lines: readonly Line[], header: Header | undefined, report: Report): RosterDraft {
  const content = lines.filter((line) => !line.isComment && line !== header?.line);
  const titles = content.slice(0, countTitles(content, header));
  skipTitles(titles, report);
  if (!header) doubtColumnNames(titles, lines, report);

  const body = content.slice(titles.length);
  // Under a header, a number that starts a row is a column, such as an id, and not a count.
  const [count, rows] = header && body[0]?.fields.length !== 1 ? [undefined, body] : takeCount(body);
  const isRow = new Set(rows);
  const listed = header
    ? monstersInTable(
        lines.filter((line) => line.isComment || isRow.has(line)),
        header,
        report,
      )
    : monstersInRows(rows, report);

  const monsters = header ? withoutTotals(listed, report) : listed;

  if (count && Number(count.text) !== monsters.length) {
    const actual = plural(monsters.length, 'monster');
    const message = `The count says ${quote(count.text)}, but the file lists ${actual}. Correct the count or remove it.`;
    report.problems.push({ line: count.line, found: count.text, message });
  }
  return { game: 'final-fight', monsters };
}
