/** Starting a stranger's program, and making sure that it ends. */

import { spawn } from 'node:child_process';
import { readdirSync, readlinkSync } from 'node:fs';
import treeKill from 'tree-kill';
import type { ProgramRun } from '#engine/grading';
import { tryDisk } from '../../disk/errors';

export type CommandLine = readonly [program: string, ...args: string[]];

interface Limits {
  readonly cwd: string;
  readonly input: string;
  readonly seconds: number;
  readonly signal: AbortSignal;
  readonly env?: NodeJS.ProcessEnv;
  readonly isEnough?: ((output: string) => boolean) | undefined;
}

export interface Ended extends Pick<ProgramRun, 'stdout' | 'output' | 'end'> {
  readonly status: number | null;
}

/** Enough for each line typed to be answered by two bars with a coloured block for each point of health. */
const OUTPUT_PER_LINE = 2 ** 17;
/** How long a child that has left the group may hold the pipes open. */
const PIPE_GRACE_MS = 200;

const UNCAUGHT_EXCEPTION = 0xe06d7363;
/** A DLL is not found, lacks an entry point, or is for another processor. */
const DLL_TROUBLE = [0xc0000135, 0xc0000139, 0xc000007b];

/** Windows gives a crash as a status such as 0xC0000005. `return -1` gives 0xFFFFFFFF, which is none. */
export const isCrash = (platform: NodeJS.Platform, status: number | null): boolean =>
  status === null || (platform === 'win32' && (status >>> 28 === 0xc || status >>> 0 === UNCAUGHT_EXCEPTION));

export const lacksLibrary = (
  platform: NodeJS.Platform,
  { status, output }: Pick<Ended, 'status' | 'output'>,
): boolean =>
  platform === 'win32'
    ? DLL_TROUBLE.includes(Number(status) >>> 0)
    : status === 127 && output.includes('error while loading shared libraries');

function endTree(pid: number): void {
  if (process.platform === 'win32') treeKill(pid, () => undefined);
  // The process group outlives the program, so killing the group ends any child that was left behind.
  else tryDisk(() => process.kill(-pid, 'SIGKILL'));
}

/** Runs a command without a shell. It rejects if the command cannot be started, or on the signal. */
export function runCapped(
  [program, ...args]: CommandLine,
  { cwd, input, seconds, signal, env, isEnough }: Limits,
): Promise<Ended> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn(program, args, {
      cwd,
      env,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    const printed = { stdout: '', stderr: '' };
    const most = OUTPUT_PER_LINE * (input.split('\n').length + 3);
    let lookAt = 2 ** 14;
    let cap: ProgramRun['end'] | undefined;
    const stop = (reason?: ProgramRun['end']): void => {
      cap ??= reason;
      if (child.pid !== undefined) endTree(child.pid);
    };
    const abort = (): void => {
      stop();
    };
    let timer = setTimeout(stop, seconds * 1000, 'timed-out');
    signal.addEventListener('abort', abort);

    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        if (cap) return;
        printed[stream] += text;
        if (printed[stream].length > most) stop('flooded');
        if (printed.stdout.length < lookAt) return;
        lookAt = printed.stdout.length * 2;
        if (isEnough?.(printed.stdout)) stop('flooded');
      });
    }
    // A program need not read all that is typed.
    child.stdin.on('error', () => undefined).end(input);

    child.on('error', reject).on('exit', () => {
      clearTimeout(timer);
      // On Windows the id is free again by now, and may be another program's.
      if (process.platform !== 'win32') stop();
      timer = setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], PIPE_GRACE_MS);
    });
    child.on('close', (status) => {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
      if (signal.aborted) reject(new Error('It was cancelled.'));
      else
        resolve({
          stdout: printed.stdout,
          // Two pipes keep no order between them, so mixing them would differ from run to run.
          output: printed.stdout + printed.stderr,
          status,
          end: cap ?? (isCrash(process.platform, status) ? 'crashed' : 'exited'),
        });
    });
  });
}

/** Ends children that made a group of their own, where the system can tell them by the private folder they run in. */
export function endStrays(folder: string): void {
  if (process.platform !== 'linux') return;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    tryDisk(
      () => readlinkSync(`/proc/${pid}/cwd`).startsWith(`${folder}/`) && process.kill(Number(pid), 'SIGKILL'),
    );
  }
}
