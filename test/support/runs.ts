import {
  newRun,
  nextFight,
  standingOf,
  withResult,
  withReward,
  withFight,
  type PreparedFight,
} from '#engine/campaign';

/** A Gauntlet in which every fight is won. */
export function runThrough(seed: string, choose: (step: number, stage: PreparedFight) => number) {
  let run = newRun(seed);
  while (standingOf(run).phase === 'waiting') {
    const stage = nextFight(run);
    run = withFight(run, stage);
    if (standingOf(run).phase === 'reward') run = withReward(run, choose(run.fights.length - 1, stage));
    run = withResult(run, true);
  }
  return run;
}
