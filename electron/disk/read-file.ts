import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { failure, LIMITS, type Result } from '#engine/basics';
import { readScenario, refusal, type Hints, type Reading } from '#engine/files';
import { reasonFor } from './errors';

/** Reads one byte past the limit at most: enough to tell that a file is too large, however large it is. */
export function readUpTo(path: string, limit: number): Result<Buffer> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return failure('This is a folder. Open one of the files inside it.');
    // Opening a pipe or a device could wait for ever.
    if (!stats.isFile()) return failure('This is not an ordinary file.');

    const bytes = Buffer.alloc(Math.min(stats.size, limit + 1));
    const handle = openSync(path, 'r');
    try {
      let filled = 0;
      for (let got = -1; got !== 0 && filled < bytes.length; filled += got) {
        got = readSync(handle, bytes, filled, bytes.length - filled, filled);
      }
      return { ok: true, value: bytes.subarray(0, filled) };
    } finally {
      closeSync(handle);
    }
  } catch (error) {
    return failure(`The file cannot be read. ${reasonFor(error)}`);
  }
}

export interface ScenarioFile {
  readonly reading: Reading;
  readonly bytes: Buffer | null;
}

export function readScenarioFile(path: string, { game, columns }: Hints = {}): ScenarioFile {
  const bytes = readUpTo(path, LIMITS.fileBytes);
  if (!bytes.ok) return { reading: refusal(bytes.reason), bytes: null };
  return { reading: readScenario(bytes.value, basename(path), game, columns), bytes: bytes.value };
}
