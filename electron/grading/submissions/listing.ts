/** The entries at the top of a folder or a zip, which look alike from here. */

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { itemsAt, UnreadableWork, type Item, type Items } from './items';

export interface ListedEntry {
  readonly name: string;
  readonly isFolder: boolean;
  /** The entry's path on disk, unless it is in a zip. */
  readonly onDisk?: string;
  /** A folder's files by their paths inside it, or a file itself with an empty path. */
  readonly items: () => Items;
  /** The entries directly inside a folder. */
  readonly entries: () => ListedEntry[];
}

export const entriesOfFolder = (folder: string): ListedEntry[] =>
  readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const { name } = entry;
    const onDisk = join(folder, name);
    const isLink = entry.isSymbolicLink();
    return {
      name,
      isFolder: entry.isDirectory(),
      ...(!isLink && { onDisk }),
      items() {
        // An unpacked link could lead to any of the teacher's own files, which feedback would then quote.
        if (isLink)
          throw new UnreadableWork(`“${name}” is a link. Put the file or folder itself in the class.`);
        return itemsAt(onDisk, '');
      },
      entries: () => entriesOfFolder(onDisk),
    };
  });

export function entriesOfZip(items: readonly Item[]): ListedEntry[] {
  const byName = new Map<string, Item[]>();
  for (const item of items.filter(({ path }) => path !== '')) {
    const [, name = '', inside = ''] = /^(\/*[^/]*)\/?(.*)$/s.exec(item.path) ?? [];
    const own = byName.get(name) ?? byName.set(name, []).get(name);
    // An entry that is itself a way out keeps its whole path, to be refused by.
    if (!item.path.endsWith('/'))
      own?.push(/^(?:\/|\.\.$|[a-z]:$)/i.test(name) ? item : { ...item, path: inside });
  }
  return Array.from(byName, ([name, own]) => ({
    name,
    isFolder: own.every(({ path }) => path !== ''),
    items: () => own,
    entries: () => entriesOfZip(own),
  }));
}
