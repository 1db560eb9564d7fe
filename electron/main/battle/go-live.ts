import { success, type Result } from '#engine/basics';
import type { Luck } from '#engine/battle';
import type { LiveView } from '#engine/contract';
import { gameOf, matchupOf } from '#engine/games';
import type { BattleRecord, Lineup } from '#engine/storage';
import { idFor } from '../../disk/history';
import { LiveBattle } from './live-battle';
import { writesResults } from './places';
import type { Services } from '../services';
import { pack, saveState } from './views';

/** The record of a battle that begins now. A roster is cut down to the one monster that is fought. */
export function newRecord({ files }: Services, { file, ...lineup }: Lineup, luck: Luck): BattleRecord {
  const { scenario, monster } = lineup;
  const only = monster !== null && gameOf(scenario).roster?.only(scenario, monster);
  return {
    header: {
      startedAt: new Date().toISOString(),
      ...lineup,
      ...(only && { scenario: only, monster: 0 }),
      local: { path: file === null ? null : files.get(file).path, ...luck },
    },
    battle: { matchup: matchupOf(scenario, monster), turns: [] },
  };
}

/** Makes a battle the one that is being played. */
export function goLive(services: Services, record: BattleRecord, id = idFor(record)): Result<LiveView> {
  const { history, places, settings } = services;
  const live = new LiveBattle(id, record, history, writesResults(record) ? places.resultsFile(record) : null);
  services.live = live;
  settings.update({ lastBattle: id });
  return success({ ...pack(services, id, live.record), save: saveState(services, live) });
}
