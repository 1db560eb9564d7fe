import { shell } from 'electron';
import type { SaveState } from '#engine';
import { resultsFileFor } from '../live-battle';
import { resultsFolder, shortPath } from '../places';
import type { HandlersOf, Services } from '../services';
import { saveState } from '../views';

export function resultsHandlers(services: Services): HandlersOf<'results'> {
  const { settings, dialogs, history } = services;

  /** Writes a battle's whole log to a folder. The live battle goes on saving there. */
  const saveTo = (folder: string, id: string): SaveState => {
    const { live } = services;
    if (live?.id === id) {
      live.results = resultsFileFor(live.record, folder);
      return saveState(live.results, live.recordFailure);
    }
    const record = history.read(id);
    if (!record.ok) return { path: shortPath(folder), failure: record.reason, recordFailure: null };
    return saveState(resultsFileFor(record.value, folder), null);
  };

  return {
    'results:choose-folder': async ({ id }) => {
      const folder = await dialogs.chooseFolder(resultsFolder(settings));
      if (folder === null) return null;
      const save = id === null ? null : saveTo(folder, id);
      if (!save?.failure) settings.update({ resultsFolder: folder });
      return { folder: shortPath(resultsFolder(settings)), save };
    },
    'results:show': () => {
      if (services.live) shell.showItemInFolder(services.live.results.path);
    },
  };
}
