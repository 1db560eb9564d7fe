import { appendFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { success, type Result } from '#engine/basics';
import { battleNameIn } from './battle-name';
import { tryDisk } from './errors';
import { fingerprintOf } from './fingerprint';
import { flushSoon } from './flush';
import { isSameFile } from './same-file';
import { setAside } from './set-aside';

interface Options {
  /** The file being played, which is never set aside. */
  readonly input?: string | null | undefined;
  /** Whether to make the folder when it is missing. One that the user chose may be on a drive that is unplugged. */
  readonly makesFolder?: boolean;
  readonly onSetAside?: (path: string) => void;
}

export function isBeginning(path: string, log: Buffer): boolean {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? Infinity;
  return size <= log.length && readFileSync(path).equals(log.subarray(0, size));
}

/**
 * One battle's results file. It only ever appends: a file that is the beginning of this battle is completed,
 * and any other file of that name is set aside first. After a failure, each addition tries the whole log again.
 */
export class ResultsFile {
  /** Whether the file holds every move so far. */
  state: Result<void> = success(undefined);
  private log = '';
  private fingerprint: string | undefined;

  constructor(
    readonly path: string,
    logSoFar: string,
    private readonly options: Options = {},
  ) {
    this.add(logSoFar);
  }

  add(text: string): void {
    this.log += text;
    const left = this.fingerprint;
    this.fingerprint = undefined;
    this.state = tryDisk(() => {
      appendFileSync(
        this.path,
        left !== undefined && left === fingerprintOf(this.path) ? text : this.makeWay(),
      );
      this.fingerprint = fingerprintOf(this.path);
      flushSoon(this.path);
    });
  }

  /** Gives the part of the log that the file on disk lacks. */
  private makeWay(): Buffer {
    const { input, makesFolder, onSetAside } = this.options;
    if (makesFolder) mkdirSync(dirname(this.path), { recursive: true });
    const log = Buffer.from(this.log);
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return log;
    if (!stats.isFile()) throw new Error(`${stats.isDirectory() ? 'A folder' : 'A device'} has that name.`);
    if (input && isSameFile(this.path, input)) throw new Error('It is the file being played.');

    if (isBeginning(this.path, log)) return log.subarray(stats.size);
    const name = tryDisk(() => battleNameIn(this.path));
    const kept = setAside(this.path, name.ok ? name.value : undefined);
    onSetAside?.(kept);
    return log;
  }
}
