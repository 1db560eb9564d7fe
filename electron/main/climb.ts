import { oddsAt, outcomeOf, positionOf, positionsOf, review, starsFor, type BattleRecord } from '#engine';
import type { Services } from './services';

/** Gives a battle that has just won a rung its stars. Fewer than before take none away. */
export async function awardStars(
  { oracle, progress }: Services,
  { header: { rung }, battle }: BattleRecord,
): Promise<void> {
  if (!rung || outcomeOf(positionOf(battle)) !== 0) return;
  const { matchup, turns } = battle;
  const solution = await oracle.consult(matchup);
  const line = solution?.ok && positionsOf(battle).map((each) => oddsAt(solution.value, each));
  const won = line ? starsFor(review(matchup, turns, line)) : 1;

  const { stars } = progress.current;
  const climbed = [...(stars[rung.hero] ?? [])];
  // Someone else's battle, imported and finished here, may be from a rung that is not open yet.
  if (rung.step > climbed.length) return;
  climbed[rung.step] = Math.max(won, climbed[rung.step] ?? 0);
  progress.update({ stars: { ...stars, [rung.hero]: climbed } });
}
