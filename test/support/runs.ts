import { newRun, nextStage, standingOf, withResult, withReward, withStage, type Stage } from '#engine';

/** A Gauntlet in which every fight is won. */
export function runThrough(seed: string, choose: (step: number, stage: Stage) => number) {
  let run = newRun(seed);
  while (standingOf(run).phase === 'waiting') {
    const stage = nextStage(run);
    run = withStage(run, stage);
    if (standingOf(run).phase === 'reward') run = withReward(run, choose(run.legs.length - 1, stage));
    run = withResult(run, true);
  }
  return run;
}
