import { success } from '#engine/basics';
import type { SaveState } from '#engine/contract';
import type { HandlersOf, Services } from '../services';
import { recordOf, saveState } from './views';

export function resultsHandlers(services: Services): HandlersOf<'results'> {
  const { settings, dialogs, places, files, desktop } = services;

  /** Writes a battle's whole log to a folder. The live battle goes on saving there. */
  const saveTo = (folder: string, id: string): SaveState => {
    const record = recordOf(services, id);
    const recorded = success(undefined);
    if (!record.ok) return { path: places.short(folder), results: record, record: recorded };
    const results = places.resultsFile(record.value, folder);
    return saveState(
      services,
      services.live?.id === id ? Object.assign(services.live, { results }) : { results, recorded },
    );
  };

  return {
    'results:choose-folder': async ({ id }) => {
      const folder = await dialogs.chooseFolder(places.results);
      if (folder === null) return null;
      const save = id === null ? null : saveTo(folder, id);
      if (save?.results.ok !== false) settings.update({ resultsFolder: folder });
      return { folder: places.short(places.results), save };
    },
    'results:show': (saved) => {
      const path = typeof saved === 'string' ? places.pathOf(saved) : files.get(saved).path;
      if (path !== undefined) desktop.showInFolder(path);
    },
  };
}
