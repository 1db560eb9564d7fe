/** Writes to a path that the user gave, without losing a file that is already there. */

import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { success, type Result } from '#engine/basics';
import { tryDisk } from './errors';
import { replaceFile } from './replace-file';
import { setAside } from './set-aside';

/** Whether a file or a folder could be written there. It changes nothing, so it can be asked before long work. */
export function checkWritable(path: string, kind: 'file' | 'folder'): Result<void> {
  return tryDisk(() => {
    if (kind === 'file' && existsSync(path) && !statSync(path).isFile())
      throw new Error(`${statSync(path).isDirectory() ? 'A folder' : 'A device'} has that name.`);
    let folder = kind === 'file' ? dirname(path) : path;
    while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
    if (!statSync(folder).isDirectory()) throw new Error('A file has the name that the folder needs.');
    // Only a real write tells: Windows and network drives grant access that they then refuse.
    rmdirSync(mkdtempSync(join(folder, '.riposte-')));
  });
}

/**
 * Writes a whole file, and makes its folder if need be. An older file with other content is renamed first, and its new
 * path is returned.
 */
export function writeKeepingOlder(path: string, content: string | Uint8Array): Result<string | undefined> {
  const isSame = tryDisk(() => readFileSync(path).equals(Buffer.from(content)));
  if (isSame.ok && isSame.value) return success(undefined);
  const kept = tryDisk(() => {
    mkdirSync(dirname(path), { recursive: true });
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? setAside(path) : undefined;
  });
  const written = kept.ok ? replaceFile(path, content) : kept;
  return written.ok ? kept : written;
}
