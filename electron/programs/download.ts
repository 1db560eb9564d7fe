/** Opening a class's download, zipped or not. */

import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  decode,
  failure,
  SOURCES,
  studentsIn,
  success,
  withReceipt,
  type Attempt,
  type Student,
} from '#engine';
import { reasonFor } from '../disk/errors';
import { isBuilt } from './built';
import { itemsAt, openZip, type Item } from './parcel';
import { workIn, type Items, type Work } from './work';

const MOST_STUDENTS = 1000;
const MOST_ENTRIES = 100_000;
const LONGEST_RECEIPT = 2 ** 20;

/** The entries at the top of a folder or a zip. */
interface Shelf {
  readonly names: readonly string[];
  readonly folder?: string;
  /** All that is in an entry, as if the entry were called `as`. */
  readonly itemsOf: (name: string, as: string) => Items;
  readonly shelfOf: (name: string) => Shelf | undefined;
}

const isOwn = (name: string): boolean => !SOURCES.isClutter(name);

const folderShelf = (folder: string): Shelf => ({
  folder,
  names: readdirSync(folder).filter(isOwn),
  itemsOf: (name, as) => itemsAt(join(folder, name), statSync(join(folder, name)).isDirectory() ? '' : as),
  shelfOf: (name) =>
    statSync(join(folder, name)).isDirectory() ? folderShelf(join(folder, name)) : undefined,
});

function zipShelf(items: readonly Item[]): Shelf {
  const entries = new Map<string, Item[]>();
  for (const item of items.filter(({ path }) => path !== '')) {
    const [, name = '', inside = ''] = /^(\/*[^/]*)\/?(.*)$/s.exec(item.path) ?? [];
    const own = entries.get(name) ?? entries.set(name, []).get(name);
    // An entry that is itself a way out keeps its whole path, to be refused by.
    if (!item.path.endsWith('/'))
      own?.push(/^(?:\/|\.\.$|[a-z]:$)/i.test(name) ? item : { ...item, path: inside });
  }
  const inside = (name: string): Item[] => entries.get(name) ?? [];
  return {
    names: [...entries.keys()].filter(isOwn),
    itemsOf: (name, as) => inside(name).map((item) => ({ ...item, path: item.path || as })),
    shelfOf: (name) => (inside(name).every(({ path }) => path) ? zipShelf(inside(name)) : undefined),
  };
}

const isFromASite = ({ names }: Shelf): boolean => studentsIn(names).some(({ id }) => id !== null);

/** Zipping or unzipping a download wraps it in one more folder. In a plain folder, that would be one student's. */
function unwrapped(shelf: Shelf): Shelf {
  const [only, other] = shelf.names;
  const inner =
    only !== undefined && other === undefined && !isFromASite(shelf) ? shelf.shelfOf(only) : undefined;
  return inner && (shelf.folder === undefined || isFromASite(inner)) ? unwrapped(inner) : shelf;
}

export interface HandIn extends Pick<Student, 'name' | 'id' | 'late'> {
  /** Read only when asked for, so that a class takes no more memory than a student. */
  readonly work: () => Promise<Attempt<Work>>;
}

async function handInOf(shelf: Shelf, listed: Student): Promise<HandIn> {
  let student = listed;
  for await (const { size, read } of listed.receipt ? shelf.itemsOf(listed.receipt, listed.receipt) : [])
    if (size < LONGEST_RECEIPT)
      student = withReceipt(listed, decode(await read().catch(() => Buffer.alloc(0))).text);

  async function* items(): AsyncGenerator<Item> {
    for (const { entry, as } of listed.parts) yield* shelf.itemsOf(entry, as);
  }
  const { name, id, late } = student;
  const executable = shelf.folder && id === null ? join(shelf.folder, name) : '';
  const asText = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '�');
  return {
    name: asText(name),
    id: id && asText(id),
    late,
    work: async () => (isBuilt(executable) ? success({ executable }) : workIn(items())),
  };
}

/** Opens the download for as long as `use` takes. Entries that `isOutput` knows are Riposte's own, from an earlier run. */
export async function withDownload<T>(
  path: string,
  use: (handIns: readonly HandIn[]) => Promise<T>,
  isOutput: (path: string) => boolean = () => false,
): Promise<Attempt<T>> {
  let close: (() => void) | undefined;
  const handIns: HandIn[] = [];
  try {
    try {
      const zip = statSync(path).isDirectory()
        ? undefined
        : await openZip(basename(path), path, MOST_ENTRIES);
      close = zip?.close;
      const shelf = unwrapped(zip ? zipShelf(zip.items) : folderShelf(path));
      const students = studentsIn(shelf.names.filter((name) => !isOutput(join(shelf.folder ?? path, name))));
      if (students.length === 0) return failure('The folder has no submissions in it.');
      if (students.length > MOST_STUDENTS)
        return failure(`A class holds at most ${MOST_STUDENTS} submissions.`);
      for (const student of students) handIns.push(await handInOf(shelf, student));
    } catch (error) {
      return failure(`The class cannot be read. ${reasonFor(error)}`);
    }
    return success(await use(handIns));
  } finally {
    close?.();
  }
}
