import { expect, test } from 'vitest';
import {
  battleFor,
  FIGHTS,
  GAUNTLET,
  newRun,
  nextFight,
  standingOf,
  summariseRun,
  withResult,
  withReward,
  withFight,
} from '#engine/campaign';
import { checkDraft, draftOf } from '#engine/files';
import { matchupOf, openingOdds } from '#engine/games';
import { runThrough } from '../../support/runs';

// The benchmark called gauntlet does the same for fifty seeds, and measures the rewards.
test.each(['2026-12-26', 'badger'])(
  'in the run of %j each fight is a legal arena, with true odds near its aim',
  (seed) => {
    const run = runThrough(seed, (step) => step % 3);
    expect(standingOf(run)).toEqual({ wins: 7, lives: 3, phase: 'won' });
    for (const [step, { options }] of run.fights.entries()) {
      expect(options.map(({ reward }) => reward?.kind)).toEqual(
        step === 0 ? [undefined] : ['move', 'term', 'body'],
      );
      expect(Math.abs(Math.max(...options.map(({ win }) => win!)) - FIGHTS[step]!.aim)).toBeLessThanOrEqual(
        0.05,
      );
      for (const { scenario, win } of options) {
        expect(checkDraft(draftOf(scenario))).toEqual({ ok: true, scenario });
        expect(openingOdds(matchupOf(scenario, null))).toMatchObject({
          value: { win: expect.closeTo(win!, 6) },
        });
      }
    }
    expect(GAUNTLET.parse(GAUNTLET.write({ run }))).toEqual({ ok: true, value: { run } });
  },
);

test('a seed gives one run however it is typed, and each try its own dice', () => {
  const [run, again, other] = ['Old Mill', 'old  mill', 'Old Mile'].map((seed) =>
    withFight(newRun(seed), nextFight(newRun(seed))),
  );
  expect([again!.fights, battleFor(again!).seed]).toEqual([run!.fights, battleFor(run!).seed]);
  expect(other!.fights).not.toEqual(run!.fights);
  expect(battleFor(withResult(run!, false)).seed).not.toBe(battleFor(run!).seed);
});

test('three losses end a run, and its summary tells how it went', () => {
  let run = withResult(withResult(withFight(newRun('a'), nextFight(newRun('a'))), false), true);
  run = withResult(withResult(withReward(withFight(run, nextFight(run)), 2), false), false);
  expect(standingOf(run)).toEqual({ wins: 1, lives: 0, phase: 'lost' });
  expect(summariseRun(run)).toMatch(
    /^Riposte Gauntlet a: 1 of 7 beaten\n1\. .+% to win: won at try 2\n2\. .+ with .+: lost 2 times$/,
  );
});
