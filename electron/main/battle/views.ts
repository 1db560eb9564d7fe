/** Turns what the main process holds into what the window is told. */

import { success, type Result } from '#engine/basics';
import type { PackedBattle, SaveState } from '#engine/contract';
import { summariseRecord, writeRecord, type BattleRecord, type BattleSummary } from '#engine/storage';
import { portable } from '../../disk/history';
import type { LiveBattle } from './live-battle';
import type { Services } from '../services';

/** The live battle comes from memory, which is ahead of the disk when the disk is full. */
export function recordOf({ live, history }: Services, id: string): Result<BattleRecord> {
  return live?.id === id ? success(live.record) : history.read(id);
}

export function summaryOf({ live, history }: Services, id: string): Result<BattleSummary> {
  const isAhead = live?.id === id && (!live.recorded.ok || live.record.battle.turns.length === 0);
  return isAhead ? summariseRecord(writeRecord(live.record)) : history.summary(id);
}

export function pack({ files }: Services, id: string, record: BattleRecord): PackedBattle {
  const path = record.header.local?.path;
  return { id, file: path ? files.admit(path) : null, record: writeRecord(portable(record)) };
}

export const saveState = (
  { places }: Services,
  { results, recorded }: Pick<LiveBattle, 'results' | 'recorded'>,
): SaveState => ({
  path: results ? places.short(results.path) : '',
  results: results?.state ?? success(undefined),
  record: recorded,
});
