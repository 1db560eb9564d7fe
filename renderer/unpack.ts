import { parseRecord, success, type Attempt, type BattleView, type PackedBattle } from '#engine';

export function unpack({ id, file, record }: PackedBattle): Attempt<BattleView> {
  const parsed = parseRecord(record);
  if (!parsed.ok) return parsed;
  const { title, scenario, monster, players, rung, gauntlet, isRetry, isHinted } = parsed.value.header;
  return success({
    id,
    ...parsed.value.battle,
    lineup: { title, scenario, monster, players, file, rung, gauntlet },
    isRetry,
    isHinted,
  });
}
