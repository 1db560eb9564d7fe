import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli';
import { built, caseAt, CLASSES, zipOf } from '../support/programs';

test('it exits 0, 4, 1 or 2, and prints the checks as JSON or as a report', () => {
  const here = scratch({ 'notes.txt': 'hello' });
  const cli = (...args: string[]) => here.cli(['test', '--game', 'duel', ...args]);
  const right = cli('--json', '--points', 'attack=3,random=0', caseAt('duel/printf.cpp'));
  expect([right.status, JSON.parse(right.stdout)]).toMatchObject([
    0,
    { game: 'duel', passed: true, score: 15, outOf: 15, checks: { length: 14 } },
  ]);
  expect(cli('--', built('plain'), 'duel', 'no-cap')).toMatchObject({
    status: 4,
    stdout: expect.stringMatching(
      /^PASS[^]*FAIL +potion-cap: [^]*Rule: [^]*Ysolde 6870[^]*Keys: [^]*13 of 14[^]*switch statement/m,
    ),
  });
  expect(cli('notes.txt')).toMatchObject({ status: 1, stderr: expect.stringContaining('no program') });
  const wrong = [
    [],
    ['--keys', 'a,a', 'x'],
    ['--points', 'atack=1', 'x'],
    ['--points', 'attack=-1', 'x'],
    ['--feedback', 'f', 'x'],
  ];
  expect(wrong.map((args) => cli(...args).status)).toEqual(wrong.map(() => 2));
  expect(readdirSync(here.folder)).toEqual(['notes.txt']);
});

test('Gradescope gets a test for each check', () => {
  const here = scratch();
  here.cli([
    'test',
    '--game',
    'final-fight',
    '--points',
    'transcript=4',
    '--gradescope',
    'results/results.json',
    '--',
    built('roster'),
    'word-loop',
  ]);
  expect(JSON.parse(here.text('results/results.json'))).toMatchObject({
    score: 4,
    tests: [
      { name: 'transcript', score: 4, max_score: 4, status: 'passed' },
      {
        name: 'invalid-entry',
        score: 0,
        max_score: 1,
        status: 'failed',
        output: expect.stringContaining('banana'),
      },
    ],
  });
});

test.each(CLASSES)('a zip from $from is marked', ({ entries, submissions }) => {
  const here = scratch({ 'class.zip': zipOf(entries) });
  const { status, stdout } = here.cli([
    'test',
    '--game',
    'duel',
    '--json',
    '--class',
    'class.zip',
    '--csv',
    'marks.csv',
    '--feedback',
    'out',
  ]);
  const marked = JSON.parse(stdout).submissions.map(
    ({ name, id, late, needsLook, passed }: Record<string, unknown>) => ({
      ...{ name, id, late },
      verdict: needsLook ? 'needs a look' : passed ? 'passes' : 'fails',
    }),
  );
  expect([status, marked]).toEqual([4, expect.arrayContaining(submissions)]);
  expect(readdirSync(here.path('out'))).toHaveLength(submissions.length);
  expect(here.text('marks.csv')).toMatch(
    /^\ufeff"submission","passed","reads-file",.*"note","id","late","needsLook","score","outOf"\r\n/,
  );
});
