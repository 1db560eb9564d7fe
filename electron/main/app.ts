import { join } from 'node:path';
import { app, Menu } from 'electron';
import { SettingsFile } from '../disk/settings-file';
import sandboxScript from '../sandbox/worker?modulePath';
import solverScript from '../solver/worker?modulePath';
import { answererFor } from './handlers';
import { listen } from './ipc';
import { Launches } from './launches';
import { menuFor } from './menu';
import { Messenger } from './messenger';
import { desktopOf } from './native-desktop';
import { openFile } from './open-file';
import { secureProcess, secureSession } from './security';
import { createServices } from './services';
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
  const services = createServices({
    desktop: desktopOf(window),
    settings,
    messenger,
    solverScript,
    sandbox: {
      script: sandboxScript,
      toolchain: join(app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'out'), 'toolchain'),
    },
  });
  listen(window.native.webContents, answererFor(services), (path, isProgram) =>
    isProgram ? { kind: 'program', program: services.lab.admit(path) } : openFile(services, path),
  );
  // A program under test must not outlive the app.
  app.on('will-quit', (event) => {
    if (!services.lab.isBusy) return;
    event.preventDefault();
    void services.lab.cancel().then(() => {
      app.quit();
    });
  });
  launches.onEach((path) => {
    window.comeForward();
    if (path !== null) messenger.notify('opened', openFile(services, path));
  });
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
