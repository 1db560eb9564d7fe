import { failure, success } from '#engine/basics';
import type { HistoryEntry } from '#engine/contract';
import { battleName } from '../../disk/battle-name';
import { RECORD_EXTENSION } from '../../disk/history';
import type { HandlersOf, Services } from '../services';
import { pack, recordOf, summaryOf } from './views';

/** Records are read only as far as the page asked for, so History opens as fast with thousands as with a few. */
const PAGE_SIZE = 25;
/** How many solved mistakes are remembered: far more than one page of battles can hold. */
const MOST_PRACTISED = 1000;

export function historyHandlers(services: Services): HandlersOf<'history'> {
  const { history, dialogs, places, practice, gauntlet } = services;
  return {
    'history:list': ({ page }) => {
      const ids = history.ids();
      const listed: HistoryEntry[] = [];
      let total = ids.length;
      for (const id of ids) {
        if (listed.length === (page + 1) * PAGE_SIZE) break;
        const summary = summaryOf(services, id);
        // Version 1 recorded a battle before its first move.
        if (summary.ok && summary.value.moves === 0) total--;
        else listed.push({ id, summary });
      }
      return { entries: listed.slice(page * PAGE_SIZE), total, pages: Math.ceil(total / PAGE_SIZE) };
    },

    'history:view': ({ id }) => {
      const record = recordOf(services, id);
      return record.ok ? success(pack(services, id, record.value)) : record;
    },

    'history:export': async ({ id }) => {
      const record = recordOf(services, id);
      if (!record.ok) return record;
      const names = record.value.battle.matchup.fighters.map(({ name }) => name);
      const filter = { name: 'Riposte battles', extensions: [RECORD_EXTENSION.slice(1)] };
      const path = await dialogs.chooseSaveFile(
        'Export the battle',
        battleName(names) + RECORD_EXTENSION,
        filter,
      );
      if (path === null) return null;
      const written = history.export(record.value, path);
      return written.ok
        ? success(places.short(path))
        : failure(`The battle was not exported. ${written.reason}`);
    },

    'history:practised': (mistake) => {
      if (mistake !== null)
        practice.update({ solved: [...practice.current.solved, mistake].slice(-MOST_PRACTISED) });
      return practice.current.solved;
    },

    'history:delete': ({ id }) => {
      if (gauntlet.run?.battle === id)
        return failure('This battle is part of the Gauntlet that you are running. Finish it first.');
      const deleted = history.delete(id);
      if (deleted.ok && services.live?.id === id) services.live = null;
      return deleted;
    },
  };
}
