import { success, type Result } from '#engine/basics';
import type { BattleView, PackedBattle } from '#engine/contract';
import { parseRecord } from '#engine/storage';

export function unpack({ id, file, record }: PackedBattle): Result<BattleView> {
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
