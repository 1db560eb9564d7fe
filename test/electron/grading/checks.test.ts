import { afterAll, expect, test } from 'vitest';
import { checksOfCase, CORRECT, FAULTY, misjudged, tester, type Case } from '../../support/programs';

afterAll(() => tester.close());

test.each(CORRECT)('the correct $game $name passes every check', async (program) => {
  expect(misjudged(program, await checksOfCase(program))).toEqual([]);
});

test.each(FAULTY)('a $game with the fault $name fails $fails', async (program) => {
  expect(misjudged(program, await checksOfCase(program))).toEqual([]);
});

// A fixed seed gives both examiners the same dice, so that asking again cannot hide a misreading.
test.each([
  ['two potions heal alike', 1],
  ['a blow leaves a health that was held before', 3],
  ['two attacks hit alike', 6],
])('a program is not blamed when %s', async (_, seed) => {
  const program: Case = {
    ...CORRECT.find(({ name }) => name === 'asks-name.cpp')!,
    edits: [['srand(time(NULL))', `srand(${seed})`]],
    fails: ['random'],
  };
  expect(misjudged(program, await checksOfCase(program))).toEqual([]);
});

test('a failure gives the exchanges that show it, and the usual cause', async () => {
  const checks = await checksOfCase(FAULTY.find(({ name }) => name === 'letter loops for ever')!);
  const { evidence } = checks.find(({ id }) => id === 'invalid-entry')!;
  expect(evidence).toMatchObject({
    input: expect.stringContaining('Ysolde 6870'),
    cause: expect.stringContaining('stream failed'),
  });
  expect(evidence!.exchanges.map(({ typed }) => typed)).toContain('z');
  expect(evidence!.output.length).toBeLessThan(5000);
});
