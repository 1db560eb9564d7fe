/** Saving a class's marks, its feedback and the site's own sheet among the results. */

import { basename, extname } from 'node:path';
import { success, type Result } from '#engine/basics';
import type { Reply, Request } from '#engine/contract';
import { columnIn, feedbackFor, fillSheet, itemsOf, markIn, REPORT, submissionOf } from '#engine/grading';
import type { ClassBook } from '../../disk/class-books';
import type { Places } from '../battle/places';
import { programs } from '../grading/grader';

export async function saveClass(
  book: ClassBook,
  what: Request<'marking:save'>['what'],
  places: Places,
): Promise<Result<string>> {
  const { scheme } = book.head;
  const submissions = [...book.entries.values()].map((entry) => submissionOf(entry, scheme));
  const stem =
    scheme.title
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
      .trim()
      .slice(0, 60) || 'Class';
  const items = itemsOf(scheme);
  if (what === 'marks')
    return places.writeWhole(
      `${stem} marks.csv`,
      REPORT.csv(items, submissions, scheme.points, scheme.latePercent),
    );
  const pages = feedbackFor(submissions, items, scheme.points, { ...scheme, isForSite: true });
  return places.writeWhole(`${stem} feedback.zip`, (await programs()).zipOf(pages));
}

export async function fillSheetAt(
  book: ClassBook,
  path: string,
  start: string | null,
  places: Places,
): Promise<Reply<'marking:sheet'>> {
  const file = (await programs()).sheetAt(path);
  if (!file.ok) return file;
  const { sheet, bytesOf } = file.value;
  const column = columnIn(sheet, start ?? '');
  if (!column.ok) return success({ columns: sheet.columns });
  const { scheme } = book.head;
  const items = itemsOf(scheme);
  const marked = [...book.entries.values()].map((entry) => ({
    submission: submissionOf(entry, scheme),
    mark: markIn(entry, scheme, items),
  }));
  const { text, count, left } = fillSheet(sheet, column.value, marked);
  const saved = places.writeWhole(`${basename(path, extname(path))} marked${extname(path)}`, bytesOf(text));
  return saved.ok ? success({ path: saved.value, count, left }) : saved;
}
