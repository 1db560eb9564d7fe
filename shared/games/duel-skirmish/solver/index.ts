import { success } from '../../../basics/result';
import { itemAt } from '../../../basics/item-at';
import type { Solvable, Solver } from '../../../odds/solver';
import { CERTAIN } from '../../../odds/table';
import { isFightAlwaysDrawn, type DuelSkirmishPosition } from '../rules/rules';
import { ACTIONS, type DuelSkirmish } from '../rules/scenario';
import { duelSkirmishFacts } from './facts';
import { bestGain, breakTie, finishing, heuristic, sensibleActions } from './heuristic';
import { duelSkirmishOutcomes } from './outcomes';
import { actionChances, solveDuelSkirmish } from './solution';

/** A lead below this is rounding, not an advantage. */
const LEAST_LEAD = 1e-6 * CERTAIN;

const solver: Solver<DuelSkirmish, DuelSkirmishPosition> = {
  solve: solveDuelSkirmish,
  chances: actionChances,
  study(matchup, options) {
    const greatestLeads = new Float64Array(ACTIONS.length);
    const solution = solveDuelSkirmish(matchup, options, greatestLeads);
    if (!solution.ok) return solution;
    // The solver lets the weapon stand in for a Fight that is always drawn, which hides the weapon's lead.
    const neverBest = ACTIONS.filter(
      (action, index) =>
        itemAt(greatestLeads, index) < LEAST_LEAD && !(isFightAlwaysDrawn(matchup) && action === 'ability'),
    );
    return success({ solution: solution.value, findings: { neverBest } });
  },
};

export const duelSkirmishSolving: Omit<Solvable<DuelSkirmish, DuelSkirmishPosition>, 'rules'> = {
  solver,
  tactics: { sensible: sensibleActions, finishing, breakTie, heuristic, pace: bestGain },
  commentary: {
    facts: duelSkirmishFacts,
    stock: (_, { potions }, side) => ({ 'fewer potions': potions[side] }),
    outcomes: duelSkirmishOutcomes,
  },
};
