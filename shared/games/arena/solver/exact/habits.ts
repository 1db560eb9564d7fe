/**
 * A habit is a fixed order of preference among the first fighter's moves. What it and the foe choose is fixed for each
 * position, so the battle's probability can flow forward from the opening. What a habit costs is what it gives away
 * at each choice, times the chance of coming to that choice.
 * A mode is a position without its healths.
 */

import { meanOf } from '../../../../battle/dice';
import { CERTAIN } from '../../../../odds/table';
import { bearerOf, effectOn, type ArenaPosition } from '../../rules/position';
import { hasPhase, isFree, isInPhase, isScripted, type Arena, type ArenaMove } from '../../rules/scenario';
import { chanceAfter, type GridTable } from './grid-table';
import { placeAfter, placeOf, rowOf } from '../modes/graph';
import { openMoves } from './phases';

interface Habit {
  /** The indexes of the fighter's moves, the most preferred first. */
  readonly order: readonly number[];
  /** The habit never spends a paid blow on a parry. */
  readonly isWary: boolean;
}

/** Less than this is not followed further. */
const LEAST_CHANCE = 1e-12;

export function habitsOf({ fighters: [{ moves }, foe] }: Arena): Habit[] {
  // Nothing after a free move would ever be reached.
  const ordersOf = (left: readonly number[]): number[][] =>
    left.flatMap((index) =>
      left.length === 1 || (isFree(moves[index]!) && !hasPhase(moves[index]!))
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

/** How much less the first fighter's chance is with their best habit than with perfect play. It looks no further than `enough`. */
export function depthOf(arena: Arena, table: GridTable, enough = 1): number {
  const { graph, grid, chances } = table;
  const { firstMove, indexes, firstBranch, nextMode, rollSetOf, rollSets, loopEnd, layerEnds } = graph;
  const [{ hp: firstFull }, { hp: secondFull }] = arena.fighters;
  const modes = new Array<ArenaPosition>(grid.modes);
  const isFoeScripted = isScripted(arena.fighters[1]);
  for (const [listed, stance] of table.stanceOf.entries())
    modes[table.numberOf[listed]!] = table.walk.stances.positionOf(stance);
  const flow = new Float32Array(chances.length);
  // Few positions are ever reached, so most of a mode's rows can be passed over whole.
  const isRowReached = new Uint8Array(chances.length / grid.width);
  const replies = new Int8Array(chances.length).fill(-1);
  /** Counts what has gone round a loop, which may have to be passed on again. */
  let loopings = 0;

  function reach(place: number, chance: number): void {
    flow[place]! += chance;
    isRowReached[Math.floor(place / grid.width)] = 1;
  }

  function makeMove(move: number, first: number, second: number, reached: number): void {
    for (let branch = firstBranch[move]!; branch < firstBranch[move + 1]!; branch++) {
      const { groups, keepsHealth } = rollSets[rollSetOf[branch]!]!;
      if (keepsHealth && loopEnd[nextMode[branch]!]) loopings++;
      for (const group of groups)
        for (let roll = 0; roll < group.count; roll++) {
          const place = placeAfter(grid, nextMode[branch]!, group, roll, first, second);
          if (place >= 0) reach(place, reached * group.chance);
        }
    }
  }

  /** Counted from the mode's first move. */
  function perfectReply(mode: number, first: number, second: number): number {
    const { moves } = openMoves(arena, graph, mode, second);
    const worths = moves.map((move) => chanceAfter(table, move, first, second));
    const best = Math.max(...worths);
    return moves[worths.findIndex((worth) => worth >= best - 1e-9)]! - firstMove[mode]!;
  }

  function habitual({ order: liked, isWary }: Habit, mode: number, health: number): number {
    for (const index of liked) {
      const own = arena.fighters[0].moves[index]!;
      for (let move = firstMove[mode]!; move < firstMove[mode + 1]!; move++)
        if (
          indexes[move] === index &&
          isInPhase(own, health, firstFull) &&
          !isWasted(own, modes[mode]!, firstFull - health, isWary)
        )
          return move;
    }
    throw new RangeError('A habit has a free move at every health.');
  }

  /** Passes on what has reached one diagonal of a mode, and gives what the habit gave away there. */
  function passOn(habit: Habit, mode: number, total: number): number {
    let lost = 0;
    const from = Math.max(1, total - secondFull);
    const step = grid.across === 0 ? 1 : -1;
    let place = placeOf(grid, mode, from, total - from);
    for (let first = from; first <= Math.min(firstFull, total - 1); first++, place += step) {
      const reached = flow[place]!;
      if (reached < LEAST_CHANCE) continue;
      flow[place] = 0;
      const isOwn = modes[mode]!.mover === 0;
      if (!isOwn && isFoeScripted) {
        const { moves, shares } = openMoves(arena, graph, mode, total - first);
        for (const [at, move] of moves.entries())
          makeMove(move, first, total - first, reached * shares![at]!);
        continue;
      }
      if (!isOwn && replies[place] === -1) replies[place] = perfectReply(mode, first, total - first);
      const move = isOwn ? habitual(habit, mode, first) : firstMove[mode]! + replies[place]!;
      if (isOwn)
        lost += reached * (1 - chances[place]! / CERTAIN - chanceAfter(table, move, first, total - first));
      makeMove(move, first, total - first, reached);
    }
    return lost;
  }

  /** The chance that a habit gives away. The count stops once it reaches `most`. */
  function costOf(habit: Habit, most: number): number {
    for (let row = 0; row < isRowReached.length; row++)
      if (isRowReached[row]) flow.fill(0, row * grid.width, (row + 1) * grid.width);
    isRowReached.fill(0);
    reach(placeOf(grid, table.numberOf[0]!, firstFull, secondFull), 1);

    let lost = 0;
    for (let layer = layerEnds.length - 1; layer >= 0; layer--)
      for (let total = firstFull + secondFull; total >= 2 && lost < most;) {
        const before = loopings;
        const row = rowOf(grid, total) * grid.modes;
        for (let mode = layerEnds[layer]! - 1; mode >= (layerEnds[layer - 1] ?? 0); mode--)
          if (isRowReached[row + mode]) lost += passOn(habit, mode, total);
        if (loopings === before) total--;
      }
    return lost;
  }

  return Math.max(
    0,
    habitsOf(arena).reduce((least, habit) => Math.min(least, costOf(habit, least)), enough),
  );
}
