/**
 * A quick proof that many positions can be reached. Along one line of play the two healths vary independently, so every
 * pair of their values is reached, and the pairs can be counted without being listed.
 */

import { forBoth, withSide, type Side } from '../../../../basics/sides';
import { seededDice } from '../../../../battle/dice';
import { isInPhase } from '../../rules/scenario';
import type { RollGroup } from '../modes/graph';
import { anyStep, keyOf } from '../modes/listing';
import type { State, Walk } from '../modes/walk';

/** The healths above 0 that one fighter's `healths` may become after these rolls. */
function healthsAfter(
  healths: readonly number[],
  groups: readonly RollGroup[],
  side: Side,
  full: number,
): number[] {
  const after = new Set<number>();
  for (const { changes, count, stride } of groups)
    for (let roll = 0; roll < (changes[0]?.side === side ? count : 1); roll++)
      for (let health of healths) {
        for (let at = 0; at < changes.length && health > 0; at++)
          if (changes[at]!.side === side)
            health = Math.min(full, health + changes[at]!.by + (at === 0 ? roll * stride : 0));
        if (health > 0) after.add(health);
      }
  return [...after];
}

/** Whether more than `positions` positions can surely be reached. False only means that no proof was found quickly. */
export function surelyReaches(walk: Walk, from: State, positions: number): boolean {
  const { stances, full } = walk;
  const mostInMode = new Map<number, number>();
  const dice = seededDice(1);
  let found = 0;
  for (let work = 0; ;)
    for (
      let state = from, healths = forBoth((side) => [from.hp[side]]);
      healths.every(({ length }) => length > 0);
    ) {
      const key = keyOf(state.stance, ...state.pools);
      const more = healths[0].length * healths[1].length - (mostInMode.get(key) ?? 0);
      if (more > 0) mostInMode.set(key, (mostInMode.get(key) ?? 0) + more);
      if ((found += Math.max(0, more)) > positions) return true;

      const mover = walk.moverAt(state);
      const { index, caseNumber, next } = anyStep(stances, state, dice);
      const move = stances.arena.fighters[mover].moves[index]!;
      const groups = walk.groupsOf(caseNumber);
      work +=
        100 +
        groups.reduce((sum, { count, changes }) => sum + count * healths[changes[0]?.side ?? 0].length, 0);
      if (work > 5 * found + positions) return false;
      // A lifesteal ties one health to the other.
      const able = move.lifesteal
        ? []
        : healths[mover].filter((health) => isInPhase(move, health, full[mover]));
      if (able.length === 0) continue;
      const before = withSide(healths, mover, able);
      healths = forBoth((side) => healthsAfter(before[side], groups, side, full[side]));
      state = next;
    }
}
