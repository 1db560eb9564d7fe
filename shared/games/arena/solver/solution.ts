/** Decides between the exact odds and an estimate, and reads a position's chances from either. */

import { success, type Result } from '../../../basics/result';
import { chanceFor } from '../../../basics/sides';
import { RuleError } from '../../../battle/rules';
import type { Chances } from '../../../odds/solver';
import type { SolutionOf, SolveOptions } from '../../../odds/table';
import { openingOf, type ArenaPosition } from '../rules/position';
import { actionAt } from '../rules/rules';
import type { Arena } from '../rules/scenario';
import { estimate, type Effort, type Estimate } from './estimate/estimate';
import { solveGrid, type GridTable } from './exact/grid-table';
import { solveReach, type ReachLimits } from './exact/reach';
import { CROWDED, MOST_MODES, MOST_POSITIONS } from './modes/limits';
import { listModes, passesOf } from './modes/listing';
import { exactGroups } from './modes/roll-sets';
import { Stances } from './modes/stances';
import { isTooWide } from './modes/throws';
import { stateOf, Walk, type WinTable } from './modes/walk';

interface Budget {
  /** The most that a whole grid may take. Only very wide dice come to the larger one within the limit. */
  readonly passes: number;
  readonly reach: ReachLimits;
  readonly efforts: readonly [Effort, ...Effort[]];
}

export const BUDGETS: Record<'full' | 'quick', Budget> = {
  full: {
    passes: 2e9,
    reach: { positions: 1e6, steps: 400e6, stances: MOST_MODES / 2 },
    efforts: [
      { passes: 8e6, leastCells: 800, modes: 2500, levels: 6, moves: 3000 },
      { passes: 60e6, leastCells: 1200, modes: 40_000, levels: 12, moves: 9000 },
    ],
  },
  quick: {
    passes: 8e6,
    reach: { positions: 8000, steps: 100_000, stances: MOST_MODES },
    efforts: [{ passes: 3e6, leastCells: 250, modes: 500, levels: 4, moves: 800 }],
  },
};

export type ArenaTable = GridTable | WinTable | Estimate;

export const isGrid = (table: object): table is GridTable => 'graph' in table;
const isArenaTable = (table: object): table is ArenaTable => 'walk' in table;

export function tableFor(
  arena: Arena,
  options: SolveOptions = {},
  position = openingOf(arena),
): Result<ArenaTable> {
  const budget = BUDGETS[options.isQuick ? 'quick' : 'full'];
  const stances = new Stances(arena);
  const from = stateOf(stances, position);
  const walk = new Walk(stances, exactGroups);
  const groupsOf = walk.groupsOf.bind(walk);
  const pairs = walk.full[0] * walk.full[1];

  const canFollow = arena.fighters.every(({ moves }) =>
    moves.every((move) => !isTooWide(move, budget.reach.positions)),
  );
  const modes =
    canFollow &&
    listModes(stances, from, Math.min(MOST_MODES, Math.min(MOST_POSITIONS, budget.passes) / pairs));
  if (modes && pairs * passesOf(modes, groupsOf) <= budget.passes)
    return pairs * modes.numbers.size > (options.mostPositions ?? Infinity)
      ? CROWDED
      : success(solveGrid(walk, modes, groupsOf, { size: walk.full, steps: [1, 1] }, options));

  const reach = canFollow && !options.isWhole && solveReach(walk, from, budget.reach, options);
  return reach ? success(reach) : estimate(stances, from, budget.efforts, options);
}

export const solutionOf = (solved: Arena, table: ArenaTable): SolutionOf<Arena> => ({
  solved,
  scale: 1,
  table,
  ...('margin' in table
    ? { exact: false, margin: table.margin }
    : { exact: true, isPartial: !isGrid(table) }),
});

export function solveArena(arena: Arena, options?: SolveOptions): Result<SolutionOf<Arena>> {
  const table = tableFor(arena, options);
  return table.ok ? success(solutionOf(arena, table.value)) : table;
}

function chancesIn(table: ArenaTable, position: ArenaPosition): Chances | undefined {
  const { walk, winAt } = table;
  const state = stateOf(walk.stances, position);
  if (Number.isNaN(winAt(state))) return undefined;
  const isStart =
    'from' in table &&
    state.stance === table.from.stance &&
    [state.hp, state.pools].join() === [table.from.hp, table.from.pools].join();
  const chances: Record<string, number> = {};
  for (const index of walk.openAt(state)) {
    const win = walk.winAfter(state, index, winAt) + (isStart ? table.shift : 0);
    chances[actionAt(index)] = chanceFor(position.mover, Math.min(1, Math.max(0, win)));
  }
  return chances;
}

const sideTables = new WeakMap<object, ArenaTable>();

/** A battle may start from a position that the opening never leads to. That one gets a table of its own. */
export function moveChances(
  { solved, table, isPartial }: SolutionOf<Arena>,
  position: ArenaPosition,
): Chances {
  for (const each of [table, sideTables.get(table)]) {
    const chances = each && isArenaTable(each) && chancesIn(each, position);
    if (chances) return chances;
  }
  const own = tableFor(solved, { isWhole: !isPartial }, position);
  if (!own.ok) throw new RuleError(own.reason);
  sideTables.set(table, own.value);
  return chancesIn(own.value, position) ?? {};
}
