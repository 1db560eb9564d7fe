import { outcomeOf } from '#engine/battle';
import { starsFor } from '#engine/campaign';
import { positionOf, positionsOf, review } from '#engine/games';
import type { Review } from '#engine/review';
import type { BattleRecord } from '#engine/storage';
import type { Services } from '../services';

async function reviewOf({ solver }: Services, { battle }: BattleRecord): Promise<Review | undefined> {
  const line = await solver.run('odds', { matchup: battle.matchup, positions: positionsOf(battle) });
  return line.ok ? review(battle.matchup, battle.turns, line.value.odds) : undefined;
}

async function countInGauntlet(services: Services, id: string, record: BattleRecord): Promise<void> {
  const outcome = outcomeOf(positionOf(record.battle));
  if (outcome === null || services.gauntlet.run?.battle !== id) return;
  services.gauntlet.count(id, outcome === 0, (await reviewOf(services, record))?.totals[0].loss);
}

/** Awards the stars for a battle that has just won a rung. An earlier, better result is kept. */
async function awardStars(services: Services, record: BattleRecord): Promise<void> {
  const { progress } = services;
  const { rung, local, isRetry, isHinted } = record.header;
  // A battle that was only imported is someone else's.
  if (!rung || !local || isRetry || outcomeOf(positionOf(record.battle)) !== 0) return;
  const reviewed = await reviewOf(services, record);
  const won = reviewed && !isHinted ? starsFor(reviewed) : 1;
  const { stars } = progress.current;
  const climbed = [...(stars[rung.hero] ?? [])];
  // Someone else's battle, imported and finished here, may be from a rung that is not open yet.
  if (rung.step > climbed.length) return;
  climbed[rung.step] = Math.max(won, climbed[rung.step] ?? won);
  progress.update({ stars: { ...stars, [rung.hero]: climbed } });
}

/**
 * Updates the stars and the Gauntlet from a finished battle's record. The battle stays `lastBattle` until then, so a
 * kill loses nothing.
 */
export async function conclude(services: Services, id: string, record: BattleRecord): Promise<void> {
  if (outcomeOf(positionOf(record.battle)) === null) return;
  await countInGauntlet(services, id, record);
  await awardStars(services, record);
  if (services.settings.current.lastBattle === id) services.settings.update({ lastBattle: null });
}

/** Rebuilds from the battle records any progress that a kill or a damaged file has lost. */
export async function catchUp(services: Services): Promise<void> {
  const { history, progress, settings, places, gauntlet } = services;
  const ids = progress.isWhole ? [] : history.ids();
  const wins = ids.flatMap((id) => {
    const summary = history.summary(id);
    return summary.ok && summary.value.rung && summary.value.outcome === 0
      ? { id, ...summary.value.rung }
      : [];
  });
  for (const { id } of wins.toSorted((a, b) => a.step - b.step)) {
    const record = history.read(id);
    if (record.ok) await awardStars(services, record.value);
  }
  if (ids.length > 0) progress.update({ hero: progress.current.hero ?? wins[0]?.hero ?? null });

  const fought = gauntlet.run?.battle;
  const fight = fought ? history.read(fought) : undefined;
  if (fought && fight?.ok) await countInGauntlet(services, fought, fight.value);

  const { lastBattle } = settings.current;
  const summary = lastBattle === null ? null : history.summary(lastBattle);
  const last =
    lastBattle !== null && summary?.ok && summary.value.outcome !== null && history.read(lastBattle);
  if (last && last.ok) {
    places.completeResults(last.value);
    await conclude(services, lastBattle, last.value);
  }
}
