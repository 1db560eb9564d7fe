import type { Solver } from '../../../odds/solver';
import type { ArenaPosition } from '../rules/position';
import type { Arena } from '../rules/scenario';
import { moveChances } from './chances';
import { arenaFacts } from './facts';
import { finisher, instinct, pace, sensibleMoves } from './instinct';
import { arenaOutcomes } from './outcomes';
import { solveArena } from './solution';
import { studyArena } from './study';

export const arenaSolver: Solver<Arena, ArenaPosition> = {
  solve: solveArena,
  study: studyArena,
  chances: moveChances,
  sensible: sensibleMoves,
  finisher,
  facts: arenaFacts,
  outcomes: arenaOutcomes,
  instinct,
  pace,
};
