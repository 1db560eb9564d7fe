import { join } from 'node:path';
import { app, Menu } from 'electron';
import type { Handlers } from '#engine';
import { History } from '../disk/history';
import { SettingsFile } from '../disk/settings-file';
import { Oracle } from '../solver/oracle';
import { SolverThread } from '../solver/thread';
import startWorker from '../solver/worker?nodeWorker';
import { ChosenFiles } from './chosen-files';
import { Dialogs } from './dialogs';
import { appHandlers } from './handlers/app';
import { battleHandlers } from './handlers/battle';
import { editorHandlers } from './handlers/editor';
import { fileHandlers } from './handlers/file';
import { historyHandlers } from './handlers/history';
import { oddsHandlers } from './handlers/odds';
import { resultsHandlers } from './handlers/results';
import { listen } from './ipc';
import { Launches } from './launches';
import { menuFor } from './menu';
import { Messenger } from './messenger';
import { openFile } from './open-file';
import { secureProcess, secureSession } from './security';
import type { Services } from './services';
import { MainWindow } from './window';

function createServices(messenger: Messenger): Services {
  const userData = app.getPath('userData');
  const settings = new SettingsFile(join(userData, 'settings.json'), (warning) => {
    messenger.notify('warning', warning);
  });
  const window = new MainWindow(settings, messenger);
  return {
    settings,
    window,
    messenger,
    startWorker,
    history: new History(join(userData, 'battles')),
    files: new ChosenFiles(),
    dialogs: new Dialogs(window.native, settings),
    oracle: new Oracle(new SolverThread(startWorker), (done) => {
      messenger.notify('odds:progress', done);
    }),
    live: null,
  };
}

const createHandlers = (services: Services): Handlers => ({
  ...appHandlers(services),
  ...fileHandlers(services),
  ...battleHandlers(services),
  ...resultsHandlers(services),
  ...historyHandlers(services),
  ...oddsHandlers(services),
  ...editorHandlers(services),
});

function start(launches: Launches): void {
  const messenger = new Messenger();
  secureSession();
  const menu = menuFor(process.platform, app.isPackaged, (command) => {
    messenger.notify('command', command);
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));

  const services = createServices(messenger);
  listen(services.window.native.webContents, createHandlers(services), (path) => openFile(services, path));
  launches.onEach((path) => {
    services.window.comeForward();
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
