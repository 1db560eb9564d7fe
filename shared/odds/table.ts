import type { Range } from '../battle/dice';
import type { Memory } from './wasm';

/**
 * Chances are stored as whole numbers out of CERTAIN. That takes half the memory of doubles, resolves 1e-9
 * everywhere, and keeps a running sum exact however long it runs.
 */
export const CERTAIN = 1e9;

/** A chance for every position, as a stack of grids of health against health. Each game has its own order. */
export interface Table {
  readonly rows: number;
  readonly columns: number;
  readonly chances: Int32Array;
}

/** A solved matchup. It is plain data, so a worker can hand it over without copying. */
export interface SolutionOf<M> {
  /** The matchup that the table holds: a smaller one than was asked for, when the chances are estimates. */
  readonly solved: M;
  readonly scale: number;
  readonly exact: boolean;
  readonly table: Table;
}

export interface SolveOptions {
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  /** Gives the table's memory, zeroed. */
  readonly allocate?: (length: number) => Int32Array;
  /** Holds the last solve's memory, for a solver that takes none from `allocate`. */
  readonly spare?: { memory?: Memory };
  readonly crew?: Crew | undefined;
  /** Refuses a table with more positions than this, where other solves run beside it. */
  readonly mostPositions?: number | undefined;
}

/** Other threads, which the engine cannot start by itself. A large solve may share its work with them. */
export interface Crew {
  /** How many threads there would be, this one included. */
  readonly size: number;
  /** Has each of the others pass this to `joinSweep`, and does not wait for them. */
  readonly call: (work: object) => void;
}

/** Room for the largest table that any game makes. Pages that are never written to take no memory. */
const LARGEST_TABLE = 76e6;
const SMALL_TABLE = 4e6;

/** For a run of solves: each large table takes the last one's memory, which the collector would free too late. */
export function reusingMemory(crew?: Crew): SolveOptions {
  let memory: Int32Array | undefined;
  return {
    crew,
    spare: {},
    allocate(length) {
      if (length <= SMALL_TABLE || length > LARGEST_TABLE) return new Int32Array(length);
      memory ??= new Int32Array(LARGEST_TABLE);
      return memory.subarray(0, length).fill(0);
    },
  };
}

/** The mean of `chance` over a range, where every roll from `limit` up has the same effect. */
export function meanOver({ min, max }: Range, limit: number, chance: (roll: number) => number): number {
  let sum = 0;
  let roll = min;
  for (; roll <= max && roll < limit; roll++) sum += chance(roll);
  return (sum + (max - roll + 1) * chance(roll)) / (max - min + 1);
}
