/** Decides between the exact odds and an estimate. */

import { failure, success, type Result, type Failure } from '../../../basics/result';
import { thousands } from '../../../basics/phrases';
import type { SolutionOf, SolveOptions } from '../../../odds/table';
import { termsOf } from '../rules/moves';
import { openingOf } from '../rules/position';
import type { Arena } from '../rules/scenario';
import { EFFECT_KINDS } from '../rules/terms';
import { measureCorrection, type Correction } from './estimate/correction';
import { solveCoarsely, type Effort, type EstimateTable } from './estimate/estimate';
import { fullHealthsOf, solveGrid, type ExactTable } from './exact/exact';
import { listModes, passesOf, type Listing, type Modes } from './modes/modes';
import { exactGroups } from './modes/roll-sets';
import { isTooWide } from './modes/throws';

const MOST_POSITIONS = 50e6;
/** A mode takes far more memory than a position. */
const MOST_MODES = 500e3;

/** `exactPasses` is the most that an exact solve may take. Only very wide dice come to the larger one within the limit. */
export const EFFORTS: Record<'full' | 'quick', Effort & { exactPasses: number; moves: number }> = {
  full: { exactPasses: 2e9, passes: 60e6, leastCells: 1600, moves: 8000 },
  quick: { exactPasses: 15e6, passes: 6e6, leastCells: 250, moves: 2000 },
};

export type ArenaTable = ExactTable | (EstimateTable & Correction);

export const isExact = (table: ArenaTable): table is ExactTable => !('margin' in table);

/** Names the term that can multiply the modes the most. */
function tooManyModes({ fighters }: Arena): Failure {
  const product = (counts: number[]): number => counts.reduce((all, count) => all * (count + 1), 1);
  const terms = fighters.map(({ moves }) => moves.map(termsOf));
  const factors: [string, number][] = [
    ...(['energy', 'mana'] as const).map((key): [string, number] => [
      key,
      product(fighters.map((each) => each[key] ?? 0)),
    ]),
    ...(['uses', 'cooldown'] as const).map((key): [string, number] => [
      key,
      product(terms.flat().map((each) => each[key] ?? 0)),
    ]),
    ...EFFECT_KINDS.map((key): [string, number] => [
      `the turns of ${key}`,
      product(
        terms.map((own) => own.reduce((turns, each) => turns + (each[key] ? (each.turns ?? 0) : 0), 0)),
      ),
    ]),
  ];
  const [term, factor] = factors.reduce((most, each) => (each[1] > most[1] ? each : most));
  return failure(
    `This arena has more than ${thousands(MOST_MODES)} positions for each pair of healths, too many even for an estimate. Its costliest term, ${term}, multiplies them by up to ${thousands(factor)}.`,
  );
}

export function estimateFrom(
  arena: Arena,
  modes: Modes,
  effort: (typeof EFFORTS)['full'],
  options?: SolveOptions,
): ArenaTable {
  const table = solveCoarsely(arena, modes, effort, MOST_POSITIONS, options);
  return { ...table, ...measureCorrection(arena, table, effort.moves) };
}

export function tableFor(
  arena: Arena,
  options: SolveOptions = {},
  listing: Partial<Listing> = {},
): Result<ArenaTable> {
  const modes = listModes(arena, { from: openingOf(arena), mostModes: MOST_MODES, ...listing });
  if (!modes) return tooManyModes(arena);

  const effort = EFFORTS[options.isQuick ? 'quick' : 'full'];
  const full = fullHealthsOf(arena);
  const pairs = full[0] * full[1];
  const { size } = modes.numbers;
  const groups =
    pairs * size <= MOST_POSITIONS &&
    !modes.cases.some(isTooWide) &&
    modes.cases.map((each) => exactGroups(each, full));
  const canBeExact = groups && pairs * passesOf(modes, groups) <= effort.exactPasses;

  const positions = size * (canBeExact ? pairs : effort.leastCells);
  if (Math.min(positions, MOST_POSITIONS) > (options.mostPositions ?? Infinity))
    return failure('It is too large to be solved beside others.', 'crowded');
  return success(
    canBeExact
      ? solveGrid(arena, modes, groups, { size: full, steps: [1, 1] }, options)
      : estimateFrom(arena, modes, effort, options),
  );
}

export const solutionOf = (solved: Arena, table: ArenaTable): SolutionOf<Arena> => ({
  solved,
  scale: 1,
  exact: isExact(table),
  ...(!isExact(table) && { margin: table.margin }),
  table,
});

export function solveArena(arena: Arena, options?: SolveOptions): Result<SolutionOf<Arena>> {
  const table = tableFor(arena, options);
  return table.ok ? success(solutionOf(arena, table.value)) : table;
}
