import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { FileFilter } from 'electron';
import { GAME_INFO, GAMES } from '#engine/games';
import type { SettingsFile } from '../../disk/settings-file';
import type { Desktop } from './desktop';

const INPUTS = GAMES.map((game) => extname(GAME_INFO[game].input).slice(1));
const ALL_FILES = { name: 'All files', extensions: ['*'] };

function nearestExisting(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : nearestExisting(dirname(folder));
}

/** The native dialogs. Each gives a path, or null if cancelled, and starts where the user last was. */
export class Dialogs {
  private isOpen = false;

  constructor(
    private readonly desktop: Desktop,
    private readonly settings: SettingsFile,
  ) {}

  async chooseFile(): Promise<string | null> {
    const filters = [
      {
        name: 'Scenarios and battles',
        extensions: [...new Set(INPUTS), 'csv', 'tsv', 'yml', 'json', 'riposte'],
      },
      ALL_FILES,
    ];
    return this.remember(
      await this.open({
        title: 'Open a scenario',
        defaultPath: this.lastFolder(),
        filters,
        properties: ['openFile'],
      }),
    );
  }

  async chooseProgram(kind: 'file' | 'folder'): Promise<string | null> {
    const properties = [kind === 'file' ? ('openFile' as const) : ('openDirectory' as const)];
    return this.remember(
      await this.open({ title: `Choose a ${kind} to test`, defaultPath: this.lastFolder(), properties }),
    );
  }

  async chooseSheet(): Promise<string | null> {
    const title = 'Choose the sheet that the site exported';
    return this.remember(
      await this.open({ title, defaultPath: this.lastFolder(), properties: ['openFile'] }),
    );
  }

  chooseFolder(current: string): Promise<string | null> {
    return this.open({
      title: 'Choose a folder for results',
      defaultPath: nearestExisting(current),
      properties: ['openDirectory', 'createDirectory'],
    });
  }

  async chooseSaveFile(
    title: string,
    name: string,
    filter: FileFilter,
    folder = this.lastFolder(),
  ): Promise<string | null> {
    const path = await this.oneAtATime(() =>
      this.desktop.askToSave({
        title,
        defaultPath: join(folder, name),
        filters: [filter, ALL_FILES],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      }),
    );
    return this.remember(path);
  }

  private open(options: Electron.OpenDialogOptions): Promise<string | null> {
    return this.oneAtATime(() => this.desktop.askToOpen(options));
  }

  private async oneAtATime(show: () => Promise<string | undefined>): Promise<string | null> {
    if (this.isOpen) return null;
    this.isOpen = true;
    try {
      return (await show()) ?? null;
    } finally {
      this.isOpen = false;
    }
  }

  private lastFolder(): string {
    return nearestExisting(this.settings.current.dialogFolder ?? this.desktop.folder('documents'));
  }

  private remember(path: string | null): string | null {
    if (path !== null) this.settings.update({ dialogFolder: dirname(path) });
    return path;
  }
}
