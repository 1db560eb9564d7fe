/** Opening a class's download, zipped or not. */

import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { failure, success, type Result } from '#engine/basics';
import { SOURCES } from '#engine/grading';
import { sendersIn, withReceipt, type LeftOut, type SenderList, type Sender } from '#engine/marking';
import { decode } from '#engine/text';
import { reasonFor } from '../../disk/errors';
import { isBuilt } from './built';
import { entriesOfFolder, entriesOfZip, type ListedEntry } from './listing';
import { openZip, type Item } from './items';
import { programFilesIn, type ProgramFiles } from './program-files';

const MOST_STUDENTS = 1000;
const MOST_ENTRIES = 100_000;
const LONGEST_RECEIPT = 2 ** 20;
/** A download that was zipped again is opened in memory. */
const LARGEST_WRAPPED = 2 ** 30;
const MOST_WRAPPINGS = 4;

/** One student's part of a download. */
export interface Upload extends Omit<Sender, 'parts' | 'receipt'> {
  /** Read only when asked for, so that a class takes no more memory than a student. */
  readonly work: () => Promise<Result<ProgramFiles>>;
}

export interface Download {
  readonly uploads: readonly Upload[];
  readonly leftOut: readonly LeftOut[];
}

const isOwn = ({ name }: ListedEntry): boolean => !SOURCES.isClutter(name);
const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '�');

const sendersOf = (entries: readonly ListedEntry[]): SenderList =>
  sendersIn(
    entries.map(({ name }) => name),
    new Set(entries.flatMap(({ name, isFolder }) => (isFolder ? name : []))),
  );

const isFromASite = (entries: readonly ListedEntry[]): boolean =>
  sendersOf(entries.filter(isOwn)).students.some(({ id }) => id !== null);

/** A file's one item, unless it is larger than that. */
async function fileOf(entry: ListedEntry | undefined, mostBytes: number): Promise<Item | undefined> {
  for await (const item of entry?.items() ?? []) return item.size <= mostBytes ? item : undefined;
  return undefined;
}

async function* itemsOf(
  parts: Sender['parts'],
  entries: ReadonlyMap<string, ListedEntry>,
): AsyncGenerator<Item> {
  for (const { entry, as } of parts) {
    const folder = as.endsWith('/') ? as : '';
    for await (const item of entries.get(entry)?.items() ?? [])
      yield { ...item, path: item.path ? folder + item.path : as || entry };
  }
}

async function uploadOf(listed: Sender, entries: ReadonlyMap<string, ListedEntry>): Promise<Upload> {
  const receipt = await fileOf(entries.get(listed.receipt ?? ''), LONGEST_RECEIPT)
    .then((file) => file?.read())
    .catch(() => undefined);
  const { name, id, late } = receipt ? withReceipt(listed, decode(receipt).text) : listed;
  const executable = id === null ? entries.get(name)?.onDisk : undefined;
  return {
    name: printable(name),
    id: id && printable(id),
    late,
    site: listed.site,
    date: listed.date,
    returnAs: listed.returnAs && printable(listed.returnAs).replaceAll('\\', '_'),
    work: async () =>
      executable && isBuilt(executable)
        ? success({ executable })
        : programFilesIn(itemsOf(listed.parts, entries), { opensEveryZip: true }),
  };
}

/** Whether more than one of the entries is a program by itself, as the files of one project are not. */
async function holdsPrograms(entries: readonly ListedEntry[]): Promise<boolean> {
  let programs = 0;
  for (const entry of entries.filter(isOwn)) {
    const work = await programFilesIn(
      itemsOf([{ entry: entry.name, as: '' }], new Map([[entry.name, entry]])),
    );
    if (work.ok && 'sources' in work.value && [...work.value.sources.values()].some(SOURCES.hasMain))
      programs++;
    if (programs > 1) return true;
  }
  return false;
}

class Opener {
  private readonly closers: (() => void)[] = [];

  async open(path: string): Promise<ListedEntry[]> {
    return statSync(path).isDirectory() ? entriesOfFolder(path) : this.unzip(basename(path), path);
  }

  /** Zipping or unzipping a download wraps it in one more folder or zip, which must be told from a class of one. */
  async unwrap(entries: readonly ListedEntry[], depth = 0): Promise<readonly ListedEntry[] | undefined> {
    const [only, other] = entries.filter(isOwn);
    if (!only || other || depth === MOST_WRAPPINGS || isFromASite(entries)) return undefined;
    const inside = await this.inside(only).catch(() => []);
    if (isFromASite(inside)) return inside;
    // A folder that the teacher chose, with one folder in it, is taken at their word.
    const mayWrap = only.onDisk === undefined || !only.isFolder;
    return (
      (await this.unwrap(inside, depth + 1)) ??
      (mayWrap && (await holdsPrograms(inside)) ? inside : undefined)
    );
  }

  close(): void {
    for (const close of this.closers) close();
  }

  private async inside(entry: ListedEntry): Promise<ListedEntry[]> {
    if (entry.isFolder) return entry.entries();
    const zip = SOURCES.isZip(entry.name) ? await fileOf(entry, LARGEST_WRAPPED) : undefined;
    return zip ? this.unzip(entry.name, zip.onDisk ?? (await zip.read())) : [];
  }

  private async unzip(name: string, from: string | Buffer): Promise<ListedEntry[]> {
    const { items, close } = await openZip(name, from, MOST_ENTRIES);
    this.closers.push(close);
    return entriesOfZip(items);
  }
}

async function downloadAt(
  path: string,
  opener: Opener,
  isOutput: (path: string) => boolean,
): Promise<Result<Download>> {
  const top = await opener.open(path);
  const outputs = top.filter(({ onDisk }) => onDisk !== undefined && isOutput(onDisk));
  const given = top.filter((entry) => !outputs.includes(entry));
  const entries = (await opener.unwrap(given)) ?? given;
  const { students, leftOut } = sendersOf(entries.filter(isOwn));
  if (students.length === 0) return failure('The folder has no submissions in it.');
  if (students.length > MOST_STUDENTS) return failure(`A class holds at most ${MOST_STUDENTS} submissions.`);

  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const uploads: Upload[] = [];
  for (const student of students) uploads.push(await uploadOf(student, byName));
  const all = [
    ...leftOut,
    ...outputs.map(({ name }) => ({ entry: name, reason: 'It is Riposte’s own output.' })),
    ...entries.flatMap((entry) =>
      isOwn(entry) ? [] : { entry: entry.name, reason: 'It is a hidden or system file.' },
    ),
  ];
  return success({ uploads, leftOut: all.map(({ entry, reason }) => ({ entry: printable(entry), reason })) });
}

/** Opens the download for as long as `use` takes. Entries that `isOutput` knows are Riposte's own, from an earlier run. */
export async function withDownload<T>(
  path: string,
  use: (download: Download) => Promise<T>,
  isOutput: (path: string) => boolean = () => false,
): Promise<Result<T>> {
  const opener = new Opener();
  try {
    const download = await downloadAt(path, opener, isOutput).catch((error: unknown) =>
      failure(`The class cannot be read. ${reasonFor(error)}`),
    );
    return download.ok ? success(await use(download.value)) : download;
  } finally {
    opener.close();
  }
}
