/** Plays an arena by its exact rules, on positions that are packed into a few numbers for speed. */

import { foeOf, forBoth, type Pair, type Side } from '../../../../basics/sides';
import { energyAfter, type ArenaPosition } from '../../rules/position';
import { isInPhase, isScripted } from '../../rules/scenario';
import type { RollGroup } from './graph';
import type { MoveCase } from './move-case';
import type { Stances } from './stances';

/** A position as the solver holds it. `stance` is the number that `Stances` gives to all but the healths and pools. */
export interface State {
  stance: number;
  readonly pools: [number, number];
  readonly hp: [number, number];
}

/** The first fighter's chance at a state where both are standing. */
export type WinAt = (state: State) => number;

export const copyOf = ({ stance, pools, hp }: State): State => ({
  stance,
  pools: [pools[0], pools[1]],
  hp: [hp[0], hp[1]],
});

export const isOver = ({ hp }: State): boolean => hp[0] <= 0 || hp[1] <= 0;

export const stateOf = (stances: Stances, position: ArenaPosition): State => ({
  stance: stances.numberOf(position),
  pools: [...position.energy],
  hp: [...position.hp],
});

export class Walk {
  readonly full: Pair<number>;
  private readonly groups: (readonly RollGroup[])[] = [];

  /** `rollsOf` gives every roll of a case, or a sample of them. */
  constructor(
    readonly stances: Stances,
    private readonly rollsOf: (each: MoveCase, full: Pair<number>) => readonly RollGroup[],
  ) {
    this.full = forBoth((side) => stances.arena.fighters[side].hp);
  }

  groupsOf(caseNumber: number): readonly RollGroup[] {
    return (this.groups[caseNumber] ??= this.rollsOf(this.stances.cases[caseNumber]!, this.full));
  }

  moverAt({ stance }: State): Side {
    return this.stances.moverOf(stance);
  }

  /** The indexes of the moves that can be made. */
  openAt({ stance, pools, hp }: State): number[] {
    const mover = this.stances.moverOf(stance);
    const { moves } = this.stances.arena.fighters[mover];
    const open: number[] = [];
    for (let index = 0; index < moves.length; index++)
      if (
        this.stances.isReady(stance, index) &&
        moves[index]!.cost <= pools[mover] &&
        isInPhase(moves[index]!, hp[mover], this.full[mover])
      )
        open.push(index);
    return open;
  }

  /** The share of each open move, if a script draws them. */
  sharesOf(mover: Side, open: readonly number[]): number[] | undefined {
    const fighter = this.stances.arena.fighters[mover];
    if (!isScripted(fighter)) return undefined;
    const weights = open.map((index) => fighter.moves[index]!.weight ?? 1);
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  }

  /** Visits each state that a move may lead to. The same object is passed each time, so a state that is kept must be copied. */
  follow(from: State, index: number, visit: (next: State, chance: number) => void): void {
    const { stances, full } = this;
    const mover = stances.moverOf(from.stance);
    const foe = foeOf(mover);
    const fighter = stances.arena.fighters[mover];
    const next = copyOf(from);
    const { pools, hp } = next;
    pools[mover] = energyAfter(fighter, fighter.moves[index]!, pools[mover]);
    for (let branch = stances.first(from.stance, index); branch < stances.end(from.stance, index); branch++) {
      const caseNumber = stances.caseOf.at(branch);
      next.stance = stances.nextStance.at(branch);
      pools[foe] = Math.max(0, from.pools[foe] - stances.cases[caseNumber]!.drain);
      for (const { changes, count, stride, chance } of this.groupsOf(caseNumber))
        for (let roll = 0; roll < count; roll++) {
          hp[0] = from.hp[0];
          hp[1] = from.hp[1];
          let made = 0;
          for (; made < changes.length && hp[0] > 0 && hp[1] > 0; made++) {
            const { side, by } = changes[made]!;
            hp[side] = Math.min(full[side], hp[side] + by + (made === 0 ? roll * stride : 0));
          }
          // Once a blow fells by itself, so does every higher roll.
          const rest = made === 1 && stride < 0 && isOver(next) ? count - roll : 1;
          visit(next, chance * rest);
          roll += rest - 1;
        }
    }
  }

  /** The first fighter's chance after a move. */
  winAfter(from: State, index: number, winAt: WinAt): number {
    let win = 0;
    this.follow(from, index, (next, chance) => {
      win += chance * (isOver(next) ? Number(next.hp[0] > 0) : winAt(next));
    });
    // The chances of a move's rolls may add up to a hair more or less than 1.
    return win > 1 - 1e-12 ? 1 : win;
  }
}

/** The first fighter's chance before a move, from that after each of the open ones. */
export function winBefore(
  mover: Side,
  wins: readonly number[],
  shares: readonly number[] | undefined,
): number {
  if (shares) return wins.reduce((sum, win, at) => sum + win * shares[at]!, 0);
  return mover === 0 ? Math.max(...wins) : Math.min(...wins);
}

/** A solved arena. */
export interface WinTable {
  readonly walk: Walk;
  /** Gives NaN at a state that the table does not hold. */
  readonly winAt: WinAt;
}
