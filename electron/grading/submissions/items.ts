/** Files, folders and zips, all read alike and only into memory. */

import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { SOURCES } from '#engine/grading';
import { decodeZipNames } from '#engine/text';
import { codeOf } from '../../disk/errors';

/** Why something handed in cannot be read, in words for the user. */
export class UnreadableWork extends Error {}

export interface Item {
  /** The item's path, with forward slashes. */
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Buffer>;
  /** The item's path on disk, unless it is in a zip. */
  readonly onDisk?: string;
}

export type Items = Iterable<Item> | AsyncIterable<Item>;

/** A file, or all that is in a folder, under the name `as`. Links inside a folder could lead anywhere, and are left. */
export async function* itemsAt(onDisk: string, as: string): AsyncGenerator<Item> {
  const stats = await stat(onDisk);
  if (stats.isFile()) yield { path: as, size: stats.size, onDisk, read: () => readFile(onDisk) };
  if (!stats.isDirectory()) return;
  for (const entry of await readdir(onDisk, { withFileTypes: true }))
    if (!entry.isSymbolicLink() && !SOURCES.isClutter(entry.name + (entry.isDirectory() ? '/' : '')))
      yield* itemsAt(join(onDisk, entry.name), as ? `${as}/${entry.name}` : entry.name);
}

const damaged = (name: string, error?: unknown): unknown =>
  /^E[A-Z]+$/.test(codeOf(error)) || error instanceof UnreadableWork
    ? error
    : new UnreadableWork(`“${name}” is damaged, or is not a zip.`);

async function unpack(zip: yauzl.ZipFile, entry: yauzl.Entry, name: string): Promise<Buffer> {
  if (entry.isEncrypted()) throw new UnreadableWork(`“${name}” has a password.`);
  if (!entry.canDecodeFileData())
    throw new UnreadableWork(`“${name}” is packed by a method that Riposte cannot read. Unpack it first.`);
  // The library fails an entry that unpacks to more than it declares.
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let filled = 0;
  try {
    const chunks: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
    for await (const chunk of chunks) filled += chunk.copy(bytes, filled);
  } catch (error) {
    throw damaged(name, error);
  }
  if (crc32(bytes) !== entry.crc32) throw damaged(name);
  return bytes;
}

const NEW_LINE = Buffer.from('\n');

/** By the format's flag for UTF-8, or by its extra field for a Unicode path. */
const saysUnicode = ({ generalPurposeBitFlag, extraFields }: yauzl.Entry): boolean =>
  (generalPurposeBitFlag & 0x800) !== 0 || extraFields.some(({ id }) => id === 0x7075);

/** A zip's items can be read until it is closed. Their paths are as it gives them, and may lead anywhere. */
export async function openZip(
  name: string,
  from: string | Buffer,
  most: number,
): Promise<{ items: Item[]; close: () => void }> {
  // The library would refuse a whole class for one student's path, so the names are decoded here.
  const options = { decodeStrings: false, autoClose: false };
  let zip: yauzl.ZipFile | undefined;
  try {
    const opened = (zip = await (typeof from === 'string'
      ? yauzl.openPromise(from, options)
      : yauzl.fromBufferPromise(from, options)));
    if (opened.entryCount > most)
      throw new UnreadableWork(`“${name}” holds more than ${most.toLocaleString('en')} entries.`);
    const entries: yauzl.Entry[] = [];
    for await (const entry of opened.eachEntry()) entries.push(entry);
    const unmarked = entries.filter((entry) => !saysUnicode(entry));
    const decodeName = decodeZipNames(
      Buffer.concat(unmarked.flatMap(({ fileNameRaw }) => [fileNameRaw, NEW_LINE])),
    );
    const items = entries.map((entry) => {
      const { fileNameRaw, generalPurposeBitFlag, extraFields } = entry;
      const path =
        decodeName && !saysUnicode(entry)
          ? decodeName(fileNameRaw).replaceAll('\\', '/')
          : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
      return {
        path: path.replace(/^(?:\.\/)+/, ''),
        size: entry.uncompressedSize,
        read: () => unpack(opened, entry, name),
      };
    });
    return {
      items,
      close: () => {
        opened.close();
      },
    };
  } catch (error) {
    zip?.close();
    throw damaged(name, error);
  }
}
