import { statSync } from 'node:fs';

/** A text that changes whenever the file is written, replaced or touched. */
export function fingerprintOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}
