import { isNativeError } from 'node:util/types';
import { failure, type Result } from '#engine/basics';

const REASONS: Record<string, string> = {
  ENOENT: 'It, or its folder, does not exist. It may have been moved, renamed or unplugged.',
  ENOTDIR: 'Part of its path is a file, not a folder.',
  EEXIST: 'A file has the name that the folder needs.',
  EISDIR: 'A folder has that name.',
  EACCES: 'You do not have permission.',
  EPERM: 'You do not have permission.',
  EROFS: 'The folder is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EBUSY: 'Another program is using it.',
};

/** Windows gives any of these codes for a file that is open in Excel or Word. */
const HELD_ON_WINDOWS = ['EACCES', 'EPERM', 'EBUSY'];
const HELD =
  'Another program may have it open: close it there and try again. If none has, you lack permission.';

export const codeOf = (error: unknown): string =>
  isNativeError(error) && 'code' in error ? String(error.code) : '';

export function reasonFor(error: unknown, platform = process.platform): string {
  if (platform === 'win32' && HELD_ON_WINDOWS.includes(codeOf(error))) return HELD;
  return REASONS[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** Runs work on the disk, where failure is to be expected, and gives the failure as a value. */
export function tryDisk<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    return failure(reasonFor(error));
  }
}
