/** Saving a class's marks, its feedback and the site's own sheet among the results. */

import { basename, dirname, extname } from 'node:path';
import { failure, success, type Result } from '#engine/basics';
import type { Reply, Request } from '#engine/contract';
import { fillSheet, marksCsv, rowsOf } from '#engine/marking';
import type { StoredClass } from '../../disk/stored-class';
import type { SheetFile } from '../../grading';
import type { Places } from '../battle/places';
import { programs } from '../grading/grader';

const withNotice = (saved: Result<string>, notice?: string): Reply<'marking:save'> =>
  saved.ok ? success({ path: saved.value, notice }) : saved;

export async function saveClass(
  { book: { scheme }, marks }: StoredClass,
  what: Request<'marking:save'>['what'],
  places: Places,
): Promise<Reply<'marking:save'>> {
  const stem =
    scheme.title
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 60) || 'Class';
  if (what === 'marks')
    return withNotice(places.writeWhole(`${stem} marks.csv`, marksCsv(rowsOf(scheme), marks)));

  const { feedbackPages, feedbackZip } = await programs();
  const { zip, notice } = feedbackZip(marks, scheme);
  if (marks.some(({ attempt }) => attempt.returnAs))
    return withNotice(places.writeWhole(`${stem} feedback.zip`, zip), notice);
  // No site takes these back, so they are saved as pages for the teacher to send.
  const saved = feedbackPages(marks, scheme).map(([name, page]) =>
    places.writeWhole(`${stem} feedback/${name}`, page),
  );
  const last = saved.find(({ ok }) => !ok) ?? saved.at(-1) ?? failure('Nobody has handed anything in.');
  return withNotice(last.ok ? success(places.short(dirname(places.pathOf(last.value) ?? ''))) : last, notice);
}

export interface ChosenSheet extends SheetFile {
  readonly path: string;
}

export function fillChosenSheet(
  { marks }: StoredClass,
  { path, sheet, bytesOf, canHold }: ChosenSheet,
  { column: at, replace, save }: Request<'marking:fill'>,
  places: Places,
): Reply<'marking:fill'> {
  const column = sheet.columns[at];
  const filled = column
    ? fillSheet(sheet, column, marks, { replace, canHold })
    : failure('There is no such column.');
  if (!filled.ok) return filled;
  const { text, ...preview } = filled.value;
  if (!save) return success(preview);
  const saved = places.writeWhole(`${basename(path, extname(path))} marked${extname(path)}`, bytesOf(text));
  return saved.ok ? success({ ...preview, path: saved.value }) : saved;
}
