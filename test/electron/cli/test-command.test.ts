import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { scratch } from '../../support/cli';
import { built, caseAt, edited } from '../../support/programs';

afterEach(() => void vi.unstubAllEnvs());

test('it exits 0, 4, 1 or 2, and prints the checks as JSON or as a report', () => {
  const here = scratch({ 'notes.txt': 'hello' });
  const cli = (...args: string[]) => here.cli(['test', '--game', 'duel', ...args]);
  const right = cli('--json', '--points', 'attack=3,random=0', caseAt('duel/printf.cpp'));
  expect(right.status).toBe(0);
  expect(JSON.parse(right.stdout)).toMatchObject({
    game: 'duel',
    passed: true,
    score: 16,
    outOf: 16,
    next: null,
    checks: { length: 15 },
  });
  expect(cli('--', built('plain'), 'duel', 'no-cap')).toMatchObject({
    status: 4,
    stdout: expect.stringMatching(
      /^Next: Healing stops[^]*FAIL +potion-cap: [^]*Rule: [^]*Ysolde 6870[^]*Keys: [^]*PASS[^]*13 of 14/m,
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

test('a class exits 0 if all pass and 4 if not, and its flags reach the sheet', () => {
  const here = scratch({
    'class/okaforada_4411_90210_main.cpp': readFileSync(caseAt('duel/printf.cpp')),
    'sheet.csv': 'Student,ID,Quiz (1),Duel (2)\nPoints Possible,,5,20\n"Okafor, Ada",4411,3,7\n',
    'essays/ada.docx': '',
  });
  const mark = (...flags: string[]) => here.cli(['test', '--game', 'duel', '--class', ...flags]).status;
  expect(mark('class', '--sheet', 'sheet.csv', '--column', 'Duel', '--replace', '--csv', 'out.csv')).toBe(0);
  expect(here.text('out.csv')).toBe(here.text('sheet.csv').replace('3,7', '3,20'));
  expect(mark('essays')).toBe(4);
});

test('nothing in a class leaves the sandbox unasked, whatever CXX says', () => {
  const secret = scratch({ 'secret.h': '#error The answer is 42' });
  const here = scratch({
    'class/ada.cpp': `#include "${secret.path('secret.h').replaceAll('\\', '/')}"\nint main() {}`,
    'class/bo': `#!/bin/sh\ntouch "${secret.path('ran')}"`,
  });
  chmodSync(here.path('class/bo'), 0o755);
  vi.stubEnv('CXX', 'c++');
  const { stdout } = here.cli(['test', '--game', 'duel', '--json', '--class', 'class']);
  expect(JSON.parse(stdout).submissions).toMatchObject([
    { needsLook: true, error: expect.stringContaining('file not found') },
    { needsLook: true, error: expect.stringContaining('cannot be kept in the sandbox') },
  ]);
  expect(existsSync(secret.path('ran'))).toBe(false);
});

test('what would be replaced is set aside, and is no student of the next run', () => {
  const here = scratch({ 'ada.docx': '', 'marks.csv': 'edited', 'out/ada docx feedback.html': 'commented' });
  const mark = () =>
    here.cli(['test', '--game', 'duel', '--json', '--class', '.', '--csv', 'marks.csv', '--feedback', 'out']);
  mark();
  expect(JSON.parse(mark().stdout).submissions).toMatchObject([{ name: 'ada.docx' }]);
  const kept = readdirSync(here.folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    / 20\d\d-/.test(name),
  );
  expect(kept.map(here.text).sort()).toEqual(['commented', 'edited']);
});

test.each(['--csv', '--feedback'])('an unwritable place for %s is found before any marking', (flag) => {
  const here = scratch({ 'class/ada.cpp': readFileSync(caseAt('duel/printf.cpp')), taken: '' });
  expect(here.cli(['test', '--game', 'duel', '--class', 'class', flag, 'taken/marks'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('cannot be written'),
  });
});

test('run plays a source with a copy of the input file that is here, and writes nothing beside it', () => {
  const here = scratch({
    'characterInfo.txt': 'Ada 9 Zap\r\n\x1b]0;title\x07Bo 4 Gust\r\n5 6\r\n5 6\r\n1 2\r\n',
  });
  const run = (...entries: string[]) => here.cli(['run', caseAt('duel/compact.cpp')], entries);
  expect(run('x', '1')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Ada \(9 HP\) meets Bo \(4 HP\)[^]*not on the menu[^]*Ada wins!\n$/),
    stderr: expect.stringMatching(/battleResults.txt[^]*Ada wins!/),
  });
  expect(run('3').status).toBe(3);
  expect(readdirSync(here.folder)).toEqual(['characterInfo.txt']);
});

test('an exercise may have other names for its files, and five potions', () => {
  const edits: [string, string][] = [
    ['characterInfo', 'heroes'],
    ['battleResults', 'log'],
    ['flasks = 3', 'flasks = 5'],
  ];
  const here = scratch({ 'a.cpp': edited(readFileSync(caseAt('duel/compact.cpp'), 'utf8'), edits) });
  const next = (potions: string) =>
    JSON.parse(
      here.cli([
        'test',
        '--game',
        'duel',
        '--json',
        '--input-name',
        'heroes.txt',
        '--results-name',
        'log.txt',
        '--potions',
        potions,
        'a.cpp',
      ]).stdout,
    ).next;
  expect(next('5')).toBeNull();
  expect(next('4')).toBe('potion-limit');
  expect(next('6')).toBe('potion-limit');
});
