/** The files that go back to a course's site. */

import { zipSync } from 'fflate';
import { failure, success, type Result } from '#engine/basics';
import { readSheet, type Sheet } from '#engine/grading';
import { decode, encodeLike } from '#engine/text';
import { tryDisk } from '../disk/errors';
import { readUpTo } from '../disk/read-file';

const LARGEST_SHEET = 2 ** 24;

export interface SheetFile {
  readonly sheet: Sheet;
  /** A text as bytes, in the sheet's own encoding. */
  readonly bytesOf: (text: string) => Uint8Array;
}

export function sheetAt(path: string): Result<SheetFile> {
  const bytes = readUpTo(path, LARGEST_SHEET);
  if (!bytes.ok) return bytes;
  const { text } = decode(bytes.value);
  const sheet = readSheet(text);
  if (!sheet.ok) return sheet;
  const bytesOf = encodeLike(bytes.value);
  const again = tryDisk(() => bytes.value.equals(bytesOf(text)));
  return again.ok && again.value
    ? success({ sheet: sheet.value, bytesOf })
    : failure(
        'Some of its letters cannot be read, and would not be kept. Export it again, or save it as UTF-8.',
      );
}

/** The date is fixed, so that the same pages make the same file. */
export const zipOf = (pages: ReadonlyMap<string, string>): Uint8Array =>
  zipSync(Object.fromEntries([...pages].map(([name, page]) => [name, Buffer.from(page)])), {
    mtime: new Date(2000, 0, 1),
  });
