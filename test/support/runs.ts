import { newRun, nextFight, pathOf, standingOf, withChoice, withFight, withResult, type Path } from '#engine/campaign';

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
