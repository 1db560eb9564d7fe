import { app } from 'electron';
import type { Opened } from '#engine';
import type { SettingsFile } from '../disk/settings-file';
import startWorker from '../solver/worker?nodeWorker';
import { answererFor, type Answerer } from './handlers';
import type { Launches } from './launches';
import type { Messenger } from './messenger';
import { desktopOf } from './native-desktop';
import { openFile } from './open-file';
import { createServices } from './services';
import type { MainWindow } from './window';

export interface Server {
  readonly answer: Answerer;
  readonly drop: (path: string, isProgram: boolean) => Opened;
}

/** All that the main process does for an open window. */
export function serve(
  window: MainWindow,
  settings: SettingsFile,
  messenger: Messenger,
  launches: Launches,
): Server {
  const services = createServices({ desktop: desktopOf(window), settings, messenger, startWorker });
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
  return {
    answer: answererFor(services),
    drop: (path, isProgram) =>
      isProgram ? { kind: 'program', program: services.lab.admit(path) } : openFile(services, path),
  };
}
