import { failure, success, type Result } from '../../../basics/result';
import type { Range } from '../../../battle/dice';
import { chanceFor, foeOf, forBoth, withSide, type Side } from '../../../basics/sides';
import { itemAt } from '../../../basics/item-at';
import { CERTAIN, meanOver, type SolutionOf, type SolveOptions } from '../../../odds/table';
import type { DuelSkirmishPosition } from '../rules/rules';
import type { Action, DuelSkirmish } from '../rules/scenario';
import { gridOf } from './grids';
import { scaleDown, scaleHealth, scaleOf } from './scale';
import { solveTable } from './sweep';

export function solveDuelSkirmish(
  matchup: DuelSkirmish,
  options?: SolveOptions,
  greatestLeads?: Float64Array,
): Result<SolutionOf<DuelSkirmish>> {
  const scale = scaleOf(matchup);
  const solved = scale === 1 ? matchup : scaleDown(matchup, scale);
  if (!solved) {
    return failure('These healths are too large to solve, and the ranges too small to scale down with them.');
  }
  return success({ solved, scale, exact: scale === 1, table: solveTable(solved, options, greatestLeads) });
}

export function actionChances(
  { solved, scale, table: held }: SolutionOf<DuelSkirmish>,
  position: DuelSkirmishPosition,
): Record<Action, number> {
  if (!('chances' in held && held.chances instanceof Int32Array))
    throw new TypeError('That is another game’s table.');
  const { chances } = held;
  const table = { rows: solved.fighters[0].hp + 1, columns: solved.fighters[1].hp + 1, chances };
  const { potions, mover } = position;
  const hp = forBoth((side) => scaleHealth(position.hp[side], scale));
  const foe = foeOf(mover);
  const grid = gridOf(table, potions, foe);
  const withHealth = (side: Side, health: number, within = grid): number => {
    const [a, b] = withSide(hp, side, Math.max(health, 0));
    return chanceFor(mover, itemAt(within, a * table.columns + b) / CERTAIN);
  };
  const unchanged = withHealth(mover, hp[mover]);

  const strike = (range: Range): number =>
    meanOver(range, hp[foe], (roll) => withHealth(foe, hp[foe] - roll));

  const fight = (): number => {
    const faces = solved.attack.max - solved.attack.min + 1;
    const wounding = (side: Side): number => {
      let sum = 0;
      let gap = 1;
      for (; gap < faces && gap < hp[side]; gap++) sum += (faces - gap) * withHealth(side, hp[side] - gap);
      const fatalWays = ((faces - gap) * (faces - gap + 1)) / 2;
      return sum + fatalWays * withHealth(side, 0);
    };
    return (faces * unchanged + wounding(0) + wounding(1)) / faces ** 2;
  };

  const drink = (): number => {
    const full = solved.fighters[mover].hp;
    const after = gridOf(table, withSide(potions, mover, potions[mover] - 1), foe);
    return meanOver(solved.potion, full - hp[mover], (roll) =>
      withHealth(mover, Math.min(hp[mover] + roll, full), after),
    );
  };

  return {
    attack: solved.game === 'skirmish' ? fight() : strike(solved.attack),
    ability: strike(solved.ability),
    potion: potions[mover] > 0 ? drink() : unchanged,
  };
}
