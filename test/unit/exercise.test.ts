import { describe, expect, test } from 'vitest';
import type { CheckResult } from '#engine';
import { CLI } from '../support/cli';
import { built, checksOf, SOLUTIONS } from '../support/programs';

const withStatus = (checks: readonly CheckResult[], wanted: (status: string) => boolean) =>
  Object.fromEntries(checks.filter(({ status }) => wanted(status)).map(({ id, message }) => [id, message]));
const failures = (checks: readonly CheckResult[]) => withStatus(checks, (status) => status === 'fail');
const notPassed = (checks: readonly CheckResult[]) => withStatus(checks, (status) => status !== 'pass');

test.each(SOLUTIONS)('the $name $game passes every check', async ({ game, name, keys }) => {
  const checks = await checksOf(game, [built(name), game], keys);
  expect([checks.length, notPassed(checks)]).toEqual([12, {}]);
});

// It starts slowly, so its fifty runs as a Duel and as a Skirmish are left to the benchmark.
test('riposte-cli passes as a Final Fight', async () => {
  expect(notPassed(await checksOf('final-fight', [process.execPath, CLI]))).toEqual({});
});

type Fault = [fault: string, check: string, message: RegExp];

const IN_BOTH: Fault[] = [
  ['own-name', 'reads-file', /never showed Quorn/],
  ['other-file', 'reads-file', /seems to open “C:\/Users\/me\/data.txt”/],
  ['missing-silent', 'missing-file', /said nothing/],
  ['missing-plays', 'missing-file', /went on to the battle/],
  ['menu-first', 'menu', /Quorn’s menu never names Kelpwhip/],
  ['menu-foe', 'menu', /which is Quorn’s/],
  ['menu-bare', 'menu', /never names/],
  ['second-first', 'turn-order', /Quorn moved first/],
  ['never-alternates', 'turn-order', /twice running/],
  ['potion-keeps-turn', 'turn-order', /again after the potion/],
  ['attack-past-top', 'attack', /must (?:take 400 or 401|be 310 or 311)/],
  ['attack-wild', 'attack', /must/],
  ['ability-no-top', 'ability', /took 400 every time/],
  ['ability-past-top', 'ability', /must take 400 or 401/],
  ['ability-range', 'ability', /must take 400 or 401/],
  ['ability-self', 'ability', /must hurt the foe/],
  ['potion-past-top', 'potion', /must add 330 or 331/],
  ['potion-range', 'potion', /must add 330 or 331/],
  ['potion-foe', 'potion', /gained nothing/],
  ['potion-crash', 'potion', /crashed/],
  ['no-cap', 'potion-cap', /^Ysolde started with 29300 health and reached 294\d\d after a potion/],
  ['endless-potions', 'potion-limit', /^4 of Ysolde’s potions healed/],
  ['two-potions', 'potion-limit', /^2 of/],
  ['shared-potions', 'potion-limit', /three of their own/],
  ['invalid-loses-turn', 'invalid-entry', /typed “4”, and the turn was lost/],
  ['letter-loop', 'invalid-entry', /typed “x”, and the program kept printing/],
  ['ends-below-zero', 'ending', /0 health.* went on fighting/],
  ['finishes-round', 'ending', /Quorn fell/],
  ['first-never-falls', 'ending', /Ysolde fell/],
  ['same-winner', 'ending', /must tell who won/],
  ['never-exits', 'ending', /kept printing/],
  ['results-name', 'results-file', /not written, but “output.txt” was/],
  ['results-no-opening', 'results-file', /no opening/],
  ['results-no-ability', 'results-file', /every action/],
  ['results-no-attack', 'results-file', /leaves out the/],
  ['results-no-potion', 'results-file', /leaves out the potion/],
  ['results-no-ending', 'results-file', /no ending/],
  ['results-menu', 'results-file', /holds the menu/],
];

const FAULTS: Record<'duel' | 'skirmish', Fault[]> = {
  duel: [
    ...IN_BOTH,
    ['attack-no-top', 'attack', /took 400 every time/],
    ['attack-range', 'attack', /must take 400 or 401/],
    ['potion-no-top', 'potion', /Every potion added 330/],
    ['fourth-asks-again', 'potion-limit', /loses the turn/],
  ],
  skirmish: [
    // The two games share most of their checks, so one fault for each will do.
    ...new Map(IN_BOTH.map((fault) => [fault[1], fault])).values(),
    ...IN_BOTH.filter(([fault]) => /never-|ability-range/.test(fault) && fault !== 'never-exits'),
    ['menu-three', 'menu', /how many potions are left/],
    ['attack-no-top', 'attack', /cost 0 health/],
    ['higher-loses', 'attack', /rolled higher/],
    ['whole-roll', 'attack', /the difference/],
    ['draw-hurts', 'attack', /a draw must cost nothing/],
    ['challenger-safe', 'attack', /never lost one|cost \d health/],
  ],
};

describe.each(['duel', 'skirmish'] as const)('a %s', (game) => {
  test.each(FAULTS[game])('with the fault %s fails %s and nothing else', async (fault, check, message) => {
    const checks = await checksOf(game, [built('plain'), game, fault]);
    expect(failures(checks)).toEqual({ [check]: expect.stringMatching(message) });
    expect(checks.find(({ id }) => id === check)!.evidence).toMatchObject({
      keys: expect.stringMatching(/times/),
    });
  });

  test('that waits for Enter is accused of nothing', async () => {
    const checks = await checksOf(game, [built('plain'), game, 'waits']);
    expect([failures(checks), notPassed(checks)['potion-cap']]).toEqual([
      {},
      expect.stringContaining('Enter'),
    ]);
  });
});

describe('a Final Fight', () => {
  test('that is right passes', async () => {
    expect(notPassed(await checksOf('final-fight', built('roster')))).toEqual({});
  });

  test.each([
    ['spacing', 'transcript', /Line 4 should be “ {4}Attack: {4}1”, but it is “ {4}Attack: 1”/],
    ['no-least-damage', 'transcript', /causes 1 damage.*causes 0 damage/],
    ['ends-below-zero', 'transcript', /should be “Newt died.”/],
    ['other-file', 'transcript', /whether or not monsters.txt is there/],
    ['word-loop', 'invalid-entry', /“banana” was typed. The program kept printing/],
  ])('with the fault %s fails %s and nothing else', async (fault, check, message) => {
    expect(failures(await checksOf('final-fight', [built('roster'), fault]))).toEqual({
      [check]: expect.stringMatching(message),
    });
  });
});
