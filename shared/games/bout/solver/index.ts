import { success } from '../../../attempt';
import { CERTAIN } from '../../../odds/table';
import type { Solver } from '../../game';
import { isFightAlwaysDrawn, type BoutPosition } from '../rules';
import { ACTIONS, type Bout } from '../scenario';
import { boutFacts } from './facts';
import { bestGain, finisher, instinct, sensibleActions } from './instinct';
import { actionChances, solveBout } from './solution';

/** A margin below this is rounding, not an advantage. */
const LEAST_MARGIN = 1e-6 * CERTAIN;

export const boutSolver: Solver<Bout, BoutPosition> = {
  solve: solveBout,
  chances: actionChances,
  sensible: sensibleActions,
  finisher,
  facts: boutFacts,
  instinct,
  pace: bestGain,

  study(bout, options) {
    const margins = new Float64Array(ACTIONS.length);
    const solution = solveBout(bout, options, margins);
    if (!solution.ok) return solution;
    // The solver lets the weapon stand in for a Fight that is always drawn, which hides the weapon's margin.
    const neverBest = ACTIONS.filter(
      (action, index) =>
        (margins[index] ?? 0) < LEAST_MARGIN && !(isFightAlwaysDrawn(bout) && action === 'ability'),
    );
    return success({ solution: solution.value, findings: { neverBest } });
  },
};
