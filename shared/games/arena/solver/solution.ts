import { failure, success, type Attempt, type Failure } from '../../../basics/attempt';
import { thousands } from '../../../basics/phrases';
import { RuleError } from '../../../battle/rules';
import { itemAt } from '../../../basics/item-at';
import type { SolutionOf, SolveOptions, Table } from '../../../odds/table';
import { termsOf } from '../rules/moves';
import { openingOf, type ArenaPosition } from '../rules/position';
import type { Arena } from '../rules/scenario';
import { EFFECT_KINDS } from '../rules/terms';
import { gridFor, type Grid, type SortedGraph } from './graph';
import { keyOf } from './mode-key';
import { listModes, type Listing } from './modes';
import { sortModes } from './order';
import { sweep } from './sweep';

const MOST_POSITIONS = 50e6;
/** A mode takes far more memory than a position. This binds only where the two healths multiply to less than 100. */
const MOST_MODES = 500e3;

export interface ArenaTable extends Table {
  readonly graph: SortedGraph;
  readonly grid: Grid;
  /** The number of each mode by its key, and that of the one that the listing started from. */
  readonly modes: ReadonlyMap<string, number>;
  readonly start: number;
}

/** The term that can multiply the modes the most, and by how much. */
function costliestTerm({ fighters }: Arena): [term: string, factor: number] {
  const product = (counts: number[]): number => counts.reduce((all, count) => all * (count + 1), 1);
  const terms = fighters.map(({ moves }) => moves.map(termsOf));
  const factors: [string, number][] = [
    ['energy', product(fighters.map(({ energy }) => energy))],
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
  return factors.reduce((most, each) => (each[1] > most[1] ? each : most));
}

function tooLarge(arena: Arena, pairs: number): Failure {
  const [term, factor] = costliestTerm(arena);
  const limit =
    pairs * MOST_MODES < MOST_POSITIONS
      ? `${thousands(MOST_MODES)} positions for each pair of healths`
      : `${thousands(MOST_POSITIONS)} positions`;
  const costliest =
    factor > 1 ? `, and its costliest term, ${term}, multiplies that by up to ${thousands(factor)}` : '';
  return failure(
    `This arena has more than ${limit}, too many to solve. Health makes ${thousands(pairs)} pairs${costliest}.`,
  );
}

export function tableFor(
  arena: Arena,
  options?: SolveOptions,
  listing: Partial<Listing> = {},
): Attempt<ArenaTable> {
  const [{ hp: first }, { hp: second }] = arena.fighters;
  const mostModes = Math.min(MOST_MODES, (options?.mostPositions ?? MOST_POSITIONS) / (first * second));
  const listed = listModes(arena, { from: openingOf(arena), mostModes, ...listing });
  if (!listed) return tooLarge(arena, first * second);
  const { graph, numberOf } = sortModes(listed.graph, listed.usesLeft);
  const modes = listed.numbers;
  modes.forEach((old, key) => modes.set(key, itemAt(numberOf, old)));
  const grid = gridFor(first, second, modes.size);
  return success({ chances: sweep(graph, grid, options), graph, grid, modes, start: itemAt(numberOf, 0) });
}

export const solutionOf = (solved: Arena, table: ArenaTable): SolutionOf<Arena> => ({
  solved,
  scale: 1,
  exact: true,
  table,
});

export function solveArena(arena: Arena, options?: SolveOptions): Attempt<SolutionOf<Arena>> {
  const table = tableFor(arena, options);
  return table.ok ? success(solutionOf(arena, table.value)) : table;
}

const isArenaTable = (table: Table): table is ArenaTable => 'graph' in table;

const sideTables = new WeakMap<Table, ArenaTable>();

/** A battle may start from a position that the opening never leads to. That one gets a table of its own. */
export function locate(
  { solved, table }: SolutionOf<Arena>,
  position: ArenaPosition,
): { table: ArenaTable; mode: number } {
  const key = keyOf(position);
  for (const each of [table, sideTables.get(table)]) {
    const mode = each && isArenaTable(each) ? each.modes.get(key) : undefined;
    if (each && isArenaTable(each) && mode !== undefined) return { table: each, mode };
  }
  const own = tableFor(solved, {}, { from: position });
  if (!own.ok) throw new RuleError(own.reason);
  sideTables.set(table, own.value);
  return { table: own.value, mode: own.value.start };
}
