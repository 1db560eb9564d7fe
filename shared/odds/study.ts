/** What the editor tells a designer about their numbers. */

import { success, type Result } from '../basics/result';
import { chanceFor, type Side } from '../basics/sides';
import type { BaseMatchup, BasePosition } from '../battle/turn';
import { LIMITS } from '../basics/limits';
import { TableMemory } from './memory';
import { openingIn, openingOdds, withHealth, type Opening } from './odds';
import type { Findings, Solvable } from './solver';
import { stats, USUAL_BATTLES, type Stats } from './stats';
import type { SolutionOf } from './table';

export type Study = Opening & Findings;

/** Battles between perfect players, and the same with a Normal player as the first fighter. */
export type Trials = Readonly<Record<'perfect' | 'normal', Stats>>;

/** Enough for all the battles of any usual length, and over in about a second. */
const SIMULATION = { battles: USUAL_BATTLES, seed: 1, mostMoves: 100_000 };

export interface CurvePoint {
  readonly hp: number;
  /** The chance of the fighter whose health varies. */
  readonly chance: number;
  readonly exact: boolean;
}

export function study<M, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  onOpening?: (opening: Opening) => void,
  tables?: TableMemory,
): Result<Study> {
  const studied = game.solver.study(
    matchup,
    { tables },
    onOpening &&
      ((solution) => {
        onOpening(openingIn(game, solution, matchup));
      }),
  );
  if (!studied.ok) return studied;
  return success({ ...openingIn(game, studied.value.solution, matchup), ...studied.value.findings });
}

/** These take longer than a study, which is why they are no part of it. */
export function trials<M extends BaseMatchup, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  solution: SolutionOf<M>,
): Trials {
  return {
    perfect: stats(game, matchup, solution, { ...SIMULATION, levels: ['perfect', 'perfect'] }),
    normal: stats(game, matchup, solution, { ...SIMULATION, levels: ['normal', 'perfect'] }),
  };
}

const CURVE_STEPS = 16;

/** One fighter's chance against their starting health, over a span that takes in both fighters' healths. */
export function* healthCurve<M extends BaseMatchup, P extends BasePosition>(
  game: Solvable<M, P>,
  matchup: M,
  side: Side,
  tables = new TableMemory(),
): Generator<CurvePoint> {
  const healths = matchup.fighters.map(({ hp }) => hp);
  const low = Math.max(1, Math.floor(Math.min(...healths) * 0.6));
  const high = Math.min(LIMITS.number, Math.ceil(Math.max(...healths) * 1.4));
  const steps = Array.from({ length: CURVE_STEPS + 1 }, (_, step) =>
    Math.round(low + ((high - low) * step) / CURVE_STEPS),
  );

  for (const hp of new Set([matchup.fighters[side].hp, ...steps])) {
    const opening = openingOdds(game, withHealth(matchup, side, hp), { tables, isQuick: true });
    if (opening.ok) yield { hp, chance: chanceFor(side, opening.value.win), exact: opening.value.exact };
  }
}
