/** What the editor tells a designer about their numbers. */

import { success, type Result } from '../basics/result';
import { chanceFor, type Side } from '../basics/sides';
import { LIMITS } from '../basics/limits';
import { openingOdds, solvable, type Solution } from '../games/any-game';
import type { Matchup } from '../games/table';
import { TableMemory } from '../odds/memory';
import { openingIn, withHealth, type Opening } from '../odds/odds';
import type { Findings } from '../odds/solver';
import { stats, USUAL_BATTLES, type Stats } from './stats';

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

export function study(
  matchup: Matchup,
  onOpening?: (opening: Opening) => void,
  tables?: TableMemory,
): Result<Study> {
  const game = solvable(matchup);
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

/** Plays seeded battles. That takes longer than `study`, so the editor asks for it separately. */
export function trials(matchup: Matchup, solution: Solution): Trials {
  return {
    perfect: stats(matchup, solution, { ...SIMULATION, levels: ['perfect', 'perfect'] }),
    normal: stats(matchup, solution, { ...SIMULATION, levels: ['normal', 'perfect'] }),
  };
}

const CURVE_STEPS = 16;

/** One fighter's chance against their starting health, over a span that takes in both fighters' healths. */
export function* healthCurve(
  matchup: Matchup,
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
    const opening = openingOdds(withHealth(matchup, side, hp), { tables, isQuick: true });
    if (opening.ok) yield { hp, chance: chanceFor(side, opening.value.win), exact: opening.value.exact };
  }
}
