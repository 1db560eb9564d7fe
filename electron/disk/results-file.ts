import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { tryDisk } from './errors';
import { isSameFile } from './same-file';
import { setAside } from './set-aside';

/** Changes whenever anything else touches the file. */
function fingerprintOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

/**
 * One battle's results file. It only ever appends: a file that is the beginning of this battle is completed,
 * and any other file of that name is set aside first. After a failure, each addition tries the whole log again.
 */
export class ResultsFile {
  /** Why the file is not current, if it is not. */
  failure: string | null = null;
  private log = '';
  private fingerprint: string | undefined;

  constructor(
    readonly path: string,
    logSoFar: string,
    /** The file being played, which is never set aside. */
    private readonly input: string | null = null,
  ) {
    this.add(logSoFar);
  }

  add(text: string): void {
    this.log += text;
    const written = tryDisk(() => {
      const isAsLeft = this.fingerprint !== undefined && this.fingerprint === fingerprintOf(this.path);
      appendFileSync(this.path, isAsLeft ? text : this.makeWay());
      return fingerprintOf(this.path);
    });
    this.fingerprint = written.ok ? written.value : undefined;
    this.failure = written.ok ? null : written.reason;
  }

  /** Gives the part of the log that the file on disk lacks. */
  private makeWay(): Buffer {
    const log = Buffer.from(this.log);
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return log;
    if (!stats.isFile()) throw new Error(`${stats.isDirectory() ? 'A folder' : 'A device'} has that name.`);
    if (this.input !== null && isSameFile(this.path, this.input))
      throw new Error('It is the file being played.');

    const isBeginning =
      stats.size <= log.length && readFileSync(this.path).equals(log.subarray(0, stats.size));
    if (isBeginning) return log.subarray(stats.size);
    setAside(this.path);
    return log;
  }
}
