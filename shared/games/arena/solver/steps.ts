import { foeOf, SIDES, withSide, type Pair, type Side } from '../../../battle/sides';
import { itemAt } from '../../../item-at';
import { couldBeParrying, energyAfter } from '../rules';
import type { Arena, ArenaMove } from '../scenario';
import { stateOf, type Layout } from './layout';

/** One move from one state: where it leads, in any layer. */
export interface Step {
  readonly mover: Side;
  readonly index: number;
  readonly move: ArenaMove;
  readonly isIntoParry: boolean;
  readonly state: number;
  /** The states after it takes effect, and after a miss, counted from this layer's first. */
  readonly landed: number;
  readonly missed: number;
  /** Whose health it changes. */
  readonly target: Side;
}

/** Those of the steps that have a use left in a layer. */
export const stepsIn = ({ strides }: Layout, layer: number, steps: readonly Step[]): Step[] =>
  steps.filter(
    ({ mover, index, move }) =>
      move.uses === null || Math.floor(layer / itemAt(strides[mover], index)) % (move.uses + 1) > 0,
  );

/**
 * The steps from each state, in an order in which the states can be solved. A move that changes no health and
 * spends no use must spend energy, so that order is by total energy.
 */
export function stepsOf(arena: Arena, { states, strides }: Layout): Step[][] {
  const { fighters } = arena;
  const energies: Pair<number>[] = [];
  for (let first = 0; first <= fighters[0].energy; first++)
    for (let second = 0; second <= fighters[1].energy; second++) energies.push([first, second]);

  const from = (energy: Pair<number>, mover: Side, parrying: boolean): Step[] =>
    fighters[mover].moves.flatMap((move, index) => {
      if (move.cost > energy[mover]) return [];
      const foe = foeOf(mover);
      const spent = withSide(energy, mover, energyAfter(fighters[mover], move, energy[mover]));
      const lands = move.kind === 'damage' && (move.pierce || !parrying);
      const left = lands ? withSide(spent, foe, Math.max(0, spent[foe] - move.drain)) : spent;
      const used = itemAt(strides[mover], index) * states;
      return {
        mover,
        index,
        move,
        isIntoParry: parrying,
        state: stateOf(arena, energy, mover, parrying),
        landed: stateOf(arena, left, foe, move.kind === 'parry') - used,
        missed: stateOf(arena, spent, foe, false) - used,
        target: lands ? foe : mover,
      };
    });

  return energies
    .sort((a, b) => a[0] + a[1] - b[0] - b[1])
    .flatMap((energy) =>
      SIDES.flatMap((mover) => [
        from(energy, mover, false),
        ...(couldBeParrying(fighters[foeOf(mover)], energy[foeOf(mover)]) ? [from(energy, mover, true)] : []),
      ]),
    );
}
