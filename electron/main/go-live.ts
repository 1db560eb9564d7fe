import { success, type Attempt, type BattleRecord, type LiveView } from '#engine';
import { idFor } from '../disk/history';
import { LiveBattle } from './live-battle';
import type { Services } from './services';
import { pack, saveState } from './views';

/** Makes a battle the one that is being played. One of the ladder or the Gauntlet has no results file unless it is asked for. */
export function goLive(services: Services, record: BattleRecord, id = idFor(record)): Attempt<LiveView> {
  const { history, places, settings } = services;
  const { rung, gauntlet } = record.header;
  const live = new LiveBattle(id, record, history, (rung ?? gauntlet) ? null : places.resultsFile(record));
  services.live = live;
  settings.update({ lastBattle: id });
  return success({ ...pack(services, id, live.record), save: saveState(services, live) });
}
