import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { tryDisk } from './errors';

/** An editor saves in several steps, so a change is reported only after this much quiet. */
const SETTLE_MS = 200;

/** Calls back when one of the files is saved, until stopped. Folders are watched, since a save may replace its file. */
export function watchFiles(paths: readonly string[], onSaved: () => void): () => void {
  const names = new Set(paths.map((path) => basename(path)));
  let settling: NodeJS.Timeout | undefined;
  const watchers = [...new Set(paths.map((path) => dirname(path)))].map((folder) =>
    tryDisk(() =>
      watch(folder, { persistent: false }, (_, name) => {
        if (!names.has(name ?? '')) return;
        clearTimeout(settling);
        settling = setTimeout(onSaved, SETTLE_MS);
      }).on('error', () => undefined),
    ),
  );
  return () => {
    clearTimeout(settling);
    for (const watcher of watchers) if (watcher.ok) watcher.value.close();
  };
}
