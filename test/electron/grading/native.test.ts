import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { nextStep } from '#engine/grading';
import { adviceFor, compilersFor } from '../../../electron/grading/native/compiler';
import { isCrash, lacksLibrary, runCapped } from '../../../electron/grading/native/process';
import { CLI, scratch } from '../../support/cli';
import {
  built,
  checksOf,
  checksOfCase,
  CORRECT,
  failures,
  notPassed,
  signal,
  STAGES,
} from '../../support/programs';

afterEach(() => void vi.unstubAllEnvs());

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
    const here = scratch();
    const script = `${LEAVE_A_CHILD('')} require('fs').writeFileSync(${JSON.stringify(here.path('pid'))}, String(child.pid)); setInterval(() => {}, 99)`;
    // The clock is held until the child is there, however busy the machine is.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const running = run(script);
    while (!existsSync(here.path('pid')) || !here.text('pid')) await pause(20);
    vi.advanceTimersByTime(20_000).useRealTimers();
    expect((await running).end).toBe('timed-out');
    await vi.waitUntil(() => !isAlive(Number(here.text('pid'))), 30_000);
  });

  test('that floods its output is cut off', async () => {
    const { end, output } = await run(
      'for (;;) try { require("fs").writeSync(2, "x".repeat(999)) } catch {}',
    );
    expect(end).toBe('flooded');
    expect(output.length < 2 ** 20).toBe(true);
  });

  test('is a crash by its signal, or on Windows by its status', () => {
    const statuses = [0xc0000005, 0xe06d7363, 1, 0xffffffff, -1];
    expect(isCrash('linux', null)).toBe(true);
    expect(statuses.map((status) => isCrash('win32', status))).toEqual([true, true, false, false, false]);
    expect([0xc0000135, 0xc0000005].map((status) => lacksLibrary('win32', { status, output: '' }))).toEqual([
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
    const checks = await checksOf('final-fight', [process.execPath, '-e', script, here.path('pids')]);
    expect(checks.map(({ status }) => status)).toEqual(['fail', 'fail']);
    await vi.waitUntil(() => !here.text('pids').trim().split(' ').map(Number).some(isAlive), 30_000);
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
    expect(isAlive(Number(here.text('pid')))).toBe(false);
    expect(readdirSync(temp)).toEqual([]);
  },
);

test('with no compiler, a native build says how to get one on each system', async () => {
  vi.stubEnv('CXX', 'no-such-compiler');
  await expect(checksOfCase(CORRECT[0]!, { isNative: true })).rejects.toThrow('build the program yourself');
  expect((['win32', 'darwin', 'linux'] as const).map(adviceFor).join()).toMatch(/MSYS2.*xcode-select.*g\+\+/);
  expect(compilersFor({ CXX: 'C:\\My Tools\\g++.exe -Wall' })).toEqual([['C:\\My Tools\\g++.exe', '-Wall']]);
});

describe('typed ahead', () => {
  // Elsewhere, stand-ins for Windows's headers read keys from the pipe and skip sleeps. On Windows they are real.
  const styles =
    process.platform === 'win32'
      ? /title-menu|press-to-roll/
      : /title-menu|press-to-roll|windows-console|getch/;

  test.each(CORRECT.filter(({ name }) => styles.test(name)))(
    '$name is accused of nothing',
    async (program) => {
      expect(failures(await checksOfCase(program, { isNative: true }))).toEqual({});
    },
  );

  test.each([
    ['duel', 'plain', undefined],
    ['skirmish', 'plain', ['1', '2', '3']],
    ['final-fight', 'roster', undefined],
  ] as const)('the %s %s passes every check', async (game, name, keys) => {
    expect(notPassed(await checksOf(game, [built(name), game], keys && [...keys]))).toEqual({});
  });

  test('a health that is typed into the source is the next step', async () => {
    const program = STAGES.find(({ name }) => name.includes('typed into the source'))!;
    expect(nextStep(await checksOfCase(program, { isNative: true }))).toMatchObject({
      id: 'reads-file',
      message: expect.stringContaining('health'),
    });
  });

  test('riposte-cli passes as a Final Fight', async () => {
    expect(notPassed(await checksOf('final-fight', [process.execPath, CLI]))).toEqual({});
  });

  test.each([
    ['duel', 'no-cap', 'potion-cap', /after a potion/],
    ['duel', 'other-file', 'reads-file', /C:\/Users\/me\/data.txt/],
    ['duel', 'letter-loop', 'invalid-entry', /kept printing/],
    ['skirmish', 'results-name', 'results-file', /output.txt/],
    [
      'final-fight',
      'spacing',
      'transcript',
      /Line 4 should be “·{4}Attack:·{4}1⏎”, but it is “·{4}Attack:·1⏎”/,
    ],
    ['final-fight', 'word-loop', 'invalid-entry', /“banana” was typed. The program kept printing/],
  ] as const)('a %s with the fault %s fails %s alone', async (game, fault, check, message) => {
    const command =
      game === 'final-fight' ? ([built('roster'), fault] as const) : ([built('plain'), game, fault] as const);
    expect(failures(await checksOf(game, command))).toEqual({ [check]: expect.stringMatching(message) });
  });
});
