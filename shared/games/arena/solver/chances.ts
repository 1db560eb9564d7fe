import { CERTAIN, type SolutionOf } from '../../../odds/table';
import type { Chances } from '../../../odds/solver';
import type { ArenaPosition } from '../rules/position';
import { actionAt } from '../rules/rules';
import type { Arena } from '../rules/scenario';
import { FALLEN, placeAfter } from './graph';
import { locate, type ArenaTable } from './solution';

/** The mover's chance after one of the graph's moves, made at these healths. */
export function chanceAfter(
  { graph, grid, chances }: ArenaTable,
  move: number,
  first: number,
  second: number,
): number {
  const { firstBranch, nextMode, rollSetOf, rollSets } = graph;
  let total = 0;
  for (let branch = firstBranch[move]!; branch < firstBranch[move + 1]!; branch++) {
    const { groups, nextMover, movesAgain } = rollSets[rollSetOf[branch]!]!;
    for (const group of groups) {
      let sum = 0;
      for (let roll = 0; roll < group.count; roll++) {
        const place = placeAfter(grid, nextMode[branch]!, group, roll, first, second);
        sum += place >= 0 ? chances[place]! : place === FALLEN[nextMover] ? CERTAIN : 0;
      }
      total += group.chance * (movesAgain ? group.count * CERTAIN - sum : sum);
    }
  }
  // The chances of a move's rolls may add up to a hair more or less than 1.
  return total > CERTAIN - 1e-3 ? 1 : total / CERTAIN;
}

export function moveChances(solution: SolutionOf<Arena>, position: ArenaPosition): Chances {
  const { table, mode } = locate(solution, position);
  const { firstMove, indexes } = table.graph;
  const chances: Record<string, number> = {};
  for (let move = firstMove[mode]!; move < firstMove[mode + 1]!; move++)
    chances[actionAt(indexes[move]!)] = chanceAfter(table, move, ...position.hp);
  return chances;
}
