/** What each move is worth to the fighter who has it. */

import { itemAt } from '../basics/item-at';
import { success, type Result } from '../basics/result';
import { chanceFor, SIDES, type Side } from '../basics/sides';
import { openingOdds } from '../games/any-game';
import type { Arena } from '../games/arena/rules/scenario';
import { solveArena } from '../games/arena/solver/solution';
import { sharesIn } from '../games/arena/solver/study';
import { TableMemory } from '../odds/memory';
import { withFighter } from './knobs';

export interface MoveWorth {
  readonly side: Side;
  readonly index: number;
  /** The move's share of its owner's turns under perfect play, over seeded battles. */
  readonly share: number;
  /** The owner's chance without the move. Null if the owner would not be legal, or there are no odds. */
  readonly without: number | null;
  /** The margin of `without`, if that is an estimate. */
  readonly margin?: number;
}

/** Each move takes a solve of its own, and is reported as soon as it is known. */
export function moveWorths(
  arena: Arena,
  onWorth?: (worth: MoveWorth) => void,
  tables = new TableMemory(),
): Result<MoveWorth[]> {
  const solution = solveArena(arena, { tables });
  if (!solution.ok) return solution;
  const shares = sharesIn(solution.value);
  return success(
    SIDES.flatMap((side) =>
      arena.fighters[side].moves.map((_, index, moves) => {
        const lacking = withFighter(arena, side, {
          ...arena.fighters[side],
          moves: moves.toSpliced(index, 1),
        });
        const odds = lacking && openingOdds(lacking, { tables });
        const worth: MoveWorth = {
          side,
          index,
          share: itemAt(shares[side], index),
          without: odds?.ok ? chanceFor(side, odds.value.win) : null,
          ...(odds?.ok && odds.value.margin !== undefined && { margin: odds.value.margin }),
        };
        onWorth?.(worth);
        return worth;
      }),
    ),
  );
}
