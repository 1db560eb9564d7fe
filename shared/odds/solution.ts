import { failure, type Attempt } from '../attempt';
import { openingOf } from '../rules/battle';
import { outcomeOf, type Position } from '../rules/turn';
import { foeOf, withSide, type Action, type Bout, type Range, type Side } from '../scenario/scenario';
import { scaleDown, scaleHealth, scaleOf } from './scale';
import { solveTable, type SolveOptions } from './solver';
import { CERTAIN, gridOf, type Table } from './table';

/** A solved bout. It is plain data, so a worker can hand it over without copying. */
export interface Solution {
  /** The bout that the table holds: a smaller one than was asked for, when the chances are estimates. */
  readonly solved: Bout;
  readonly scale: number;
  readonly exact: boolean;
  readonly table: Table;
}

export interface Odds {
  /** The first fighter's chance of winning. */
  readonly win: number;
  /** The mover's chance after choosing each action, before its roll; null once the battle is over. */
  readonly actions: Readonly<Record<Action, number>> | null;
}

export function solve(bout: Bout, options?: SolveOptions): Attempt<Solution> {
  const scale = scaleOf(bout);
  const solved = scale === 1 ? bout : scaleDown(bout, scale);
  if (!solved) {
    return failure('These healths are too large to solve, and the ranges too small to scale down with them.');
  }
  return { ok: true, value: { solved, scale, exact: scale === 1, table: solveTable(solved, options) } };
}

/** Turns the first fighter's chance into that side's, and back. */
export const chanceFor = (side: Side, win: number): number => (side === 0 ? win : 1 - win);

/** The mean of `chance` over a range, where every roll from `limit` up has the same effect. */
function meanOver({ min, max }: Range, limit: number, chance: (roll: number) => number): number {
  let sum = 0;
  let roll = min;
  for (; roll <= max && roll < limit; roll++) sum += chance(roll);
  return (sum + (max - roll + 1) * chance(roll)) / (max - min + 1);
}

function actionChances(
  { solved, table }: Solution,
  { hp, potions, mover }: Position,
): Record<Action, number> {
  const foe = foeOf(mover);
  const grid = gridOf(table, potions, foe);
  const withHealth = (side: Side, health: number, within = grid): number => {
    const [a, b] = withSide(hp, side, Math.max(health, 0));
    return chanceFor(mover, (within[a * table.columns + b] ?? 0) / CERTAIN);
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

/** The odds in a position of the bout that was asked for, with perfect play on both sides from then on. */
export function oddsAt(solution: Solution, position: Position): Odds {
  const outcome = outcomeOf(position);
  if (outcome !== null) return { win: outcome === 0 ? 1 : 0, actions: null };

  const { scale } = solution;
  const hp = [scaleHealth(position.hp[0], scale), scaleHealth(position.hp[1], scale)] as const;
  const actions = actionChances(solution, { ...position, hp });
  return { win: chanceFor(position.mover, Math.max(...Object.values(actions))), actions };
}

/** How a bout stands before its first move. */
export interface Opening extends Odds {
  readonly exact: boolean;
}

export function openingOdds(bout: Bout, options?: SolveOptions): Attempt<Opening> {
  const solution = solve(bout, options);
  if (!solution.ok) return solution;
  return { ok: true, value: { exact: solution.value.exact, ...oddsAt(solution.value, openingOf(bout)) } };
}
