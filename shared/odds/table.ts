import type { Range } from '../battle/dice';
import type { TableMemory } from './memory';

/**
 * Chances are stored as whole numbers out of CERTAIN. That takes half the memory of doubles, resolves 1e-9
 * everywhere, and keeps a running sum exact however long it runs.
 */
export const CERTAIN = 1e9;

/** A chance for every position. Each game has its own order, and adds what it needs to find one. */
export interface Table {
  readonly chances: Int32Array;
}

/** A solved matchup. */
export interface SolutionOf<M> {
  /** The matchup that the table holds: a smaller one than was asked for, when the chances are estimates. */
  readonly solved: M;
  readonly scale: number;
  readonly exact: boolean;
  /** The error that an estimate of the opening stays within, 19 times in 20. Only the Arena measures one. */
  readonly margin?: number;
  /** The table holds only the positions that the opening leads to. */
  readonly isPartial?: boolean;
  /** The game's own table, which only its solver can read. */
  readonly table: object;
}

export interface SolveOptions {
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  /** Memory to solve in. Without it, the table gets memory of its own. */
  readonly tables?: TableMemory;
  /** Settles for an estimate, if that is much quicker than the exact odds. */
  readonly isQuick?: boolean | undefined;
  /** Every pair of healths is wanted, even if that takes an estimate. */
  readonly isWhole?: boolean;
  /** Refuses a table with more positions than this, where other solves run beside it. */
  readonly mostPositions?: number | undefined;
}

/** The mean of `chance` over a range, where every roll from `limit` up has the same effect. */
export function meanOver({ min, max }: Range, limit: number, chance: (roll: number) => number): number {
  let sum = 0;
  let roll = min;
  for (; roll <= max && roll < limit; roll++) sum += chance(roll);
  return (sum + (max - roll + 1) * chance(roll)) / (max - min + 1);
}
