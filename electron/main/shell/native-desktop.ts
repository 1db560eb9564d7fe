/** The real `Desktop`: Electron's dialogs, folders, clipboard and theme. */

import { app, clipboard, dialog, nativeTheme, shell } from 'electron';
import type { Desktop } from './desktop';
import type { MainWindow } from './window';

export const desktopOf = (window: MainWindow): Desktop => ({
  version: app.getVersion(),
  folder: (name) => app.getPath(name),
  askToOpen: async (options) => (await dialog.showOpenDialog(window.native, options)).filePaths[0],
  askToSave: async (options) => (await dialog.showSaveDialog(window.native, options)).filePath || undefined,
  copy(text) {
    void clipboard.writeText(text);
  },
  showInFolder(path) {
    shell.showItemInFolder(path);
  },
  setTheme(theme) {
    nativeTheme.themeSource = theme;
  },
  guardClosing(isGuarded) {
    window.hasUnsavedWork = isGuarded;
  },
  close() {
    window.native.close();
  },
});
