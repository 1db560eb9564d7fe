import type { Solver } from '../../../odds/solver';
import type { ArenaPosition } from '../rules/position';
import { finishing } from '../rules/preview';
import { indexOf, scriptAt } from '../rules/rules';
import type { Arena } from '../rules/scenario';
import { moveChances } from './chances';
import { arenaFacts, lack, stock } from './facts';
import { instinct, pace, sensibleMoves } from './instinct';
import { arenaOutcomes } from './outcomes';
import { solveArena } from './solution';
import { studyArena } from './study';

export const arenaSolver: Solver<Arena, ArenaPosition> = {
  solve: solveArena,
  study: studyArena,
  chances: moveChances,
  script: scriptAt,
  sensible: sensibleMoves,
  finishing: (arena, position, action) => finishing(arena, position, indexOf(action)),
  facts: arenaFacts,
  lack,
  stock,
  outcomes: arenaOutcomes,
  instinct,
  pace,
};
