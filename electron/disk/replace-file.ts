import { accessSync, constants, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { tryDisk } from './errors';
import type { Result } from '#engine/basics';

/**
 * How long a write is retried: enough for a virus scanner to let go. The library's default of a second would freeze the
 * window.
 */
const PATIENCE_MS = 50;

/** Writes a whole file or nothing. A rename would replace even a read-only file, so the file's mode is checked first. */
export function replaceFile(path: string, content: string | Uint8Array): Result<void> {
  return tryDisk(() => {
    const stats = statSync(path, { throwIfNoEntry: false });
    // Node shows Windows's read-only attribute, too, as the lack of these bits.
    if (stats && (stats.mode & 0o222) === 0) throw new Error('The file is marked read-only.');
    if (stats) accessSync(path, constants.W_OK);
    writeFileSync(path, content, { timeout: PATIENCE_MS });
  });
}

/**
 * Removes the temporary files that a kill left in the middle of `replaceFile`. Use it only on a folder that no other
 * program writes to.
 */
export function removeLeftovers(folder: string): void {
  tryDisk(() => {
    for (const name of readdirSync(folder)) if (/\.tmp-[\da-f]{16}$/.test(name)) rmSync(join(folder, name));
  });
}
