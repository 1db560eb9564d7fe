/** One class's folder: its journal, each piece of work under its digest, and the results of each test. */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { failure, listed, success, type Result } from '#engine/basics';
import type { Tested } from '#engine/grading';
import { countedAttempt, marksOf, replay, type Book, type Change, type Mark } from '#engine/marking';
import { CLASS, migrateClass, type Work } from '#engine/storage';
import { checkedLine, parseCheckedLine } from './checked-lines';
import { ClassJournal } from './class-journal';
import { digestOf } from './digest';
import { tryDisk } from './errors';
import { replaceFile } from './replace-file';
import { setAside } from './set-aside';

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
const textAt = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const digestOfText = (text: string): string => digestOf(Buffer.from(text));

/** A folder and a zip list the same files in different orders, and must give the same digest. */
const inOrder = (work: Work): Work =>
  work.ok && 'sources' in work.value
    ? success({
        sources: Object.fromEntries(Object.entries(work.value.sources).sort(([a], [b]) => (a < b ? -1 : 1))),
      })
    : work;

export class StoredClass {
  readonly verdicts = new Map<string, Tested>();
  /** A sentence for each part that was found damaged or missing, kept until the teacher has been told. */
  readonly notices: string[] = [];
  private readonly journal: ClassJournal;
  /** The texts of the files besides the journal that are still to be written, by path. */
  private readonly unwritten = new Map<string, string>();

  constructor(private readonly folder: string) {
    this.journal = new ClassJournal(folder);
    // class.json holds the folder's version. It must be there, because version 1 deletes a folder that lacks it.
    if (!existsSync(join(folder, 'class.json'))) this.unwritten.set(join(folder, 'class.json'), CLASS.stamp);
  }

  get changes(): readonly Change[] {
    return this.journal.changes;
  }

  get book(): Book {
    return replay(this.changes).book;
  }

  get marks(): Mark[] {
    return marksOf(this.book, this.verdicts);
  }

  /** Reads what is on the disk, and mends what it can. It throws if there is no class to be read. */
  load(): this {
    if (!this.journal.exists && existsSync(join(this.folder, 'students'))) this.migrate();
    else this.notices.push(...this.journal.load());
    this.loadVerdicts();
    const kept = new Set(namesIn(join(this.folder, 'work')));
    const lost = [...this.book.students.values()].filter((student) => {
      const { work } = countedAttempt(student);
      return !student.isRemoved && work !== null && !kept.has(`${work}.json`);
    });
    if (lost.length > 0)
      this.notices.push(
        `The stored work of ${listed(lost.map(({ name }) => name))} is missing. Your marks are kept. Add the download again to bring it back.`,
      );
    this.record();
    return this;
  }

  /** The changes take effect even if they cannot be saved. Each later call tries again. */
  record(...changes: readonly Change[]): Result<void> {
    this.journal.changes.push(...changes);
    const saved = this.journal.save();
    for (const [path, text] of saved.ok ? this.unwritten : []) {
      const written = replaceFile(path, text);
      if (!written.ok) return written;
      this.unwritten.delete(path);
    }
    return saved;
  }

  keepVerdict(testKey: string, tested: Tested): void {
    this.verdicts.set(testKey, tested);
    const path = join(this.folder, `verdicts/${digestOfText(testKey)}.txt`);
    this.unwritten.set(path, checkedLine(CLASS.verdict, { testKey, tested }));
  }

  /** Gives the work's digest. It throws if the work cannot be written. */
  keepWork(given: Work): string {
    const work = inOrder(given);
    const digest = digestOfText(JSON.stringify(work));
    const isKept = this.workOf(digest).ok;
    const written = isKept ? success(undefined) : replaceFile(this.workPath(digest), CLASS.work.write(work));
    if (!written.ok) throw new Error(`The work could not be copied into the class. ${written.reason}`);
    return digest;
  }

  /** A file that no longer fits its digest is set aside. */
  workOf(digest: string): Result<Work> {
    const path = this.workPath(digest);
    const text = tryDisk(() => textAt(path));
    if (!text.ok) return failure(`Their stored work cannot be read. ${text.reason}`);
    const work = CLASS.work.parse(text.value);
    if (work.ok && digestOfText(JSON.stringify(work.value)) === digest) return work;
    tryDisk(() => setAside(path));
    return failure('Their stored work is damaged or missing. Add the download again to bring it back.');
  }

  private workPath(digest: string): string {
    return join(this.folder, `work/${digest}.json`);
  }

  private loadVerdicts(): void {
    for (const name of namesIn(join(this.folder, 'verdicts')).filter((each) => /^\w+\.txt$/.test(each))) {
      const path = join(this.folder, 'verdicts', name);
      const verdict = parseCheckedLine(CLASS.verdict, textAt(path));
      if (verdict.ok) this.verdicts.set(verdict.value.testKey, verdict.value.tested);
      else
        this.notices.push(
          `The results of one test were damaged, so it must be run again. They are kept as ${basename(setAside(path))}.`,
        );
    }
  }

  private migrate(): void {
    const head = join(this.folder, 'class.json');
    const students = join(this.folder, 'students');
    const names = namesIn(students).filter((name) => /^\d+\.json$/.test(name));
    const { journal, verdicts, notices } = migrateClass(
      textAt(head),
      new Map(names.map((name) => [parseInt(name), textAt(join(students, name))])),
      (digest) => {
        const work = CLASS.work.parse(textAt(this.workPath(digest)));
        return work.ok ? this.keepWork(work.value) : digest;
      },
    );
    for (const [testKey, tested] of verdicts) this.keepVerdict(testKey, tested);
    this.notices.push(...notices);
    const saved = this.record(...journal);
    if (!saved.ok) throw new Error(`It could not be brought up to date. ${saved.reason}`);
    for (const older of [students, head]) setAside(older, 'version 1');
    this.unwritten.set(head, CLASS.stamp);
  }
}
