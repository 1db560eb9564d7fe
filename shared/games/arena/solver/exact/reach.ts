/** The exact odds of an arena in which few positions can be reached, however large its numbers. */

import { seededDice } from '../../../../battle/dice';
import type { SolveOptions } from '../../../../odds/table';
import { IntList } from '../modes/int-list';
import { isOver, winBefore, type State, type Walk, type WinTable } from '../modes/walk';
import { surelyReaches } from './reach-proof';
import { StateSet } from './state-set';

export interface ReachLimits {
  readonly positions: number;
  /** How many outcomes of moves may be followed in all. Only a very wide range of damage meets this limit first. */
  readonly steps: number;
  readonly stances: number;
}

const SETTLED = 1e-13;
/** How many positions are solved between two reports of progress. */
const BATCH = 20_000;

/** Lists the states that can be reached. It goes deep first, along random lines, so it soon finds out if there are too many. */
function reachable(walk: Walk, from: State, most: ReachLimits): StateSet | undefined {
  const states = new StateSet(most.positions);
  const waiting = new IntList(0);
  const dice = seededDice(1);
  let steps = 0;
  function meet(next: State): void {
    steps++;
    if (!isOver(next) && states.add(next)) waiting.push(states.size - 1);
  }
  states.add(from);
  for (let before = 0; waiting.length > 0;) {
    const at = dice.roll({ min: waiting.length > before ? before : 0, max: waiting.length - 1 });
    const state = states.at(waiting.at(at));
    waiting.set(at, waiting.pop());
    before = waiting.length;
    for (const index of walk.openAt(state)) walk.follow(state, index, meet);
    if (states.isOverfull || steps > most.steps || walk.stances.size > most.stances) return undefined;
  }
  return states;
}

/** The states in groups that share a layer and both healths. A move leads to its own group, or to an earlier one. */
function* groupsIn({ stances }: Walk, states: StateSet): Generator<Int32Array> {
  const layers = new Float64Array(states.size);
  const healths = new Float64Array(states.size);
  const order = new Int32Array(states.size).map((_, number) => {
    const { stance, pools, hp } = states.at(number);
    layers[number] = stances.layerOf(stance, pools);
    healths[number] = hp[0] * 2 ** 21 + hp[1];
    return number;
  });
  const compare = (a: number, b: number): number => layers[a]! - layers[b]! || healths[a]! - healths[b]!;
  order.sort(compare);
  for (let from = 0, to = 1; from < order.length; to++)
    if (to === order.length || compare(order[from]!, order[to]!) !== 0)
      yield order.subarray(from, (from = to));
}

/** Only moves that change no health stay in a group. Its chances are worked out again until they settle. */
function solveGroup(walk: Walk, states: StateSet, group: Int32Array, wins: Float64Array): void {
  const members = Array.from(group, (number) => {
    const state = states.at(number);
    const open = walk.openAt(state);
    const moves = open.map((index) => {
      const move = { known: 0, links: new Array<{ to: number; chance: number }>() };
      walk.follow(state, index, (next, chance) => {
        const to = isOver(next) ? -1 : states.numberOf(next);
        const win = to < 0 ? Number(next.hp[0] > 0) : wins[to]!;
        if (Number.isNaN(win)) move.links.push({ to, chance });
        else move.known += chance * win;
      });
      return move;
    });
    const mover = walk.moverAt(state);
    return { number, mover, moves, shares: walk.sharesOf(mover, open) };
  });

  for (const number of group) wins[number] = 0.5;
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const { number, mover, moves, shares } of members) {
      const after = moves.map(({ known, links }) =>
        links.reduce((sum, { to, chance }) => sum + chance * wins[to]!, known),
      );
      const win = winBefore(mover, after, shares);
      hasChanged ||= Math.abs(win - wins[number]!) > SETTLED;
      wins[number] = win;
    }
  }
}

/** Solves every position that can be reached from `from`, or gives undefined if that would pass a limit. */
export function solveReach(
  walk: Walk,
  from: State,
  most: ReachLimits,
  { onProgress }: SolveOptions = {},
): WinTable | undefined {
  const states = !surelyReaches(walk, from, most.positions) && reachable(walk, from, most);
  if (!states) return undefined;
  const wins = new Float64Array(states.size).fill(NaN);
  let solved = 0;
  for (const group of groupsIn(walk, states)) {
    solveGroup(walk, states, group, wins);
    if ((solved += group.length) % BATCH < group.length) onProgress?.(solved / states.size);
  }
  onProgress?.(1);
  return { walk, winAt: (state) => wins[states.numberOf(state)] ?? NaN };
}
