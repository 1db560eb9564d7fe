import { basename, dirname } from 'node:path';
import type { HomeView } from '#engine/contract';
import { catchUp } from '../campaign/progress';
import type { HandlersOf, Services } from '../services';
import { summaryOf } from '../battle/views';

/** Home looks this far back for an unfinished battle; older ones are in History. */
const RECENT_BATTLES = 8;

function findUnfinished(services: Services): HomeView['unfinished'] {
  const ids = services.history.ids();
  const last = services.live?.id ?? ids.find((id) => id === services.settings.current.lastBattle);
  for (const id of new Set([...(last ? [last] : []), ...ids.slice(0, RECENT_BATTLES)])) {
    const summary = summaryOf(services, id);
    if (summary.ok && summary.value.outcome === null && summary.value.moves > 0)
      return { id, ...summary.value };
    if (!summary.ok && id === last)
      services.messenger.notify('warning', `${summary.reason} It has been kept.`);
  }
  return null;
}

export function appHandlers(services: Services): HandlersOf<'app'> {
  const { settings, files, desktop, places, unsaved, messenger, slowWork } = services;

  const home = (): HomeView => ({
    recentFiles: settings.current.recentFiles.map((path) => ({
      file: files.admit(path),
      name: basename(path),
      folder: places.short(dirname(path)),
    })),
    progress: services.progress.current,
    gauntlet: services.gauntlet.atHome,
    unfinished: findUnfinished(services),
  });

  return {
    'app:start': async () => {
      // A window that crashed could not let go of its work.
      slowWork.abortAll();
      await catchUp(services);
      messenger.connect();
      const { file, work } = unsaved.current;
      return {
        preferences: settings.current.preferences,
        resultsFolder: places.short(places.results),
        home: home(),
        version: desktop.version,
        unsaved: work === null ? null : { file: file && files.admit(file.path, file.digest), work },
      };
    },
    'app:home': home,
    'app:prefer': (preferences) => {
      desktop.setTheme(preferences.theme);
      settings.update({ preferences });
    },
    'app:unsaved': (hasUnsavedWork) => {
      desktop.guardClosing(hasUnsavedWork);
    },
    'app:abort': (work) => {
      slowWork.abort(work);
    },
    'app:close': () => {
      unsaved.update({ file: null, work: null });
      desktop.guardClosing(false);
      desktop.close();
    },
  };
}
