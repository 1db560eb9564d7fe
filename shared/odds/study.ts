/** What the editor tells a designer about their numbers. */

import { success, type Attempt } from '../attempt';
import { chanceFor, type Side } from '../battle/sides';
import type { BaseMatchup, BasePosition } from '../battle/turn';
import { LIMITS } from '../limits';
import { openingIn, openingOdds, withHealth, type Opening } from './odds';
import type { Findings, Solvable } from './solver';
import { reusingMemory } from './table';

export type Study = Opening & Findings;

export interface CurvePoint {
  readonly hp: number;
  /** The chance of the fighter whose health varies. */
  readonly chance: number;
  readonly exact: boolean;
}

export function study<M, P extends BasePosition>(game: Solvable<M, P>, matchup: M): Attempt<Study> {
  const studied = game.solver.study(matchup);
  if (!studied.ok) return studied;
  return success({ ...openingIn(game, studied.value.solution, matchup), ...studied.value.findings });
}

const CURVE_STEPS = 16;

/** One fighter's chance against their starting health, over a span that takes in both fighters' healths. */
export function* healthCurve<M extends BaseMatchup, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  side: Side,
): Generator<CurvePoint> {
  const healths = matchup.fighters.map(({ hp }) => hp);
  const low = Math.max(1, Math.floor(Math.min(...healths) * 0.6));
  const high = Math.min(LIMITS.number, Math.ceil(Math.max(...healths) * 1.4));
  const steps = Array.from({ length: CURVE_STEPS + 1 }, (_, step) =>
    Math.round(low + ((high - low) * step) / CURVE_STEPS),
  );

  const options = reusingMemory();
  for (const hp of new Set([matchup.fighters[side].hp, ...steps])) {
    const opening = openingOdds(game, withHealth(matchup, side, hp), options);
    if (opening.ok) yield { hp, chance: chanceFor(side, opening.value.win), exact: opening.value.exact };
  }
}
