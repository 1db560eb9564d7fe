import { join } from 'node:path';
import { app, Menu } from 'electron';
import { SettingsFile } from '../disk/settings-file';
import sandboxScript from '../grading/sandbox/worker?modulePath';
import solverScript from '../solver/worker?modulePath';
import { answererFor } from './handlers';
import { listen } from './shell/ipc';
import { Launches } from './shell/launches';
import { menuFor } from './shell/menu';
import { Messenger } from './shell/messenger';
import { desktopOf } from './shell/native-desktop';
import { openFile } from './files/open-file';
import { secureProcess, secureSession } from './shell/security';
import { createServices } from './services';
import { MainWindow } from './shell/window';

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
    isProgram ? { kind: 'program', program: services.grader.admit(path) } : openFile(services, path),
  );
  // A program under test must not outlive the app.
  app.on('will-quit', (event) => {
    if (!services.grader.isBusy) return;
    event.preventDefault();
    void services.grader.cancel().then(() => {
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
