import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { REPORT } from '#engine';
import { adviceFor, compilersFor, sourcesOf } from '../../electron/programs/compiler';
import { isCrash, runCapped } from '../../electron/programs/process';
import { testProgram } from '../../electron/programs/tester';
import { CLI, scratch } from '../support/cli';
import { built, sourceOf } from '../support/programs';

afterEach(() => void vi.unstubAllEnvs());

const signal = new AbortController().signal;

/** Moves the temporary folder somewhere that a test can look into. */
function watchedTemp() {
  const { folder } = scratch();
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder);
  return folder;
}

function isAlive(pid: number) {
  try {
    // An orphan that has ended stays listed until someone reaps it.
    return (
      process.kill(pid, 0) &&
      !(existsSync(`/proc/${pid}`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}

const LEAVE_A_CHILD = (options: string) =>
  `const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 30000)'], { stdio: 'inherit', ${options} });`;

describe('a run', () => {
  const run = (script: string, seconds = 20) =>
    runCapped([process.execPath, '-e', script], { cwd: scratch().folder, input: '', seconds, signal });

  test('that hangs is ended at its cap, with its children', async () => {
    const { end, stdout } = await run(
      `${LEAVE_A_CHILD('')} console.log(child.pid); setInterval(() => {}, 99)`,
      1.5,
    );
    expect(end).toBe('timed-out');
    await vi.waitUntil(() => !isAlive(parseInt(stdout)));
  });

  test('that floods its output is cut off', async () => {
    const { end, output } = await run(
      'for (;;) try { require("fs").writeSync(2, "x".repeat(999)) } catch {}',
    );
    expect([end, output.length < 2 ** 20]).toEqual(['flooded', true]);
  });

  test('is a crash by its signal, or on Windows by its status', () => {
    expect([isCrash('linux', null), isCrash('win32', 0xc0000005), isCrash('win32', 1)]).toEqual([
      true,
      true,
      false,
    ]);
  });
});

test.runIf(process.platform === 'linux')(
  'a child left running is ended, even in a group of its own, and no folder is left',
  async () => {
    const [here, temp] = [scratch(), watchedTemp()];
    const script = `${LEAVE_A_CHILD('detached: true')} child.unref(); require('fs').appendFileSync(process.argv[1], child.pid + ' ')`;
    const tested = await testProgram([process.execPath, '-e', script, here.path('pids')], {
      game: 'duel',
      signal,
    });
    expect(tested.ok && tested.value.map(({ status }) => status)).toEqual([
      'fail',
      ...Array(11).fill('not-checked'),
    ]);
    await vi.waitUntil(() => !here.text('pids').trim().split(' ').map(Number).some(isAlive));
    expect(readdirSync(temp)).toEqual([]);
  },
);

// Windows cannot send a signal to another process.
test.runIf(process.platform !== 'win32')(
  'Ctrl-C ends the program under test, and leaves no folder',
  async () => {
    const [here, temp] = [scratch(), watchedTemp()];
    const hang = `require('fs').writeFileSync(${JSON.stringify(here.path('pid'))}, String(process.pid)); for (;;);`;
    const command = spawn(process.execPath, [
      CLI,
      'test',
      '--game',
      'duel',
      '--',
      process.execPath,
      '-e',
      hang,
    ]);
    await vi.waitUntil(() => existsSync(here.path('pid')) && here.text('pid'), 20_000);
    command.kill('SIGINT');
    expect((await once(command, 'close'))[0]).toBe(130);
    expect([isAlive(Number(here.text('pid'))), readdirSync(temp)]).toEqual([false, []]);
  },
);

test('with no compiler, it says how to get one on each system', async () => {
  vi.stubEnv('CXX', 'no-such-compiler');
  expect(await testProgram(sourceOf('roster'), { game: 'final-fight', signal })).toMatchObject({
    cause: 'no-compiler',
    reason: expect.stringContaining('build the program yourself'),
  });
  expect((['win32', 'darwin', 'linux'] as const).map(adviceFor).join()).toMatch(/MSYS2.*xcode-select.*g\+\+/);
  expect(compilersFor({ CXX: 'C:\\My Tools\\g++.exe -Wall' })).toEqual([['C:\\My Tools\\g++.exe', '-Wall']]);
});

test('a folder’s sources are its own, and not those of its build tools', () => {
  const here = scratch({ 'main.cpp': '', 'notes.txt': '' });
  for (const folder of ['src', 'CMakeFiles', 'old']) {
    mkdirSync(here.path(folder));
    copyFileSync(here.path('main.cpp'), here.path(`${folder}/more.cpp`));
  }
  expect(sourcesOf(here.folder)).toEqual([here.path('main.cpp'), here.path('src/more.cpp')]);
});

describe('riposte-cli test', () => {
  test('exits 0, 4, 1 or 2, and prints the checks as JSON or as a report', () => {
    const here = scratch({ 'notes.txt': 'hello' });
    const cli = (...args: string[]) => here.cli(['test', '--game', 'duel', ...args]);
    const right = cli('--json', '--keys', 'a,h,p', built('terse'));
    expect([right.status, JSON.parse(right.stdout)]).toMatchObject([
      0,
      { game: 'duel', passed: true, checks: { length: 12 } },
    ]);
    expect(cli('--', built('plain'), 'duel', 'no-cap')).toMatchObject({
      status: 4,
      stdout: expect.stringMatching(
        /FAIL +potion-cap: [^]*Rule: [^]*Ysolde 29300[^]*Keys: [^]*11 of 12[^]*switch statement/,
      ),
    });
    expect(cli('notes.txt')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('could not be started'),
    });
    expect([cli().status, cli('--keys', 'a,a', 'x').status, here.cli(['test', 'x']).status]).toEqual([
      2, 2, 2,
    ]);
    expect(readdirSync(here.folder)).toEqual(['notes.txt']);
  });

  test('gives a class a row each, and one that does not build spoils no other', () => {
    const here = scratch({ '=1+1.cpp': 'int main() { oops }' });
    mkdirSync(here.path('Zoë'));
    copyFileSync(sourceOf('roster'), here.path('Zoë/main.cpp'));
    const out = scratch();
    const run = spawnSync(
      process.execPath,
      [CLI, 'test', '--game', 'final-fight', '--class', here.folder, '--csv', out.path('marks.csv')],
      { encoding: 'utf8' },
    );
    expect(run).toMatchObject({
      status: 4,
      stdout: expect.stringMatching(/=1\+1.cpp +It did not build.*\nZoë +pass +pass\n/),
    });
    expect(out.text('marks.csv')).toMatch(
      /^\ufeff"submission","passed","transcript","invalid-entry","note"\r\n"'=1\+1.cpp","0",[^]*oops[^]*"Zoë","2","pass","pass",""\r\n$/,
    );
  });
});

test('a program’s output stays text in a spreadsheet', () => {
  const check = { id: 'menu', title: '', rule: '', status: 'fail', message: ' =cmd|x' } as const;
  expect(REPORT.csv([check], [{ name: '@a', checks: { ok: true, value: [check] } }])).toContain(
    `"'@a","0","fail","' =cmd|x"`,
  );
});
