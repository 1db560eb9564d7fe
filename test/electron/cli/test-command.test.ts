import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { scratch } from '../../support/cli';
import { built, caseAt, CLASSES, edited, zipOf } from '../../support/programs';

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
  const hasPassed = submissions.every(({ verdict }) => verdict === 'passes');
  expect(status).toEqual(hasPassed ? 0 : 4);
  expect(marked).toEqual(expect.arrayContaining(submissions.map((each) => expect.objectContaining(each))));
  expect(readdirSync(here.path('out'))).toHaveLength(submissions.length);
  expect(here.text('marks.csv')).toMatch(
    /^\ufeff"submission","passed","reads-file",.*"note","id","late","needsLook","score","outOf"\r\n/,
  );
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

const SHEETS: {
  from: string;
  why?: string;
  column?: string;
  max?: number;
  text: string;
  replaced?: string;
}[] = JSON.parse(readFileSync(caseAt('../classes.json'), 'utf8')).sheets;

function giveBack({ from, column, text }: (typeof SHEETS)[number], ...more: string[]) {
  const { entries } = CLASSES.find((each) => each.from === from)!;
  const here = scratch({ 'class.zip': zipOf(entries), 'sheet.csv': text.replace(/FULL|PART|NONE/g, '') });
  const flags = [
    '--sheet',
    'sheet.csv',
    ...(column ? ['--column', column] : []),
    '--csv',
    'out.csv',
    '--feedback',
    'out.zip',
    ...more,
  ];
  const { stderr } = here.cli(['test', '--game', 'duel', '--class', 'class.zip', ...flags]);
  return { stderr, sheet: here.text('out.csv'), feedback: unzipSync(readFileSync(here.path('out.zip'))) };
}

const RETURNED: Record<string, [name: string, start: RegExp, said: RegExp]> = {
  Canvas: [
    'okaforada_4411_90210_main.cpp',
    /^Duel: feedback for okaforada\n/,
    /cannot pass on the feedback for moreaudi/,
  ],
  Moodle: [
    'Ada Okafor_4411_assignsubmission_file_/feedback.html',
    /^<!doctype/,
    /Cy Tanaka: empty → 18.67 \(14 of 15\)/,
  ],
  Blackboard: ['Ada Okafor aokafor feedback.html', /^<!doctype/, /Blackboard takes no zip/],
  Brightspace: [
    '4411-90210 - Ada Okafor - Oct 10, 2026 1104 AM/feedback.html',
    /^<!doctype/,
    /Zed Absent: empty, not filled in/,
  ],
};

test.each(SHEETS)(
  'the sheet from $from is filled in, and its feedback is as the site wants it: $why',
  (each) => {
    const { from, why, text, replaced, max = 20 } = each;
    const filled = (sheet: string) =>
      sheet.replace(/FULL/g, String(max)).replace(/PART/g, '18.67').replace(/NONE/g, '');
    const { sheet, stderr, feedback } = giveBack(each);
    expect(sheet).toBe(filled(text));
    expect(stderr).toContain(`scaled to a maximum of ${max}`);
    if (replaced) expect(giveBack(each, '--replace').sheet).toBe(filled(replaced));
    if (why) return;
    const [name, start, said] = RETURNED[from]!;
    expect(strFromU8(feedback[name]!)).toMatch(start);
    expect(stderr).toMatch(said);
    if (from === 'Canvas')
      expect(unzipSync(feedback['tanakacy_4413_90230_my_game.zip']!)).toHaveProperty(['feedback.html']);
  },
);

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
  expect(['5', '4', '6'].map(next)).toEqual([null, 'potion-limit', 'potion-limit']);
});
