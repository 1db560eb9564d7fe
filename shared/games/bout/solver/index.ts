import { success } from '../../../attempt';
import { itemAt } from '../../../item-at';
import type { Solver } from '../../../odds/solver';
import { CERTAIN } from '../../../odds/table';
import { isFightAlwaysDrawn, type BoutPosition } from '../rules';
import { ACTIONS, type Bout } from '../scenario';
import { boutFacts } from './facts';
import { bestGain, finisher, instinct, sensibleActions } from './instinct';
import { boutOutcomes } from './outcomes';
import { actionChances, solveBout } from './solution';

/** A lead below this is rounding, not an advantage. */
const LEAST_LEAD = 1e-6 * CERTAIN;

export const boutSolver: Solver<Bout, BoutPosition> = {
  solve: solveBout,
  chances: actionChances,
  sensible: sensibleActions,
  finisher,
  facts: boutFacts,
  outcomes: boutOutcomes,
  instinct,
  pace: bestGain,

  study(bout, options) {
    const greatestLeads = new Float64Array(ACTIONS.length);
    const solution = solveBout(bout, options, greatestLeads);
    if (!solution.ok) return solution;
    // The solver lets the weapon stand in for a Fight that is always drawn, which hides the weapon's lead.
    const neverBest = ACTIONS.filter(
      (action, index) =>
        itemAt(greatestLeads, index) < LEAST_LEAD && !(isFightAlwaysDrawn(bout) && action === 'ability'),
    );
    return success({ solution: solution.value, findings: { neverBest } });
  },
};
