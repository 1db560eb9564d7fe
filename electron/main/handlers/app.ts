import { basename, dirname } from 'node:path';
import { app, nativeTheme } from 'electron';
import type { HomeView } from '#engine';
import { resultsFolder, shortPath } from '../places';
import type { HandlersOf, Services } from '../services';
import { summarise } from '../views';

/** Home looks this far back for an unfinished battle; older ones are in History. */
const RECENT_BATTLES = 8;

function findUnfinished(services: Services): HomeView['unfinished'] {
  const ids = services.history.ids();
  const last = services.live?.id ?? ids.find((id) => id === services.settings.current.lastBattle);
  for (const id of new Set([...(last ? [last] : []), ...ids.slice(0, RECENT_BATTLES)])) {
    const summary = summarise(services, id);
    if (summary.ok && summary.value.outcome === null) return { id, ...summary.value };
    if (!summary.ok && id === last)
      services.messenger.notify('warning', `${summary.reason} It has been kept.`);
  }
  return null;
}

export function appHandlers(services: Services): HandlersOf<'app'> {
  const { settings, files, window, messenger } = services;

  const home = (): HomeView => ({
    recentFiles: settings.current.recentFiles.map((path) => ({
      file: files.admit(path),
      name: basename(path),
      folder: shortPath(dirname(path)),
    })),
    unfinished: findUnfinished(services),
  });

  return {
    'app:start': () => {
      messenger.connect(window.native.webContents);
      return {
        preferences: settings.current.preferences,
        resultsFolder: shortPath(resultsFolder(settings)),
        home: home(),
        version: app.getVersion(),
      };
    },
    'app:home': home,
    'app:prefer': (preferences) => {
      nativeTheme.themeSource = preferences.theme;
      settings.update({ preferences });
    },
    'app:unsaved': (hasUnsavedWork) => {
      window.hasUnsavedWork = hasUnsavedWork;
    },
    'app:close': () => {
      window.hasUnsavedWork = false;
      window.native.close();
    },
  };
}
