import { describe, expect, test } from 'vitest';
import { CLI } from '../support/cli';
import { FAULTS } from '../support/faults';
import { built, checksOf, failures, notPassed, SOLUTIONS } from '../support/programs';
import { checksOfStudent } from '../support/student';

test.each(SOLUTIONS)('the $name $game passes every check', async ({ game, name, keys }) => {
  const checks = await checksOf(game, [built(name), game], keys);
  expect([checks.length, notPassed(checks)]).toEqual([12, {}]);
});

// It starts slowly, so its fifty runs as a Duel and as a Skirmish are left to the benchmark.
test('riposte-cli passes as a Final Fight', async () => {
  expect(notPassed(await checksOf('final-fight', [process.execPath, CLI]))).toEqual({});
});

describe.each(['duel', 'skirmish'] as const)('a %s', (game) => {
  test('with no fault passes every check', async () => {
    expect(notPassed(await checksOfStudent(game, 'none', 1))).toEqual({});
  });

  test.each(FAULTS[game])('with the fault %s fails %s and nothing else', async (fault, check, message) => {
    const checks = await checksOfStudent(game, fault, 1);
    expect(failures(checks)).toEqual({ [check]: expect.stringMatching(message) });
    expect(checks.find(({ id }) => id === check)!.evidence).toMatchObject({
      keys: expect.stringMatching(/times/),
    });
  });

  test.each([
    ['other-file', 'reads-file', /seems to open “C:\/Users\/me\/data.txt”/],
    ['potion-crash', 'potion', /crashed/],
    ['letter-loop', 'invalid-entry', /typed “x”, and the program kept printing/],
    ['never-exits', 'ending', /kept printing/],
    ['results-name', 'results-file', /not written, but “output.txt” was/],
  ])('in C++ with the fault %s fails %s and nothing else', async (fault, check, message) => {
    expect(failures(await checksOf(game, [built('plain'), game, fault]))).toEqual({
      [check]: expect.stringMatching(message),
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

test.each([
  [
    'a health that falls to just beside the range is not taken for a roll',
    'ability-rolls-attack',
    12,
    'ability',
  ],
  ['two wild potions that land near the range are not trusted', 'potion-wild', 321, 'potion'],
  ['rolls at the ends of the range do not hide who lost', 'higher-loses', 90, 'attack'],
])('with rare dice, %s', async (_, fault, seed, check) => {
  expect(Object.keys(failures(await checksOfStudent('skirmish', fault, seed)))).toEqual([check]);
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
