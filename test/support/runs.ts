import {
  newRun,
  nextFight,
  pathOf,
  standingOf,
  withChoice,
  withFight,
  withResult,
  type Path,
} from '#engine/campaign';
import type { Arena } from '#engine/games/arena';
import { depthOf } from '../../shared/games/arena/solver/exact/habits';
import type { GridTable } from '../../shared/games/arena/solver/exact/grid-table';
import { simulate, solved } from './simulate';

type Choose = (options: Path['options'], step: number) => number;

const indexOfMost = (values: number[]) => values.indexOf(Math.max(...values));
export const best: Choose = (options) => indexOfMost(options.map(({ win }) => win!));
export const worst: Choose = (options) => indexOfMost(options.map(({ win }) => -win!));

/** A Gauntlet in which so many fights are won, against the easier foe (0) or the harder (1). */
export function runThrough(seed: string, hero: string, path: number, choose: Choose, fights = 7) {
  let run = newRun(seed, hero, '2026-12-26');
  while (standingOf(run).wins < fights) {
    run = withChoice(withFight(run, nextFight(run)), 'foe', path);
    run = withChoice(run, 'reward', choose(pathOf(run.fights.at(-1)!).options, run.fights.length - 1));
    run = withResult(run, true, 0);
  }
  return run;
}

export const depthIn = (arena: Arena, enough?: number) =>
  depthOf(arena, solved(arena).table as GridTable, enough);

/** A boss's depth, and the share of seeded battles in which they make a move that needs half health or less. */
export function studyBoss(arena: Arena) {
  const solution = solved(arena);
  const battles = Array.from({ length: 40 }, (_, seed) =>
    simulate(arena, solution, ['perfect', 'perfect'], seed),
  );
  const changed = battles.filter(({ turns }) =>
    turns.some(
      ({ before, action }) => before.mover === 1 && arena.fighters[1].moves[Number(action) - 1]!.below,
    ),
  );
  return { depth: depthOf(arena, solution.table as GridTable), changed: changed.length / battles.length };
}
