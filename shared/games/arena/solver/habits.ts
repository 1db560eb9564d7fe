/**
 * A habit is a fixed order of preference among the first fighter's moves. Both it and a perfect foe choose without
 * chance, so the battle's probability can flow forward from the opening. What a habit costs is what it gives away
 * at each choice, times the chance of coming to that choice.
 */

import { meanOf } from '../../../battle/dice';
import { CERTAIN } from '../../../odds/table';
import { bearerOf, effectOn, type ArenaPosition } from '../position';
import { isFree, type Arena, type ArenaMove } from '../scenario';
import { chanceAfter } from './chances';
import { cellOf, endOf } from './plan';
import type { ArenaTable } from './solution';
import { placeIn, traceRolls } from './trace';

interface Habit {
  /** Indexes of moves. */
  readonly order: readonly number[];
  readonly isWary: boolean;
}

/** Less than this is not followed further. */
const TRICKLE = 1e-12;

export function habitsOf({ fighters: [{ moves }, foe] }: Arena): Habit[] {
  // Nothing after a free move would ever be reached.
  const ordersOf = (left: readonly number[]): number[][] =>
    left.flatMap((index) =>
      isFree(moves[index]!)
        ? [[index]]
        : ordersOf(left.filter((other) => other !== index)).map((rest) => [index, ...rest]),
    );
  const forms = foe.moves.some(({ kind }) => kind === 'parry') ? [true, false] : [false];
  return forms.flatMap((isWary) => ordersOf([...moves.keys()]).map((order) => ({ order, isWary })));
}

function isWasted(move: ArenaMove, mode: ArenaPosition, missing: number, isWary: boolean): boolean {
  if (move.kind === 'heal') return missing < meanOf(move);
  if (move.kind === 'damage') return isWary && mode.parrying && !move.pierce && !isFree(move);
  return (
    move.effect !== undefined && effectOn(mode, bearerOf(move.effect, 0), move.effect.kind) !== undefined
  );
}

/** How much less the first fighter's chance is with their best habit than with perfect play. */
export function depthOf(arena: Arena, table: ArenaTable, modes: readonly ArenaPosition[]): number {
  const { plan, chances } = table;
  const { rows, columns, order, layers, firstMove, indexes, firstBranch, nextMode, spreadOf, spreads } = plan;
  const flow = new Float32Array(endOf(plan));
  // Few positions are ever reached, so most rows can be passed over whole.
  const wetRows = new Uint8Array(endOf(plan) / rows);
  const replies = new Int8Array(endOf(plan)).fill(-1);
  /** Counts what has been poured round a knot, which may have to be passed on again. */
  let eddies = 0;

  function pour(move: number, first: number, second: number, reached: number): void {
    for (let branch = firstBranch[move]!; branch < firstBranch[move + 1]!; branch++) {
      const spread = spreads[spreadOf[branch]!]!;
      if (spread.isStill && plan.knotOf[nextMode[branch]!]! >= 0) eddies++;
      for (const run of spread.runs)
        for (const stretch of traceRolls(plan, spread, run, first, second))
          for (let at = 0; stretch.mask !== 0 && at < stretch.length; at++) {
            const place = placeIn(stretch, nextMode[branch]! * rows * columns) + at * stretch.step;
            flow[place]! += (reached * spread.chance * run.ways) / spread.allWays / 100;
            wetRows[Math.floor(place / rows)] = 1;
          }
    }
  }

  function perfectReply(mode: number, first: number, second: number): number {
    const length = firstMove[mode + 1]! - firstMove[mode]!;
    const worths = Array.from({ length }, (_, at) =>
      chanceAfter(table, firstMove[mode]! + at, first, second),
    );
    const best = Math.max(...worths);
    return worths.findIndex((worth) => worth >= best - 1e-9);
  }

  function habitual({ order: liked, isWary }: Habit, mode: number, missing: number): number {
    for (const index of liked)
      for (let move = firstMove[mode]!; move < firstMove[mode + 1]!; move++)
        if (
          indexes[move] === index &&
          !isWasted(arena.fighters[0].moves[index]!, modes[mode]!, missing, isWary)
        )
          return move;
    throw new RangeError('A habit ends in a free move.');
  }

  /** Passes on what has reached one diagonal of a mode, and gives what the habit gave away there. */
  function drain(habit: Habit, mode: number, total: number): number {
    let lost = 0;
    const from = Math.max(1, total - columns);
    let place = mode * rows * columns + cellOf(plan, from, total - from);
    for (let first = from; first <= Math.min(rows, total - 1); first++, place++) {
      const reached = flow[place]!;
      if (reached < TRICKLE) continue;
      flow[place] = 0;
      const isOwn = modes[mode]!.mover === 0;
      if (!isOwn && replies[place] === -1) replies[place] = perfectReply(mode, first, total - first);
      const move = isOwn ? habitual(habit, mode, rows - first) : firstMove[mode]! + replies[place]!;
      if (isOwn)
        lost += reached * (1 - chances[place]! / CERTAIN - chanceAfter(table, move, first, total - first));
      pour(move, first, total - first, reached);
    }
    return lost;
  }

  /** It stops once the habit has cost `most`. */
  function costOf(habit: Habit, most: number): number {
    for (let row = 0; row < wetRows.length; row++)
      if (wetRows[row]) flow.fill(0, row * rows, (row + 1) * rows);
    wetRows.fill(0);
    flow[cellOf(plan, rows, columns)] = 1;
    wetRows[(rows + columns - 2) % columns] = 1;
    let lost = 0;
    for (const { from, to } of layers.toReversed())
      for (let total = rows + columns; total >= 2 && lost < most;) {
        const before = eddies;
        for (let at = to - 1; at >= from; at--)
          if (wetRows[order[at]! * columns + ((total - 2) % columns)])
            lost += drain(habit, order[at]!, total);
        if (eddies === before) total--;
      }
    return lost;
  }

  return Math.max(
    0,
    habitsOf(arena).reduce((least, habit) => Math.min(least, costOf(habit, least)), 1),
  );
}
