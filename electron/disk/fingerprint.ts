import { statSync } from 'node:fs';

/** Changes whenever anything touches the file. */
export function fingerprintOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}
