import type { Solvable } from '../../../odds/solver';
import type { ArenaPosition } from '../rules/position';
import { finishing } from '../rules/preview';
import { indexOf, scriptAt } from '../rules/rules';
import type { Arena } from '../rules/scenario';
import { arenaFacts, lack, stock } from './commentary/facts';
import { heuristic, pace, sensibleMoves } from './tactics/heuristic';
import { arenaOutcomes } from './commentary/outcomes';
import { moveChances, solveArena } from './solution';
import { breakTie } from './tactics/ties';
import { studyArena } from './study';

export const arenaSolving: Omit<Solvable<Arena, ArenaPosition>, 'rules'> = {
  solver: { solve: solveArena, study: studyArena, chances: moveChances },
  tactics: {
    script: scriptAt,
    sensible: sensibleMoves,
    finishing: (arena, position, action) => finishing(arena, position, indexOf(action)),
    heuristic,
    breakTie,
    pace,
  },
  commentary: { facts: arenaFacts, lack, stock, outcomes: arenaOutcomes },
};
