/** Putting students' work into a class. */

import { basename } from 'node:path';
import { plural, success, type Result } from '#engine/basics';
import { studentsIn, UNTOUCHED, type BookEntry, type Work } from '#engine/grading';
import type { ClassBook } from '../../disk/class-books';
import type { HandIn, ProgramFiles } from '../../grading';
import { programs } from '../grading/grader';

type Who = Omit<HandIn, 'work'>;

const storable = (found: Result<ProgramFiles>): Work =>
  found.ok
    ? success('sources' in found.value ? { sources: Object.fromEntries(found.value.sources) } : found.value)
    : found;

const holdsOf = (work: Work): string =>
  work.ok
    ? 'sources' in work.value
      ? Object.keys(work.value.sources).slice(0, 8).join(', ')
      : 'A built program'
    : work.reason;

/** `known` is the entry that it replaces. What the teacher entered stays, and is flagged. */
function take(book: ClassBook, who: Who, work: Work, known?: BookEntry): 'new' | 'changed' | 'same' {
  const digest = book.keepWork(work);
  if (known?.work === digest) return 'same';
  const teacher = known?.teacher ?? UNTOUCHED;
  const isStale = teacher.comment !== '' || Object.keys(teacher.marks).length > 0;
  const key = known?.key ?? book.newKey();
  book.put({
    ...who,
    key,
    work: digest,
    holds: holdsOf(work),
    verdicts: null,
    teacher: { ...teacher, isStale },
  });
  return known ? 'changed' : 'new';
}

const identityOf = ({ site, id, name }: Who): string => JSON.stringify(id === null ? [name] : [site, id]);
const keysByIdentity = (book: ClassBook): Map<string, number> =>
  new Map([...book.entries.values()].map((entry) => [identityOf(entry), entry.key]));

const newsOf = (outcomes: readonly string[]): string => {
  const count = (kind: string): number => outcomes.filter((each) => each === kind).length;
  return `${plural(count('new'), 'student')} added, ${count('changed')} changed and ${count('same')} as before.`;
};

export async function addDownload(book: ClassBook, path: string): Promise<Result<string>> {
  return (await programs()).withDownload(path, async ({ handIns, leftOut }) => {
    const keys = keysByIdentity(book);
    const outcomes: string[] = [];
    for (const { work, ...who } of handIns) {
      const found = storable(await work());
      outcomes.push(take(book, who, found, book.entries.get(keys.get(identityOf(who)) ?? -1)));
    }
    const all = new Map([...book.head.leftOut, ...leftOut].map((each) => [each.entry, each]));
    book.setHead({ ...book.head, leftOut: [...all.values()] });
    return newsOf(outcomes);
  });
}

/** One student's file: for the student with this `key`, or else for whoever its name says. */
export async function addOne(
  book: ClassBook,
  path: string,
  key: number | undefined,
): Promise<Result<string>> {
  const work = storable(await (await programs()).programFilesAt(path));
  const [named] = studentsIn([basename(path)]).students;
  // A name that no site made, such as main.cpp, says nothing of whose it is.
  const known = book.entries.get(
    key ?? (named?.id ? keysByIdentity(book).get(identityOf(named)) : undefined) ?? -1,
  );
  const {
    name = basename(path),
    id = null,
    late = false,
    site,
    returnAs,
  } = (key === undefined ? named : known) ?? {};
  if (known && !work.ok) return work;
  return success(newsOf([take(book, { name, id, late, site, returnAs }, work, known)]));
}

/** The teacher has said that each folder or file of this submission is a student's. */
export function split(book: ClassBook, key: number): void {
  const entry = book.entry(key);
  const work = book.workOf(entry);
  let files = Object.entries(work.ok && 'sources' in work.value ? work.value.sources : {});
  const topOf = (path: string): string => path.split('/', 1).join();
  while (
    new Set(files.map(([path]) => topOf(path))).size === 1 &&
    files.every(([path]) => path.includes('/'))
  )
    files = files.map(([path, text]) => [path.slice(path.indexOf('/') + 1), text]);
  const names = new Set(files.map(([path]) => topOf(path)));
  if (names.size < 2) return;
  for (const name of names) {
    const sources = Object.fromEntries(files.filter(([path]) => topOf(path) === name));
    take(book, { name: `${name} (${entry.name})`, id: null, late: false }, success({ sources }));
  }
  book.remove(key);
}
