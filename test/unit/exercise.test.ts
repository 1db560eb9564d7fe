import { afterAll, expect, test } from 'vitest';
import { checksOfCase, CORRECT, FAULTY, misjudged, tester } from '../support/programs';

afterAll(() => tester.close());

test.each(CORRECT)('the correct $game $name passes every check', async (program) => {
  expect(misjudged(program, await checksOfCase(program))).toEqual([]);
});

test.each(FAULTY)('a $game with the fault $name fails $fails', async (program) => {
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
