/** Among moves of equal chance, the side that is ahead hurries and the side that is behind holds out. */

import { itemAt } from '../../../../basics/item-at';
import { foeOf, type Side } from '../../../../basics/sides';
import { meanOf } from '../../../../battle/dice';
import type { ArenaPosition } from '../../rules/position';
import { indexOf } from '../../rules/rules';
import type { Arena } from '../../rules/scenario';
import { sampledGroups } from '../modes/roll-sets';
import { Stances } from '../modes/stances';
import { copyOf, stateOf, Walk, winBefore, type State } from '../modes/walk';
import { usualBlowOn } from './heuristic';

/** The search looks ever further ahead, until that would take more positions than this. */
const MOST_POSITIONS = 150;
const DEPTHS = [1, 2, 4, 8, 16, 32, 64];

/** How long one fighter lasts. The other's health is held still, since they are taken to win. */
class Endurance {
  private readonly known = new Map<string, readonly number[]>();
  private readonly blow: number;

  constructor(
    private readonly walk: Walk,
    private readonly loser: Side,
  ) {
    this.blow = usualBlowOn(walk.stances.arena, loser);
  }

  /** How many moves the battle lasts after each of the mover's, by its index. */
  movesAfter(position: ArenaPosition): readonly number[] {
    const state = stateOf(this.walk.stances, position);
    const key = `${this.keyOf(state)} ${this.walk.openAt(state).join()}`;
    let lengths = this.known.get(key);
    if (!lengths)
      for (const depth of DEPTHS) {
        const deeper = this.search(state, depth);
        if (!deeper) break;
        lengths = deeper;
      }
    this.known.set(key, lengths ?? []);
    return lengths ?? [];
  }

  private keyOf({ stance, pools, hp }: State): string {
    return `${stance} ${pools[0]} ${pools[1]} ${hp[this.loser]}`;
  }

  private search(start: State, depth: number): number[] | undefined {
    const { walk, loser } = this;
    const seen = new Map<string, number>();
    const after = (state: State, index: number, left: number): number => {
      let moves = 1;
      walk.follow(state, index, (next, chance) => {
        if (next.hp[loser] > 0) moves += chance * from(copyOf(next), left - 1);
      });
      return moves;
    };
    const from = (state: State, left: number): number => {
      state.hp[foeOf(loser)] = start.hp[foeOf(loser)];
      if (left === 0 || seen.size > MOST_POSITIONS) return this.guess(state);
      const key = `${this.keyOf(state)} ${left}`;
      if (!seen.has(key)) {
        seen.set(key, 0);
        const mover = walk.moverAt(state);
        const open = walk.openAt(state);
        const lengths = open.map((index) => after(state, index, left));
        seen.set(key, winBefore(mover === loser ? 0 : 1, lengths, walk.sharesOf(mover, open)));
      }
      return seen.get(key) ?? 0;
    };
    const lengths: number[] = [];
    for (const index of walk.openAt(start)) lengths[index] = after(start, index, depth);
    return seen.size > MOST_POSITIONS ? undefined : lengths;
  }

  /** Guesses the moves left from the loser's health and the healing that they still have. */
  private guess({ stance, pools, hp }: State): number {
    const { stances } = this.walk;
    const healing = stances.arena.fighters[this.loser].moves.reduce((sum, move, index) => {
      if (move.kind !== 'heal') return sum;
      const uses =
        stances.positionOf(stance).uses[this.loser][index] ?? Math.floor(pools[this.loser] / move.cost);
      return sum + uses * meanOf(move);
    }, 0);
    return 1 + (2 * (hp[this.loser] + 0.9 * healing)) / this.blow;
  }
}

const endurances = new WeakMap<Arena, readonly Endurance[]>();

export function breakTie(
  arena: Arena,
  position: ArenaPosition,
  equals: readonly string[],
  isAhead: boolean,
): string {
  if (!endurances.has(arena)) {
    // Every amount is taken at its middle roll.
    const walk = new Walk(new Stances(arena), (each, full) => sampledGroups(each, full, 1));
    endurances.set(arena, [new Endurance(walk, 0), new Endurance(walk, 1)]);
  }
  const loser = isAhead ? foeOf(position.mover) : position.mover;
  const lengths = itemAt(endurances.get(arena) ?? [], loser).movesAfter(position);
  const meritOf = (action: string): number => (lengths[indexOf(action)] ?? 0) * (isAhead ? -1 : 1);
  return equals.reduce((best, action) => (meritOf(action) > meritOf(best) + 1e-9 ? action : best));
}
