import { GAME_INFO, GAMES } from '../games';
import type { Lineup } from '../contract/views';
import type { Review } from '../odds/review';

export interface Rung {
  readonly hero: string;
  /** Counted from 0. */
  readonly step: number;
}

const [ladder] = GAMES.flatMap((game) => GAME_INFO[game].ladder ?? []);

export const HEROES = ladder?.heroes ?? [];
export const FOES = ladder?.rungs ?? [];

export function lineupFor(rung: Rung): Lineup | undefined {
  const [scenario, foe] = [ladder?.scenario(rung.hero, rung.step), FOES[rung.step]];
  return (
    scenario &&
    foe && { title: foe.place, scenario, monster: null, players: ['human', foe.level], file: null, rung }
  );
}

/** The most chance that a winner may give away, for two stars and for three. The dice have no part in it. */
export const STAR_LOSSES = [0.2, 0.05] as const;

export const starsFor = ({ totals }: Review): number =>
  1 + STAR_LOSSES.filter((most) => totals[0].loss <= most).length;
