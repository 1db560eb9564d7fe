import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { failure, success, type Result } from '#engine/basics';
import { gameOf, narrate } from '#engine/games';
import type { BattleRecord } from '#engine/storage';
import { tryDisk } from '../../disk/errors';
import { isBeginning, ResultsFile } from '../../disk/results-file';
import { writeKeepingOlder } from '../../disk/keep-older';
import type { SettingsFile } from '../../disk/settings-file';
import type { Desktop } from '../shell/desktop';

const resultsName = ({ header, battle }: BattleRecord): string =>
  gameOf(battle.matchup).results.replace('.', header.isRetry ? ' retry.' : '.');

/** The ladder and the Gauntlet would fill the folder, so their results are written only on request. */
export const writesResults = ({ header }: BattleRecord): boolean => !header.rung && !header.gauntlet;

/** Where results go, and how a path is shown. */
export class Places {
  /** The full path behind each short path that the window has been shown. */
  private readonly told = new Map<string, string>();

  constructor(
    private readonly desktop: Desktop,
    private readonly settings: SettingsFile,
  ) {}

  get results(): string {
    return this.settings.current.resultsFolder ?? this.usualResults;
  }

  /** Writes a battle's whole log to a folder, and gives the file to add to. */
  resultsFile(record: BattleRecord, folder = this.results): ResultsFile {
    return this.write(resultsName(record), narrate(record.battle), folder, record.header.local?.path);
  }

  /** Appends any moves that a battle's results file lacks, and touches no other file. */
  completeResults(record: BattleRecord): void {
    const path = join(this.results, resultsName(record));
    if (writesResults(record))
      tryDisk(() => isBeginning(path, Buffer.from(narrate(record.battle))) && this.resultsFile(record));
  }

  /** Writes a file among the results, setting aside any other of that name. */
  write(name: string, text: string, folder = this.results, input?: string | null): ResultsFile {
    return new ResultsFile(join(folder, name), text, { input, makesFolder: folder === this.usualResults });
  }

  /** Writes a whole file among the results in the same way, and gives its path for people to read. */
  writeWhole(name: string, content: string | Uint8Array): Result<string> {
    const path = join(this.results, name);
    // A folder that the user chose and that has gone may be on a drive that is not there.
    const isThere = this.results === this.usualResults || existsSync(this.results);
    const written = isThere
      ? writeKeepingOlder(path, content)
      : failure('The folder for results is missing.');
    return written.ok ? success(this.short(path)) : failure(`${name} could not be saved. ${written.reason}`);
  }

  /** A path for people to read: from their home folder, if it lies inside it. */
  short(path: string): string {
    const home = this.desktop.folder('home') + sep;
    const short = path.startsWith(home) ? path.slice(home.length) : path;
    this.told.set(short, path);
    return short;
  }

  pathOf(short: string): string | undefined {
    return this.told.get(short);
  }

  private get usualResults(): string {
    const home = this.desktop.folder('home');
    const documents = this.desktop.folder('documents');
    // Where a Linux desktop names no Documents folder, Electron gives the home folder instead.
    return join(documents === home ? join(home, 'Documents') : documents, 'Riposte');
  }
}
