import { statSync } from 'node:fs';
import { tryDisk } from './errors';

function identityOf(path: string): string | undefined {
  const stats = tryDisk(() => statSync(path, { bigint: true }));
  // Some network drives give every file the same number, so the time of its last change counts too.
  return stats.ok ? `${stats.value.dev} ${stats.value.ino} ${stats.value.mtimeNs}` : undefined;
}

/** Whether two paths lead to one file, through links or, on Windows and macOS, in another letter case. */
export function isSameFile(one: string, other: string): boolean {
  const identity = identityOf(one);
  return identity !== undefined && identity === identityOf(other);
}
