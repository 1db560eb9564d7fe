import { FOES, HEROES } from '#engine/campaign';
import type { HomeView } from '#engine/contract';

const ALL_STARS = 3 * FOES.length;

/** How far a hero has come, and what is left to do. */
export function describeClimb(progress: HomeView['progress'], heroId: string | null | undefined): string {
  const hero = HEROES.find(({ id }) => id === heroId);
  if (!hero) return 'New here? Choose one of three heroes, and climb past eight foes.';
  const rungs = progress?.stars[hero.id] ?? [];
  const next = FOES[rungs.length];
  if (next) return `${hero.name} has beaten ${rungs.length} of ${FOES.length}. Next: ${next.name}.`;

  const stars = rungs.reduce((sum, each) => sum + each);
  if (stars < ALL_STARS)
    return `${hero.name} stands at the top with ${stars} of ${ALL_STARS} stars. Go for every star, or run the Gauntlet.`;
  const waiting = HEROES.find(({ id }) => (progress?.stars[id]?.length ?? 0) < FOES.length);
  return `${hero.name} has all ${ALL_STARS} stars. ${waiting ? `Take ${waiting.name} up, or run` : 'Now run'} the Gauntlet.`;
}
