import type { Chances } from '../../../odds/solver';
import { CERTAIN, type SolutionOf } from '../../../odds/table';
import type { ArenaPosition } from '../position';
import { actionAt } from '../rules';
import type { Arena } from '../scenario';
import { locate, type ArenaTable } from './solution';
import { placeIn, traceRolls } from './trace';

/** The mover's chance after one of the plan's moves, made at these healths. */
export function chanceAfter(
  { plan, chances }: ArenaTable,
  move: number,
  first: number,
  second: number,
): number {
  const { rows, columns, firstBranch, nextMode, spreadOf, spreads } = plan;
  let total = 0;
  for (let branch = firstBranch[move]!; branch < firstBranch[move + 1]!; branch++) {
    const spread = spreads[spreadOf[branch]!]!;
    const chanceAt = (place: number): number =>
      (spread.isAgain ? CERTAIN - chances[place]! : chances[place]!) / CERTAIN;
    let sum = 0;
    for (const run of spread.runs)
      for (const stretch of traceRolls(plan, spread, run, first, second)) {
        const start = placeIn(stretch, nextMode[branch]! * rows * columns);
        if (stretch.step === 0) sum += run.ways * stretch.length * chanceAt(start);
        else
          for (let at = 0; at < stretch.length; at++) sum += run.ways * chanceAt(start + at * stretch.step);
      }
    if (spread.chance === 100 && firstBranch[move + 1] === firstBranch[move]! + 1)
      return sum / spread.allWays;
    total += (sum / spread.allWays) * spread.chance;
  }
  return Math.min(1, total / 100);
}

export function moveChances(solution: SolutionOf<Arena>, position: ArenaPosition): Chances {
  const { table, mode } = locate(solution, position);
  const { firstMove, indexes } = table.plan;
  const chances: Record<string, number> = {};
  for (let move = firstMove[mode]!; move < firstMove[mode + 1]!; move++)
    chances[actionAt(indexes[move]!)] = chanceAfter(table, move, ...position.hp);
  return chances;
}
