/**
 * Where each position lies in an arena's table, which holds the chance of the fighter who has just moved.
 *
 * A layer is one count of uses left for every move. Within it, a state is both energies, the mover and the parry,
 * and has a grid of healths. A grid is stored by diagonals of equal total health, each wrapped into one row: no
 * cell of a diagonal depends on another, so a whole diagonal is solved in one tight loop.
 */

import { forBoth, type Pair, type Side } from '../../../battle/sides';
import { itemAt } from '../../../item-at';
import type { ArenaPosition } from '../rules';
import type { Arena } from '../scenario';

export interface Layout {
  /** The first fighter's health, and the second's. */
  readonly rows: number;
  readonly columns: number;
  readonly states: number;
  readonly layers: number;
  /** For each move, how many layers apart one use of it is; 0 if it has no limit. */
  readonly strides: Pair<readonly number[]>;
  readonly positions: number;
}

export function layoutOf({ fighters: [first, second], fighters }: Arena): Layout {
  let layers = 1;
  const strides = forBoth((side) =>
    fighters[side].moves.map(({ uses }) => {
      if (uses === null) return 0;
      const stride = layers;
      layers *= uses + 1;
      return stride;
    }),
  );
  const states = (first.energy + 1) * (second.energy + 1) * 4;
  return {
    rows: first.hp,
    columns: second.hp,
    states,
    layers,
    strides,
    positions: first.hp * second.hp * states * layers,
  };
}

export const stateOf = ({ fighters }: Arena, energy: Pair<number>, mover: Side, parrying: boolean): number =>
  ((energy[0] * (fighters[1].energy + 1) + energy[1]) * 2 + mover) * 2 + Number(parrying);

/** Where the grid of a position begins. */
export function gridOf(
  arena: Arena,
  { rows, columns, states, strides }: Layout,
  { energy, uses, mover, parrying }: ArenaPosition,
): number {
  const layerOf = (side: Side): number =>
    strides[side].reduce((sum, stride, index) => sum + (stride && stride * itemAt(uses[side], index)), 0);
  return ((layerOf(0) + layerOf(1)) * states + stateOf(arena, energy, mover, parrying)) * rows * columns;
}

export const cellOf = ({ rows, columns }: Layout, first: number, second: number): number =>
  ((first + second - 2) % columns) * rows + first - 1;
