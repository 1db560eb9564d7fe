/**
 * Estimates the odds of an arena that is too large to solve outright, by looking its true rolls up in a coarse table. A
 * mode is a position without its healths.
 */

import { failure, success, type Result } from '../../../../basics/result';
import { forBoth } from '../../../../basics/sides';
import type { SolveOptions } from '../../../../odds/table';
import { solveGrid, type GridScale } from '../exact/grid-table';
import { listModes, passesOf, type GroupsOf, type Modes } from '../modes/listing';
import { sampledGroups } from '../modes/roll-sets';
import type { Stances } from '../modes/stances';
import { Walk, type State, type WinTable } from '../modes/walk';
import { usualBlowOn } from '../tactics/heuristic';
import { coarseGroups, coarseningFor, poolStepsFor } from './coarse';
import { measureCorrection, type Correction } from './correction';
import { CROWDED, MOST_MODES, MOST_POSITIONS, tooManyModes } from '../modes/limits';

/** A wider amount is followed at this many of its rolls. */
const MOST_ROLLS = 40;
/** Where no amount is rolled, a rare threshold that the sampled battles miss weighs more. */
const FIXED_DOUBT = 1.5;
/** A margin that is not worth a finer table. */
const CLOSE_ENOUGH = 0.018;
/** An estimate plays whole battles, and its loops take a round for each move that a cell lasts. */
const MOST_MOVES = 20_000;
const MOST_PASSES = 2e9;

export interface Effort {
  /** How many cells the kernel may pass over in all, and the least that a pair of healths is cut into. */
  readonly passes: number;
  readonly leastCells: number;
  /** If the true game has more modes than `modes`, each pool of mana is cut into `levels` levels. */
  readonly modes: number;
  readonly levels: number;
  /** How many moves of the true game are played to correct the coarse table. */
  readonly moves: number;
}

export type Estimate = WinTable & Correction & { readonly from: State };

/** Lists the modes with mana cut into `levels` levels, or into fewer if there are still too many modes. */
function coarseModes(stances: Stances, from: State, levels: number): Modes | undefined {
  const steps = poolStepsFor(stances.arena, levels);
  const fewer = Math.ceil(levels / 2);
  const canShrink = fewer > 1 && poolStepsFor(stances.arena, fewer).join() !== steps.join();
  return (
    listModes(stances, from, canShrink ? MOST_MODES / 8 : MOST_MODES, steps) ??
    (canShrink ? coarseModes(stances, from, fewer) : undefined)
  );
}

function estimateWith(walk: Walk, from: State, effort: Effort, options: SolveOptions): Result<Estimate> {
  const { stances, full } = walk;
  const modes = listModes(stances, from, effort.modes) ?? coarseModes(stances, from, effort.levels);
  if (!modes) return tooManyModes(stances.arena, poolStepsFor(stances.arena, 2));
  // Half the limit lets two go side by side, unless that leaves a fighter fewer than ten cells.
  const most = Math.max(100, MOST_POSITIONS / 2.2 / modes.numbers.size);
  const cellsOf = (cells: number): GridScale =>
    coarseningFor(full, Math.min(Math.max(effort.leastCells, cells), most));
  function groupsAt({ steps }: GridScale): GroupsOf {
    const groups = stances.cases.map((_, number) => coarseGroups(walk.groupsOf(number), steps));
    return (number) => groups[number]!;
  }

  // Blows much smaller than a cell seldom leave it, and such a loop takes many rounds to settle.
  const blows = forBoth((side) => usualBlowOn(stances.arena, side));
  const movesPerCell = ({ steps }: GridScale): number => 1 / (blows[0] / steps[0] + blows[1] / steps[1]);
  const workOf = (cells: GridScale): number =>
    passesOf(modes, groupsAt(cells)) * Math.max(1, 20 * movesPerCell(cells));
  const cells = cellsOf(effort.passes / workOf(cellsOf(effort.passes / modes.partOf.length)));
  const pairs = cells.size[0] * cells.size[1];
  const length = 2 * Math.min(full[0] / blows[0], full[1] / blows[1]);
  if (length > MOST_MOVES || (movesPerCell(cells) > 2 && pairs * workOf(cells) > MOST_PASSES))
    return failure('Its blows are too small beside its healths. Make the healths lower or the blows harder.');
  if (pairs * modes.numbers.size > (options.mostPositions ?? Infinity)) return CROWDED;

  const { winAt } = solveGrid(walk, modes, groupsAt(cells), cells, options);
  const { shift, margin } = measureCorrection({ walk, winAt }, from, effort.moves);
  const isFixed = stances.cases.every(({ amount }) => amount.min === amount.max);
  return success({
    walk,
    winAt,
    from,
    shift,
    margin: Math.min(1, Math.ceil(margin * (isFixed ? FIXED_DOUBT : 1) * 1000) / 1000),
  });
}

/** Takes each effort in turn, until the margin is small. */
export function estimate(
  stances: Stances,
  from: State,
  efforts: readonly [Effort, ...Effort[]],
  options: SolveOptions = {},
): Result<Estimate> {
  const walk = new Walk(stances, (each, full) => sampledGroups(each, full, MOST_ROLLS));
  let found = estimateWith(walk, from, efforts[0], options);
  for (const effort of efforts.slice(1))
    if (found.ok && found.value.margin > CLOSE_ENOUGH) found = estimateWith(walk, from, effort, options);
  return found;
}
