import { arenaFor, FOES } from './fighters';
import type { Review } from '../../review/review';
import { NO_PICK, type Lineup, type Rung } from '../../storage/lineup';

export function lineupFor(rung: Rung): Lineup | undefined {
  const scenario = arenaFor(rung.hero, rung.step);
  const foe = FOES[rung.step];
  return (
    scenario &&
    foe && { title: foe.place, scenario, ...NO_PICK, players: ['human', foe.level], file: null, rung }
  );
}

/** The most chance that a winner may give away, for two stars and for three. The dice have no part in it. */
export const STAR_LOSSES = [0.2, 0.05] as const;

export const starsFor = ({ totals }: Review): number =>
  1 + STAR_LOSSES.filter((most) => totals[0].loss <= most).length;
