/** The classes that are being marked, each in a folder of its own. A change is on the disk before it is anywhere else. */

import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { success, type Result } from '#engine/basics';
import type { BookEntry, Work } from '#engine/grading';
import { CLASS, type ClassHead, type ClassPart } from '#engine/storage';
import { digestOf } from './digest';
import { tryDisk } from './errors';
import { replaceFile } from './replace-file';

const HEAD = 'class.json';

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

function read<T>(path: string, part: ClassPart<T>): Result<T> {
  const text = tryDisk(() => readFileSync(path, 'utf8'));
  return text.ok ? part.parse(text.value) : text;
}

function write(path: string, text: string): void {
  const written = replaceFile(path, text);
  if (!written.ok) throw new Error(`The class could not be saved. ${written.reason}`);
}

/** Its methods throw where the disk refuses, and then nothing has changed. */
export class ClassBook {
  readonly entries = new Map<number, BookEntry>();
  /** The students' files that cannot be read. They are left as they are. */
  readonly damaged: ClassHead['leftOut'] = [];
  private lastKey = -1;

  constructor(
    readonly id: string,
    private readonly folder: string,
    public head: ClassHead,
  ) {
    for (const name of namesIn(join(folder, 'students')).filter((each) => /^\d+\.json$/.test(each))) {
      const entry = read(join(folder, 'students', name), CLASS.entry);
      if (entry.ok) this.entries.set(entry.value.key, entry.value);
      else this.damaged.push({ entry: `The stored student ${name}`, reason: entry.reason });
      this.lastKey = Math.max(this.lastKey, parseInt(name));
    }
  }

  newKey(): number {
    return ++this.lastKey;
  }

  setHead(head: ClassHead): void {
    write(join(this.folder, HEAD), CLASS.head.write(head));
    this.head = head;
  }

  entry(key: number): BookEntry {
    const entry = this.entries.get(key);
    if (!entry) throw new Error('That student is no longer in the class.');
    return entry;
  }

  put(entry: BookEntry): BookEntry {
    write(join(this.folder, `students/${entry.key}.json`), CLASS.entry.write(entry));
    this.entries.set(entry.key, entry);
    return entry;
  }

  remove(key: number): void {
    rmSync(join(this.folder, `students/${key}.json`));
    this.entries.delete(key);
  }

  /** Gives its digest. Earlier work stays until the class is deleted. */
  keepWork(work: Work): string {
    const text = CLASS.work.write(work);
    const digest = digestOf(Buffer.from(JSON.stringify(work)));
    const path = join(this.folder, `work/${digest}.json`);
    if (!existsSync(path)) write(path, text);
    return digest;
  }

  workOf({ work }: BookEntry): Work {
    const stored = read(join(this.folder, `work/${work}.json`), CLASS.work);
    return stored.ok ? stored.value : stored;
  }
}

export class ClassBooks {
  private readonly opened = new Map<string, ClassBook>();

  constructor(private readonly folder: string) {}

  /** A class's head is written last, so a folder without one is a class that was never wholly made. */
  ids(): string[] {
    const all = namesIn(this.folder).filter((id) => /^[\da-f-]{36}$/.test(id));
    const isWhole = (id: string): boolean => existsSync(join(this.folder, id, HEAD));
    for (const id of all) if (!isWhole(id) && !this.opened.has(id)) this.delete(id);
    return all.filter(isWhole);
  }

  /** It is not a class until its head is set. */
  begin(head: ClassHead): ClassBook {
    const id = randomUUID();
    const book = new ClassBook(id, join(this.folder, id), head);
    this.opened.set(id, book);
    return book;
  }

  open(id: string): Result<ClassBook> {
    const known = this.opened.get(id);
    if (known) return success(known);
    const head = read(join(this.folder, id, HEAD), CLASS.head);
    const book = head.ok ? tryDisk(() => new ClassBook(id, join(this.folder, id), head.value)) : head;
    if (book.ok) this.opened.set(id, book.value);
    return book;
  }

  delete(id: string): Result<void> {
    this.opened.delete(id);
    return tryDisk(() => {
      // With its head gone first, what a kill leaves of it is cleared away the next time.
      rmSync(join(this.folder, id, HEAD), { force: true });
      rmSync(join(this.folder, id), { recursive: true, force: true, maxRetries: 5 });
    });
  }
}
