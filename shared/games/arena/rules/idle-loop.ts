/** Finds how a fighter could go on for ever without a fair try at wounding. */

import { allWaysOf } from './amount';
import { cooldownsAfter } from './position';
import type { ArenaFighter, ArenaMove } from './scenario';
import { poolSizeOf, regenOf } from './traits';

/** The least chance of wounding, out of 100, that counts as a fair try. */
const LEAST_WOUNDING = 25;

export const wounds = (move: ArenaMove): boolean =>
  move.kind === 'damage' &&
  move.chance * (move.min > 0 ? 1 : 1 - 1 / allWaysOf(move) ** (move.hits ?? 1)) >= LEAST_WOUNDING - 1e-9;

/** One state of a fighter's cooldowns. */
interface CooldownState {
  readonly waits: readonly number[];
  readonly steps: { readonly index: number; readonly cost: number; readonly to: CooldownState }[];
  /** The least energy with which the fighter could go on for ever from this state, and never try to wound. */
  need: number;
}

function statesOf(fighter: ArenaFighter, isOpen: (move: ArenaMove) => boolean): CooldownState[] {
  const states = new Map<string, CooldownState>();
  function stateAt(waits: readonly number[]): CooldownState {
    const state = states.get(waits.join()) ?? { waits, steps: [], need: 0 };
    states.set(waits.join(), state);
    return state;
  }
  stateAt(fighter.moves.map(() => 0));
  for (const { waits, steps } of states.values())
    for (const [index, move] of fighter.moves.entries())
      if (isOpen(move) && move.uses === null && !wounds(move) && !waits[index])
        steps.push({ index, cost: move.cost, to: stateAt(cooldownsAfter(fighter, index, waits)) });
  return [...states.values()];
}

/** The indexes of open moves that can be made round and round with no blow that wounds. */
export function idleLoopOf(
  fighter: ArenaFighter,
  isOpen: (move: ArenaMove) => boolean,
): number[] | undefined {
  const regen = regenOf(fighter);
  const states = statesOf(fighter, (move) => isOpen(move) && (regen > 0 || move.cost === 0));
  const needFor = ({ cost, to }: CooldownState['steps'][number]): number =>
    cost > 0 ? to.need + cost : Math.max(0, to.need - regen);

  // Needs start at nothing and only rise, until they settle or pass all that the fighter can hold.
  for (let hasRisen = true; hasRisen;) {
    hasRisen = false;
    for (const state of states) {
      const least = state.steps.reduce((need, step) => Math.min(need, needFor(step)), Infinity);
      const need = least > poolSizeOf(fighter) ? Infinity : least;
      hasRisen ||= need > state.need;
      state.need = need;
    }
  }

  const path = new Map<CooldownState, number>();
  let [state] = states;
  while (state && !path.has(state)) {
    const { need, steps } = state;
    const step = steps.find((each) => need < Infinity && needFor(each) === need);
    if (step) path.set(state, step.index);
    state = step?.to;
  }
  return state && [...path.values()].slice([...path.keys()].indexOf(state));
}
