/** The files that go back to a course's site. */

import { zipSync } from 'fflate';
import { failure, itemAt, listed, success, type Result } from '#engine/basics';
import { SOURCES } from '#engine/grading';
import {
  feedbackPage,
  feedbackText,
  pageNamesOf,
  readSheet,
  type Mark,
  type Scheme,
  type Sheet,
} from '#engine/marking';
import { decode, encodeLike } from '#engine/text';
import { tryDisk } from '../disk/errors';
import { readUpTo } from '../disk/read-file';

const LARGEST_SHEET = 2 ** 24;

export interface SheetFile {
  readonly sheet: Sheet;
  /** A text as bytes, in the sheet's own encoding. */
  readonly bytesOf: (text: string) => Uint8Array;
  /** Whether that encoding has this character. */
  readonly canHold: (character: string) => boolean;
}

export function sheetAt(path: string): Result<SheetFile> {
  const bytes = readUpTo(path, LARGEST_SHEET);
  if (!bytes.ok) return bytes;
  const { text } = decode(bytes.value);
  const sheet = readSheet(text);
  if (!sheet.ok) return sheet;
  const bytesOf = encodeLike(bytes.value);
  const again = tryDisk(() => bytes.value.equals(bytesOf(text)));
  const canHold = (character: string): boolean => tryDisk(() => bytesOf(character)).ok;
  return again.ok && again.value
    ? success({ sheet: sheet.value, bytesOf, canHold })
    : failure(
        'Some of its letters cannot be read, and would not be kept. Export it again, or save it as UTF-8.',
      );
}

/** The date is fixed, so that the same files make the same zip. */
const zipOf = (files: readonly (readonly [name: string, content: string | Uint8Array])[]): Uint8Array =>
  zipSync(Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content)])), {
    mtime: new Date(2000, 0, 1),
  });

/** A student who handed in nothing gets feedback only once the teacher has given them a mark. */
const withFeedback = (marks: readonly Mark[]): Mark[] =>
  marks.filter(({ attempt, score }) => attempt.work !== null || score !== null);

/** A page for each student, by its file name. */
export function feedbackPages(marks: readonly Mark[], scheme: Scheme): [string, string][] {
  const told = withFeedback(marks);
  return pageNamesOf(told).map((name, at) => [name, feedbackPage(itemAt(told, at), scheme)]);
}

/** The zip that the site takes back. Its `notice` names the students whom the site will not give their page. */
export function feedbackZip(
  marks: readonly Mark[],
  scheme: Scheme,
): { zip: Uint8Array; notice: string | undefined } {
  const told = withFeedback(marks);
  const files = feedbackPages(told, scheme).map(([ownName, page], at) => {
    const mark = itemAt(told, at);
    const name = mark.attempt.returnAs ?? ownName;
    // Canvas shows feedback under the name of the student's own source or zip, so it must be of that kind.
    if (SOURCES.isZip(name)) return [name, zipOf([['feedback.html', page]])] as const;
    return [name, name.endsWith('.html') ? page : feedbackText(mark, scheme)] as const;
  });
  const unsent = told.filter(({ attempt }) => attempt.returnAs === undefined);
  const sites = told.flatMap(({ student }) => student.identities.flatMap(({ site }) => site ?? []));
  const notice = sites.includes('Blackboard')
    ? 'Blackboard takes no zip of feedback, so the pages are for you to send.'
    : `The site cannot pass on the feedback for ${listed(unsent.map(({ name }) => name))}, so that is for you to send.`;
  return { zip: zipOf(files), notice: sites.length > 0 && unsent.length > 0 ? notice : undefined };
}
