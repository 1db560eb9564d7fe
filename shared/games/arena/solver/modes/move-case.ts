/** One combination of a move's yes-or-no chances (hit, crit, stun), with its amounts not yet rolled. */

import { forBoth } from '../../../../basics/sides';
import { itemAt } from '../../../../basics/item-at';
import { amountOf } from '../../rules/moves';
import type { ArenaPosition } from '../../rules/position';
import { withAnswers, type Case } from '../../rules/randomness';
import { resolve, type Resolution } from '../../rules/resolve';
import type { Arena } from '../../rules/scenario';
import type { HealthChange, RollSet } from './graph';
import type { Rolling } from './throws';

export interface MoveCase extends Rolling, Pick<RollSet, 'nextMover' | 'movesAgain'> {
  /** The chance of this case, from 0 to 1. */
  readonly chance: number;
  /** What the foe's pool loses, if it holds that much. */
  readonly drain: number;
  readonly changesAt: (amounts: readonly number[]) => HealthChange[];
}

/** The arena with endless health. There no roll ends the battle, so a move's cases do not depend on the healths. */
export const withEndlessHealth = (arena: Arena): Arena => ({
  ...arena,
  fighters: forBoth((side) => ({ ...arena.fighters[side], hp: Infinity })),
});

export function moveCase(
  arena: Arena,
  position: ArenaPosition,
  index: number,
  { chance, answers, isRolled, result }: Case<Resolution>,
): MoveCase {
  const move = itemAt(arena.fighters[position.mover].moves, index);
  const hits = (isRolled && move.hits) || 1;
  const consequencesAt = (amounts: readonly number[]): Resolution['consequences'] =>
    resolve(arena, position, index, withAnswers(answers, amounts)).consequences;
  return {
    chance: chance / 100,
    drain: result.consequences.find(({ kind }) => kind === 'drain')?.amount ?? 0,
    nextMover: result.after.mover,
    movesAgain: result.after.mover === position.mover,
    amount: (isRolled && amountOf(move)) || { min: 0, max: 0 },
    hits,
    damageAt: (roll) => (consequencesAt([roll]).find(({ kind }) => kind === 'wound')?.amount ?? 0) / hits,
    changesAt: (amounts) =>
      consequencesAt(amounts)
        .filter(({ change }) => change !== 0)
        .map(({ side, change }) => ({ side, by: change | 0 })),
  };
}
