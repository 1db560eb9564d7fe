import { failure, success, type Failure } from '../../../attempt';
import { thousands } from '../../../battle/phrases';
import type { Solver } from '../../../odds/solver';
import type { ArenaPosition } from '../rules';
import type { Arena } from '../scenario';
import { moveChances } from './chances';
import { arenaFacts, arenaReason } from './facts';
import { finisher, instinct, pace, sensibleMoves } from './instinct';
import { layoutOf } from './layout';
import { studyArena } from './study';
import { sweep } from './sweep';

const MOST_POSITIONS = 50e6;

function tooLarge(arena: Arena): Failure | undefined {
  if (layoutOf(arena).positions <= MOST_POSITIONS) return undefined;
  return failure(
    `This arena has more than ${thousands(MOST_POSITIONS)} positions, too many to solve. Less health, energy or uses would bring it within reach.`,
  );
}

export const arenaSolver: Solver<Arena, ArenaPosition> = {
  solve: (arena, options) =>
    tooLarge(arena) ?? success({ solved: arena, scale: 1, exact: true, table: sweep(arena, options) }),
  study: (arena) => tooLarge(arena) ?? success(studyArena(arena)),
  chances: moveChances,
  sensible: sensibleMoves,
  finisher,
  facts: arenaFacts,
  reason: arenaReason,
  instinct,
  pace,
};
