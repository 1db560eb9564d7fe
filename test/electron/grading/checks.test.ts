import { afterAll, expect, test } from 'vitest';
import {
  caseAt,
  checksOfCase,
  CORRECT,
  FAULTY,
  HABITS,
  misjudgementsOf,
  STAGES,
  testCase,
  tester,
  UNBUILDABLE,
  type Case,
} from '../../support/programs';

afterAll(() => tester.close());

test.concurrent.each([...CORRECT, ...HABITS])(
  'the correct $game $name is accused of nothing',
  async (program) => {
    expect(await misjudgementsOf(program)).toEqual([]);
  },
);

test.concurrent.each(FAULTY)('a $game with the fault $name fails $fails', async (program) => {
  expect(await misjudgementsOf(program)).toEqual([]);
});

test.concurrent.each(STAGES)('where $name, the next step is $next', async (program) => {
  expect(await misjudgementsOf(program)).toEqual([]);
});

test.concurrent.each(UNBUILDABLE)('with $name it does not build', async (program) => {
  expect(await testCase(program)).toMatchObject({
    ok: false,
    reason: expect.stringMatching(/^It did not build.\n\S+.cpp:\d+: error: /),
  });
});

const compact = (...edits: [string, string][]): Case => ({
  name: '',
  game: 'duel',
  path: caseAt('duel/compact.cpp'),
  edits,
});

test.each([
  ['attack', 10, /divided by zero/, compact(['(hi - lo + 1)', '(hi - hi)'])],
  ['attack', 27, /does not stay down/, compact(['&foe = s', 'foe = s'])],
  [
    'invalid-entry',
    26,
    /invalid_argument, from stoi/,
    compact(['k.size() == 1 ? k[0] : 0', "'0' + stoi(k)"]),
  ],
  ['random', 12, /seeded with 7, at line 12/, compact(['srand(time(0))', 'srand(7)'])],
  [
    'results-file',
    9,
    /opened again at line 9, which empties it/,
    compact(['book << s', 'ofstream("battleResults.txt") << s']),
  ],
])('a failure of %s is traced to line %i, and says %s', async (id, line, words, program) => {
  const check = (await checksOfCase(program)).find((each) => each.id === id)!;
  expect(check.where!.slice(0, 3)).toContainEqual({ file: 'compact.cpp', line, role: expect.any(String) });
  expect(check.where!.length).toBeLessThanOrEqual(5);
  expect(`${check.message} ${check.evidence!.cause}`).toMatch(words);
});

test('a failed build shows each line that has an error, and the header that is missing', async () => {
  expect(await testCase(compact(['#include <fstream>', ''], ['t = 1 - t;', 'turn = 1 - t;']))).toMatchObject({
    reason: expect.stringMatching(/compact.cpp:8: error: .*\n +ofstream book;\n.*<fstream>/),
    where: [{ line: 8 }, { line: 14 }, { line: 38 }],
  });
});

test('a Skirmish is not judged as a Duel', async () => {
  const program = CORRECT.find(({ name }) => name === 'asks-again.cpp')!;
  expect(await testCase({ ...program, game: 'duel' })).toMatchObject({ ok: false, playsInstead: 'skirmish' });
});

test('a source gets the very same report each time', async () => {
  const program = compact(['(hi - lo + 1)', '(hi - lo)']);
  expect(await testCase(program)).toEqual(await testCase(program));
});

test.each([
  [
    'void main that returns nothing',
    compact(['int main()', 'void main()'], ['return 1;', 'return;'], ['return 0;', 'return;']),
  ],
  ['a declaration in its switch', compact(['switch (k.size()', 'switch (char key = k.size()'])],
  [
    'a call of main to play again',
    compact([
      '" wins!");',
      '" wins!");\n  string again; cout << "Play again? (y/n) "; cin >> again;\n  if (again == "y") { book.close();\n  main(); }',
    ]),
  ],
])('a program with %s passes', async (_, program) => {
  expect(await misjudgementsOf(program)).toEqual([]);
});

test('remarks are made, and cost nothing', async () => {
  const tested = await testCase(
    compact(
      ['"characterInfo.txt"', '"characterinfo.txt"'],
      ['int hi) {', 'int hi) { srand(time(0)); if (hi < 0);'],
    ),
  );
  expect(tested.ok && tested.value.every(({ status }) => status === 'pass')).toBe(true);
  expect(tested.remarks!.map(({ message }) => message).join()).toMatch(
    /empty body.*characterinfo\.txt.*srand/,
  );
});

test('a global that clashes with every compiler’s library does not build', async () => {
  const program = compact(['ofstream book;', 'ofstream book; int left;'], ['int t = 0;', 'int t = left;']);
  expect(await testCase(program)).toMatchObject({
    ok: false,
    reason: expect.stringContaining("'left' is ambiguous"),
  });
});

test('what was expected and what was seen differ to the eye, where only their white space does', async () => {
  const path = caseAt('final-fight/reads-words.cpp');
  const checks = await checksOfCase({
    name: '',
    game: 'final-fight',
    path,
    edits: [['int main()', '#define endl " "\nint main()']],
  });
  const { expected, seen } = checks[0]!.evidence!;
  expect(expected.endsWith('⏎')).toBe(true);
  expect(seen.endsWith('⏎') && seen === expected).toBe(false);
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
  expect(await misjudgementsOf(program)).toEqual([]);
});

test('a failure gives the exchanges that show it, and its measured cause', async () => {
  const checks = await checksOfCase(FAULTY.find(({ name }) => name === 'letter loops for ever')!);
  const { evidence } = checks.find(({ id }) => id === 'invalid-entry')!;
  expect(evidence).toMatchObject({
    input: expect.stringContaining('Ysolde 6870'),
    cause: expect.stringContaining('failed state'),
  });
  expect(evidence!.exchanges.map(({ typed }) => typed)).toContain('z');
  expect(evidence!.output.length).toBeLessThan(5000);
});
