import { itemAt, type Attempt, type Matchup } from '#engine';
import { THREADS } from './crew';
import type { SolverPool } from './pool';

/** How many positions all the threads together may hold at once. */
const SIDE_BY_SIDE = 32e6;

const counter = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/**
 * Finds the first fighter's chance in each matchup, or null where there are no odds. They are solved side by side,
 * but any that would take too much memory for that are left till last, and solved one at a time by all the threads.
 */
export async function solveTable(
  pool: SolverPool,
  matchups: readonly Matchup[],
  onWin: (at: number, win: number | null) => void,
): Promise<Attempt<null> | null> {
  const large: number[] = [];
  const small = await pool.run(
    { name: 'wins', matchups, taken: counter(), mostPositions: SIDE_BY_SIDE / THREADS },
    ({ cell }) => {
      if (cell?.win === null) large.push(cell.at);
      else if (cell) onWin(cell.at, cell.win);
    },
    Math.min(THREADS, Math.max(1, matchups.length)),
  );
  if (!small?.ok || large.length === 0) return small;
  return pool.run(
    { name: 'wins', matchups: large.map((at) => itemAt(matchups, at)), taken: counter() },
    ({ cell }) => {
      if (cell) onWin(itemAt(large, cell.at), cell.win);
    },
  );
}
