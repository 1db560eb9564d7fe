import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { SettingsFile } from '../disk/settings-file';

const ALL_FILES = { name: 'All files', extensions: ['*'] };

function nearestExisting(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : nearestExisting(dirname(folder));
}

/** The native dialogs. Each gives a path, or null if cancelled, and starts where the user last was. */
export class Dialogs {
  private isOpen = false;

  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: SettingsFile,
  ) {}

  async chooseFile(): Promise<string | null> {
    const filters = [
      { name: 'Scenarios and battles', extensions: ['txt', 'csv', 'tsv', 'riposte'] },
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
    const path = await this.oneAtATime(async () => {
      const { filePath } = await dialog.showSaveDialog(this.window, {
        title,
        defaultPath: join(folder, name),
        filters: [filter, ALL_FILES],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      return filePath;
    });
    return this.remember(path);
  }

  private open(options: Electron.OpenDialogOptions): Promise<string | null> {
    return this.oneAtATime(async () => (await dialog.showOpenDialog(this.window, options)).filePaths[0]);
  }

  private async oneAtATime(show: () => Promise<string | undefined>): Promise<string | null> {
    if (this.isOpen) return null;
    this.isOpen = true;
    try {
      const path = await show();
      return path === undefined || path === '' ? null : path;
    } finally {
      this.isOpen = false;
    }
  }

  private lastFolder(): string {
    return nearestExisting(this.settings.current.dialogFolder ?? app.getPath('documents'));
  }

  private remember(path: string | null): string | null {
    if (path !== null) this.settings.update({ dialogFolder: dirname(path) });
    return path;
  }
}
