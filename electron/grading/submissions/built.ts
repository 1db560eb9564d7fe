import { SOURCES } from '#engine/grading';
import { readUpTo } from '../../disk/read-file';

/** Whether a file begins as a built program or a script does, on any system. One inside a folder or a zip is never run. */
export function isBuilt(path: string): boolean {
  const start = readUpTo(path, 3);
  return (
    start.ok &&
    /^(?:7f454c46|4d5a|2321|cffaedfe|cafebabe)/.test(start.value.toString('hex')) &&
    !SOURCES.isSource(path)
  );
}
