/** Turns what the main process holds into what the window is told. */

import { outcomeOf, positionOf } from '#engine';
import type { Attempt, BattleRecord, BattleSummary, BattleView, SaveState } from '#engine';
import type { ResultsFile } from '../disk/results-file';
import { shortPath } from './places';
import type { Services } from './services';

/** The live battle comes from memory, which is ahead of the disk when the disk is full. */
export function recordOf({ live, history }: Services, id: string): Attempt<BattleRecord> {
  return live?.id === id ? { ok: true, value: live.record } : history.read(id);
}

export function battleView({ files }: Services, id: string, { header, battle }: BattleRecord): BattleView {
  const { title, scenario, monster, players, local } = header;
  return {
    id,
    ...battle,
    lineup: { title, scenario, monster, players, file: local?.path ? files.admit(local.path) : null },
  };
}

export function viewBattle(services: Services, id: string): Attempt<BattleView> {
  const record = recordOf(services, id);
  return record.ok ? { ok: true, value: battleView(services, id, record.value) } : record;
}

export function summarise(services: Services, id: string): Attempt<BattleSummary> {
  const record = recordOf(services, id);
  if (!record.ok) return record;
  const { header, battle } = record.value;
  const { game, fighters } = battle.matchup;
  const summary: BattleSummary = {
    game,
    names: [fighters[0].name, fighters[1].name],
    players: header.players,
    outcome: outcomeOf(positionOf(battle)),
    moves: battle.turns.length,
    startedAt: header.startedAt,
  };
  return { ok: true, value: summary };
}

export const saveState = ({ path, failure }: ResultsFile, recordFailure: string | null): SaveState => ({
  path: shortPath(path),
  failure,
  recordFailure,
});
