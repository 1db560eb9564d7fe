import { failure, success, type Attempt, type Failure } from '../../../attempt';
import { thousands } from '../../../battle/phrases';
import { RuleError } from '../../../battle/rules';
import type { SolutionOf, SolveOptions, Table } from '../../../odds/table';
import { termsOf } from '../moves';
import { openingOf, type ArenaPosition } from '../position';
import type { Arena } from '../scenario';
import { EFFECT_KINDS } from '../terms';
import { keyOf } from './mode-key';
import { listModes, type Listing } from './modes';
import { orderOf } from './order';
import type { Plan } from './plan';
import { sweep } from './sweep';

const MOST_POSITIONS = 50e6;
/** A mode takes far more memory than a position. This binds only where the two healths multiply to less than 100. */
const MOST_MODES = 500e3;

export interface ArenaTable extends Table {
  readonly plan: Plan;
  readonly modes: ReadonlyMap<string, number>;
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
  const [{ hp: rows }, { hp: columns }] = arena.fighters;
  const mostModes = Math.min(MOST_MODES, (options?.mostPositions ?? MOST_POSITIONS) / (rows * columns));
  const modes = listModes(arena, { from: openingOf(arena), mostModes, ...listing });
  if (!modes) return tooLarge(arena, rows * columns);
  const plan = { rows, columns, ...modes.graph, ...orderOf(modes) };
  return success({ rows, columns, chances: sweep(plan, options), plan, modes: modes.numbers });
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

const isArenaTable = (table: Table): table is ArenaTable => 'plan' in table;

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
  return { table: own.value, mode: 0 };
}
