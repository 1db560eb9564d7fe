import { join } from 'node:path';
import { app, Menu } from 'electron';
import { SettingsFile } from '../disk/settings-file';
import { listen } from './ipc';
import { Launches } from './launches';
import { menuFor } from './menu';
import { Messenger } from './messenger';
import { secureProcess, secureSession } from './security';
import { MainWindow } from './window';

function start(launches: Launches): void {
  const messenger = new Messenger((name, payload) => {
    window.send(name, payload);
  });
  secureSession();
  const menu = menuFor(process.platform, app.isPackaged, (command) => {
    messenger.notify('command', command);
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));

  const settings = new SettingsFile(join(app.getPath('userData'), 'settings.json'), messenger.warn);
  const window = new MainWindow(settings, messenger);
  // Most of the code loads while the window's own process is starting.
  const server = import('./serve').then(({ serve }) => serve(window, settings, messenger, launches));
  listen(window.native.webContents, server);
}

const launches = new Launches();
if (launches.claim()) {
  secureProcess();
  // An older desktop portal ignores where a dialog should start, so GTK's or KDE's own dialog serves instead.
  app.commandLine.appendSwitch('xdg-portal-required-version', '4');
  app.on('window-all-closed', () => {
    app.quit();
  });
  void app.whenReady().then(() => {
    start(launches);
  });
} else {
  app.quit();
}
