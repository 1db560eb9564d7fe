/** What the editor tells a designer about their numbers. */

import type { Attempt } from '../attempt';
import { isFightAlwaysDrawn } from '../rules/bout';
import { ACTIONS, LIMITS, withHealth, type Action, type Bout, type Side } from '../scenario/scenario';
import { chanceFor, openingOdds, type Opening } from './solution';
import { CERTAIN } from './table';

export interface Study extends Opening {
  /** The actions that are not the best in any position. */
  readonly neverBest: readonly Action[];
}

export interface CurvePoint {
  readonly hp: number;
  /** The chance of the fighter whose health varies. */
  readonly chance: number;
  readonly exact: boolean;
}

/** A lead below this is rounding, not an advantage. */
const LEAST_LEAD = 1e-6 * CERTAIN;

export function study(bout: Bout): Attempt<Study> {
  const leads = new Float64Array(ACTIONS.length);
  const opening = openingOdds(bout, { leads });
  if (!opening.ok) return opening;

  // The solver lets the weapon stand in for a Fight that is always drawn, which hides the weapon's lead.
  const neverBest = ACTIONS.filter(
    (action, index) =>
      (leads[index] ?? 0) < LEAST_LEAD && !(isFightAlwaysDrawn(bout) && action === 'ability'),
  );
  return { ok: true, value: { ...opening.value, neverBest } };
}

const CURVE_STEPS = 16;

/** One fighter's chance against their starting health, over a span that takes in both fighters' healths. */
export function* healthCurve(bout: Bout, side: Side): Generator<CurvePoint> {
  const healths = bout.fighters.map(({ hp }) => hp);
  const low = Math.max(1, Math.floor(Math.min(...healths) * 0.6));
  const high = Math.min(LIMITS.number, Math.ceil(Math.max(...healths) * 1.4));
  const steps = Array.from({ length: CURVE_STEPS + 1 }, (_, step) =>
    Math.round(low + ((high - low) * step) / CURVE_STEPS),
  );

  for (const hp of new Set([bout.fighters[side].hp, ...steps])) {
    const opening = openingOdds(withHealth(bout, side, hp));
    if (opening.ok) yield { hp, chance: chanceFor(side, opening.value.win), exact: opening.value.exact };
  }
}
