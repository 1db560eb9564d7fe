import { failure } from '#engine';
import { RECORD_EXTENSION } from '../../disk/history';
import { shortPath } from '../places';
import type { HandlersOf, Services } from '../services';
import { recordOf, summarise, viewBattle } from '../views';

/** Only one page of records is ever read, so History opens as fast with thousands as with a few. */
const PAGE_SIZE = 25;

export function historyHandlers(services: Services): HandlersOf<'history'> {
  const { history, dialogs } = services;
  return {
    'history:list': ({ page }) => {
      const ids = history.ids();
      const entries = ids
        .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
        .map((id) => ({ id, summary: summarise(services, id) }));
      return { entries, total: ids.length, pages: Math.ceil(ids.length / PAGE_SIZE) };
    },

    'history:view': ({ id }) => viewBattle(services, id),

    'history:export': async ({ id }) => {
      const record = recordOf(services, id);
      if (!record.ok) return record;
      const names = record.value.battle.matchup.fighters.map(({ name }) =>
        name
          .replace(/[^\p{L}\p{N}]+/gu, ' ')
          .slice(0, 30)
          .trim(),
      );
      const filter = { name: 'Riposte battles', extensions: [RECORD_EXTENSION.slice(1)] };
      const path = await dialogs.chooseSaveFile(
        'Export the battle',
        names.join(' vs ') + RECORD_EXTENSION,
        filter,
      );
      if (path === null) return null;
      const written = history.export(record.value, path);
      return written.ok
        ? { ok: true, value: shortPath(path) }
        : failure(`The battle was not exported. ${written.reason}`);
    },

    'history:delete': ({ id }) => {
      const deleted = history.delete(id);
      if (deleted.ok && services.live?.id === id) services.live = null;
      return deleted;
    },
  };
}
