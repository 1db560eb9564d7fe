import { matchupOf, type Attempt, type BattleRecord, type LiveView } from '#engine';
import { freshSeed, LiveBattle } from '../live-battle';
import { readyResultsFolder } from '../places';
import { playMove } from '../play-move';
import type { HandlersOf, Services } from '../services';
import { battleView, recordOf, saveState } from '../views';

export function battleHandlers(services: Services): HandlersOf<'battle'> {
  const { history, settings, files } = services;

  const goLive = (record: BattleRecord, id = history.newId(record)): Attempt<LiveView> => {
    const live = new LiveBattle(id, record, history, readyResultsFolder(settings));
    services.live = live;
    settings.update({ lastBattle: id });
    const save = saveState(live.results, live.recordFailure);
    return { ok: true, value: { ...battleView(services, id, live.record), save } };
  };

  return {
    'battle:start': ({ lineup: { file, ...lineup }, seed, rolls }) => {
      const local = { path: file === null ? null : files.get(file).path, seed: seed ?? freshSeed(), rolls };
      return goLive({
        header: { startedAt: new Date().toISOString(), ...lineup, local },
        battle: { matchup: matchupOf(lineup.scenario, lineup.monster), turns: [] },
      });
    },

    'battle:resume': ({ id }) => {
      const record = recordOf(services, id);
      return record.ok ? goLive(record.value, id) : record;
    },

    'battle:branch': ({ id, moves }) => {
      const record = recordOf(services, id);
      if (!record.ok) return record;
      const { header, battle } = record.value;
      const local = { path: header.local?.path ?? null, seed: freshSeed(), rolls: null };
      return goLive({
        header: { ...header, startedAt: new Date().toISOString(), local },
        battle: { ...battle, turns: battle.turns.slice(0, moves) },
      });
    },

    'battle:move': (request) => playMove(services, request),
  };
}
