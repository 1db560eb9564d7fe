/** Finding the program in what one person handed in. */

import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { failure, listed, success, type Result } from '#engine/basics';
import { SOURCES } from '#engine/grading';
import { decode } from '#engine/text';
import { reasonFor } from '../../disk/errors';
import { readUpTo } from '../../disk/read-file';
import { isBuilt } from './built';
import { itemsAt, openZip, UnreadableWork, type Item, type Items } from './items';

const MOST_ENTRIES = 20_000;
const MOST_MEGABYTES = 200;
const MOST_SOURCES = 200;
const MOST_SOURCE_MEGABYTES = 8;
const DEEPEST_ZIP = 4;
const MOST_NAMED = 5;

/** Sources by path, with the `main` that was picked if any, or the place of a program that is built already. */
export type ProgramFiles =
  | { readonly sources: ReadonlyMap<string, string>; readonly main?: string | undefined }
  | { readonly executable: string };

class Gatherer {
  readonly sources = new Map<string, string>();
  /** The first few files that are no source, to say what there is if there is no program. */
  readonly others: string[] = [];
  private entries = 0;
  private unpacked = 0;
  private sourceBytes = 0;

  constructor(private readonly opensEveryZip: boolean) {}

  async gather(items: Items, within = '', depth = 0): Promise<void> {
    const wanted: Item[] = [];
    for await (const item of items) {
      this.count(item);
      if (SOURCES.isClutter(item.path) || item.path.endsWith('/')) continue;
      if (SOURCES.isZip(item.path) || SOURCES.isSource(item.path)) wanted.push(item);
      else if (this.others.length <= MOST_NAMED) this.others.push(within + item.path);
    }
    for (const item of wanted.filter(({ path }) => !SOURCES.isZip(path)))
      await this.read(item, within + item.path);
    const isBesideProgram = [...this.sources.keys()].some(
      (path) => path.startsWith(within) && SOURCES.isUnit(path),
    );
    if (isBesideProgram && !this.opensEveryZip) return;
    for (const item of wanted.filter(({ path }) => SOURCES.isZip(path))) {
      if (depth >= DEEPEST_ZIP)
        throw new UnreadableWork(`It has zips inside zips, more than ${DEEPEST_ZIP} deep.`);
      const zip = await openZip(item.path, item.onDisk ?? (await item.read()), MOST_ENTRIES);
      const folder = wanted.length > 1 ? `${within}${item.path.slice(0, -'.zip'.length)}/` : within;
      await this.gather(zip.items, folder, depth + 1).finally(zip.close);
    }
  }

  private count({ path, size, onDisk }: Item): void {
    if (/^(?:\/|[a-z]:\/)|(?:^|\/)\.\.(?:\/|$)/i.test(path))
      throw new UnreadableWork(`“${path}” is a path that leaves its folder.`);
    if (++this.entries > MOST_ENTRIES)
      throw new UnreadableWork(`It holds more than ${MOST_ENTRIES.toLocaleString('en')} entries.`);
    if (!onDisk && !SOURCES.isClutter(path) && (this.unpacked += size) > MOST_MEGABYTES * 1e6)
      throw new UnreadableWork(`It unpacks to more than ${MOST_MEGABYTES} MB.`);
  }

  private async read(item: Item, path: string): Promise<void> {
    if (this.sources.size >= MOST_SOURCES || (this.sourceBytes += item.size) > MOST_SOURCE_MEGABYTES * 1e6)
      throw new UnreadableWork(
        `It has more than ${MOST_SOURCES} sources, or more than ${MOST_SOURCE_MEGABYTES} MB of them.`,
      );
    this.sources.set(path.replace(/\/+/g, '/').replace(/\p{Cc}/gu, '�'), decode(await item.read()).text);
  }
}

/** In someone's own folder, a zip beside their program is what they packed to hand in. In a hand-in it may be the later work. */
export async function programFilesIn(
  items: Items,
  { opensEveryZip = false } = {},
): Promise<Result<ProgramFiles>> {
  const gatherer = new Gatherer(opensEveryZip);
  try {
    await gatherer.gather(items);
  } catch (error) {
    return failure(`It cannot be read. ${reasonFor(error)}`.replace(/\p{Cc}/gu, '�'));
  }
  const { sources, others } = gatherer;
  if ([...sources.keys()].some(SOURCES.isUnit)) return success({ sources });
  const files = [...sources.keys(), ...others];
  const named = files.length > MOST_NAMED ? [...files.slice(0, MOST_NAMED), 'more'] : files;
  const holds = files.length > 0 ? `It holds only ${listed(named)}.` : 'It holds no files.';
  return failure(`There is no program here: no .cpp file was found. ${holds}`.replace(/\p{Cc}/gu, '�'));
}

/** A source that was chosen alone, with the files beside it that it needs. */
async function* withIncluded(path: string): AsyncGenerator<Item> {
  const beside = readdirSync(dirname(path)).filter(SOURCES.isSource);
  const wanted = new Set([basename(path)]);
  for (const name of wanted) {
    yield* itemsAt(join(dirname(path), name), name);
    const bytes = readUpTo(join(dirname(path), name), MOST_SOURCE_MEGABYTES * 1e6);
    for (const other of bytes.ok ? SOURCES.wantedBy(decode(bytes.value).text, beside) : []) wanted.add(other);
  }
}

async function* itemsOfProgram(path: string): AsyncGenerator<Item> {
  if (statSync(path).isDirectory()) yield* itemsAt(path, '');
  else yield* SOURCES.isUnit(path) ? withIncluded(path) : itemsAt(path, basename(path));
}

/** The program that the user pointed at. */
export async function programFilesAt(path: string): Promise<Result<ProgramFiles>> {
  return isBuilt(path) ? success({ executable: path }) : programFilesIn(itemsOfProgram(path));
}
