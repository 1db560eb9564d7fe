/** Putting marks into the sheet that a course site exported. Only the cells of marks and of feedback change. */

import { failure, success, type Result } from '../basics/result';
import type { DelimitedCell } from '../text/delimited';
import { spliced, type TextEdit } from '../text/revise';
import { feedbackSummary } from './feedback';
import type { Identity } from './book';
import { pointsText, type Mark } from './marks';
import { matchRows, type Match } from './match-rows';
import { hasSameId, isNameless } from './names';
import type { GradeColumn, Sheet } from './sheet';

export interface FilledRow {
  readonly identity: Identity;
  readonly before: string;
  /** The cell's new text, or why the row is left as it is. */
  readonly after: Result<string>;
  /** The mark before it was scaled, such as "14 of 15". */
  readonly mark?: string;
  /** The row fits no single student, so the teacher may link it by hand. */
  readonly isUnlinked: boolean;
}

export interface Filled {
  readonly text: string;
  readonly column: string;
  readonly maximum: number;
  readonly rows: readonly FilledRow[];
  /** The students who have no row. */
  readonly rowless: readonly { readonly key: number; readonly name: string }[];
}

export interface FillOptions {
  /** Whether a mark that is in the sheet already is replaced. */
  readonly replace: boolean;
  /** Whether the sheet's encoding has this character. */
  readonly canHold: (character: string) => boolean;
}

/** Blackboard writes these words in the cell of work that has no mark yet. */
const NO_MARK = /^(?:needs (?:grading|marking))?$/i;
const NEVER_REPLACED = /^(?:ex|excused|exempt|n\/a)$/i;

/** "1,000", "1.000,00", "20,00" or "12.5". */
function maximumOf({ title, maximum: typed }: GradeColumn): Result<number> {
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(typed))
    return failure(`The maximum of “${title}” is ${typed}, whose point may mark decimals or thousands.`);
  const maximum = Number(
    typed.replace(/[\s'’]|(?<=^[1-9]\d{0,2})[.,](?=\d{3}(?:[.,]|$))/g, '').replace(',', '.'),
  );
  return maximum > 0
    ? success(maximum)
    : failure(`The maximum of “${title}” is ${typed}, so no mark can be scaled to it.`);
}

/** Why none of this sheet can be filled in for these students, if that is so. */
export function faultIn(
  sheet: Sheet,
  column: GradeColumn,
  identities: readonly Identity[],
): string | undefined {
  const maximum = maximumOf(column);
  if (!maximum.ok) return maximum.reason;
  const isAnonymous = sheet.site === 'Moodle' && sheet.rows.every(({ identity }) => isNameless(identity));
  return isAnonymous && !identities.some(isNameless) && !sheet.rows.some(({ group }) => group)
    ? 'This Moodle sheet has no names, so no row can be checked. Export it with the students’ identities shown.'
    : undefined;
}

function whyUnlinked({ row, students, hasRival }: Match, marks: readonly Mark[]): string | undefined {
  if (students.length > 1) return 'More than one submission fits this row.';
  if (hasRival) return 'The same submission fits another row too.';
  if (students.length === 1) return undefined;
  const other = marks.find(({ student }) => student.identities.some((each) => hasSameId(each, row.identity)));
  return other ? `The submission with this id has another name, ${other.name}.` : 'There is no submission.';
}

/** Both sites show feedback as HTML. A sign at the start would make a spreadsheet take the cell for a formula. */
const asHtml = (text: string, { canHold }: FillOptions): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/^[=+@-]|[&<>]|\P{ASCII}/gu, (sign) =>
      sign > '~' && canHold(sign) ? sign : `&#${sign.codePointAt(0) ?? 0};`,
    );

export function fillSheet(
  sheet: Sheet,
  column: GradeColumn,
  marks: readonly Mark[],
  options: FillOptions,
): Result<Filled> {
  const maximum = maximumOf(column);
  const fault = faultIn(
    sheet,
    column,
    marks.flatMap(({ student }) => student.identities),
  );
  if (fault !== undefined || !maximum.ok) return failure(fault ?? '');
  const hasDecimalComma = /,\d\d?$/.test(column.maximum);

  const edits: TextEdit[] = [];
  const write = ({ from, to, isQuoted }: DelimitedCell, text: string): void => {
    const needsQuotes = isQuoted || text.includes(sheet.separator) || /[" ]/.test(text);
    edits.push({ from, to, text: needsQuotes ? `"${text.replaceAll('"', '""')}"` : text });
  };

  const fill = ({ row }: Match, mark: Mark): Result<string> => {
    const cell = row.cells[column.at];
    if (!cell) return failure('The row ends before this column.');
    if (row.isLocked) return failure('The site says that its grade cannot be changed.');
    if (NEVER_REPLACED.test(cell.text)) return failure(`${cell.text} is never replaced.`);
    if (mark.score === null)
      return failure(mark.attempt.work === null ? 'There is no submission.' : 'It needs a look.');
    if (mark.outOf === 0) return failure('Nothing in the exercise is worth points.');
    if (!NO_MARK.test(cell.text) && !options.replace) return failure('It has a mark already.');
    const scaled = pointsText((mark.score / mark.outOf) * maximum.value).replace(
      '.',
      hasDecimalComma ? ',' : '.',
    );
    write(cell, scaled);
    const feedbackCell = row.cells[column.feedbackAt ?? -1];
    const feedback = asHtml(feedbackSummary(mark), options);
    if (feedbackCell?.text === '' && feedback) write(feedbackCell, feedback);
    return success(scaled);
  };

  const markByStudent = new Map(marks.map((mark) => [mark.student, mark]));
  const matches = matchRows(sheet, [...markByStudent.keys()]);
  const linked = new Set<Mark>();
  const rows = matches.map((match): FilledRow => {
    const unlinked = whyUnlinked(match, marks);
    const [student] = match.students;
    const mark = unlinked === undefined && student ? markByStudent.get(student) : undefined;
    if (mark) linked.add(mark);
    return {
      identity: match.row.identity,
      before: match.row.cells[column.at]?.text ?? '',
      after: mark ? fill(match, mark) : failure(unlinked ?? ''),
      ...(typeof mark?.score === 'number' && {
        mark: `${pointsText(mark.score)} of ${pointsText(mark.outOf)}`,
      }),
      isUnlinked: !mark,
    };
  });
  const rowless = marks.flatMap((mark) =>
    linked.has(mark) ? [] : { key: mark.student.key, name: mark.name },
  );
  return success({
    text: spliced(sheet.text, edits),
    column: column.title,
    maximum: maximum.value,
    rows,
    rowless,
  });
}
