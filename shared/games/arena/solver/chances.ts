import { RuleError } from '../../../battle/rules';
import { itemAt } from '../../../basics/item-at';
import type { Chances } from '../../../odds/solver';
import type { SolutionOf, Table } from '../../../odds/table';
import type { ArenaPosition } from '../rules/position';
import { actionAt } from '../rules/rules';
import type { Arena } from '../rules/scenario';
import { estimateAfter } from './estimate/estimate';
import { chanceAfter } from './exact/exact';
import { keyOf } from './modes/mode-key';
import { openMoves } from './exact/phases';
import { isExact, tableFor, type ArenaTable } from './solution';

const isArenaTable = (table: Table): table is ArenaTable => 'graph' in table;

const sideTables = new WeakMap<Table, ArenaTable>();

/** A battle may start from a position that the opening never leads to. That one gets a table of its own. */
function locate(
  { solved, table }: SolutionOf<Arena>,
  position: ArenaPosition,
): { table: ArenaTable; listed: number } {
  const key = keyOf(position);
  for (const each of [table, sideTables.get(table)]) {
    const listed = each && isArenaTable(each) ? each.modes.get(key) : undefined;
    if (each && isArenaTable(each) && listed !== undefined) return { table: each, listed };
  }
  const own = tableFor(solved, {}, { from: position });
  if (!own.ok) throw new RuleError(own.reason);
  sideTables.set(table, own.value);
  return { table: own.value, listed: 0 };
}

export function moveChances(solution: SolutionOf<Arena>, position: ArenaPosition): Chances {
  const { table, listed } = locate(solution, position);
  const { hp, mover } = position;
  const mode = isExact(table) ? itemAt(table.numberOf, listed) : listed;
  const isOpening = !isExact(table) && listed === 0 && hp[0] === table.full[0] && hp[1] === table.full[1];
  const shift = isOpening ? (mover === 0 ? 1 : -1) * table.shift : 0;
  const chances: Record<string, number> = {};
  for (const move of openMoves(solution.solved, table.graph, mode, hp[mover]).moves)
    chances[actionAt(itemAt(table.graph.indexes, move))] = isExact(table)
      ? chanceAfter(table, move, ...hp)
      : Math.min(1, Math.max(0, estimateAfter(table, move, ...hp) + shift));
  return chances;
}
