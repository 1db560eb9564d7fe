/** A class's changes on the disk. They are kept in two files, so that the loss of either costs the teacher nothing. */

import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { success, type Result } from '#engine/basics';
import type { Change } from '#engine/marking';
import { CLASS } from '#engine/storage';
import { checkedLine, parseCheckedLine } from './checked-lines';
import { tryDisk } from './errors';
import { flushSoon } from './flush';
import { replaceFile } from './replace-file';
import { setAside } from './set-aside';

const NAMES = ['journal.txt', 'journal-copy.txt'];

/**
 * The undamaged lines of one copy, by their place in the journal. It throws if the file exists but cannot be read just
 * now.
 */
function readCopy(path: string): Map<number, Change> {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  const parsed = lines.map((line) => parseCheckedLine(CLASS.change, line));
  for (const each of parsed) if (!each.ok && each.cause === 'newer') throw new Error(each.reason);
  return new Map(parsed.flatMap((each) => (each.ok ? [[each.value.at, each.value.change]] : [])));
}

export class ClassJournal {
  readonly changes: Change[] = [];
  private readonly paths: string[];
  /** How much of `changes` both files hold. Undefined if they must be written afresh. */
  private written: { changes: number; bytes: number } | undefined;

  constructor(folder: string) {
    this.paths = NAMES.map((name) => join(folder, name));
  }

  get exists(): boolean {
    return this.paths.some((path) => existsSync(path));
  }

  /** Takes each change from whichever file has it, and gives a notice for each file that has lost any. */
  load(): string[] {
    const copies = this.paths.map((path) => ({ path, changes: readCopy(path) }));
    const all = [...new Map(copies.flatMap(({ changes }) => [...changes]))].sort(([a], [b]) => a - b);
    if (!all.some(([, change]) => change.scheme))
      throw new Error('Both copies of its journal are damaged or missing.');
    for (const [, change] of all) this.changes.push(change);

    const isWhole = all.at(-1)?.[0] === all.length - 1;
    const [bytes, otherBytes] = this.sizes();
    if (isWhole && bytes === otherBytes && copies.every(({ changes }) => changes.size === all.length))
      this.written = { changes: all.length, bytes: bytes ?? 0 };
    // A kill between the two writes of one change leaves one file a line short, and that is no damage.
    const damaged = copies.filter(
      ({ changes }) => !isWhole || changes.size === 0 || !all.slice(0, -1).every(([at]) => changes.has(at)),
    );
    return damaged.map(({ path }) => {
      const fate = existsSync(path)
        ? `was damaged, and is kept as ${basename(setAside(path))}`
        : 'was missing';
      const cost = isWhole
        ? 'Nothing was lost, since there are two.'
        : 'Some of your changes are lost, so check the marks.';
      return `One copy of this class’s journal ${fate}. ${cost}`;
    });
  }

  /** Brings both files up to date. What cannot be written stays in `changes`, for the next try. */
  save(): Result<void> {
    const before = tryDisk(() => this.sizes().every((size) => size === this.written?.bytes));
    const { changes: from = 0, bytes = 0 } = (before.ok && before.value && this.written) || {};
    const text = this.changes
      .slice(from)
      .map((change, at) => checkedLine(CLASS.change, { at: from + at, change }))
      .join('');
    this.written = undefined;
    for (const path of text ? this.paths : []) {
      const done =
        from === 0
          ? replaceFile(path, text)
          : tryDisk(() => {
              appendFileSync(path, text);
              flushSoon(path);
            });
      if (!done.ok) return done;
    }
    this.written = { changes: this.changes.length, bytes: bytes + Buffer.byteLength(text) };
    return success(undefined);
  }

  private sizes(): (number | undefined)[] {
    return this.paths.map((path) => statSync(path, { throwIfNoEntry: false })?.size);
  }
}
