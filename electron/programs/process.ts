/** Starting a stranger's program, and making sure that it ends. */

import { spawn } from 'node:child_process';
import { readdirSync, readlinkSync } from 'node:fs';
import treeKill from 'tree-kill';
import type { Run } from '#engine';
import { tryDisk } from '../disk/errors';

export type Command = readonly [program: string, ...args: string[]];

interface Limits {
  readonly cwd: string;
  readonly input: string;
  readonly seconds: number;
  readonly signal: AbortSignal;
  readonly env?: NodeJS.ProcessEnv;
}

export interface Ended extends Pick<Run, 'stdout' | 'output' | 'end'> {
  readonly status: number | null;
}

const MOST_OUTPUT = 2 ** 19;
/** How long a child that has left the group may hold the pipes open. */
const PIPE_GRACE_MS = 200;

/** Windows gives a crash as a status with the top two bits set, such as 0xC0000005. */
export const isCrash = (platform: NodeJS.Platform, status: number | null): boolean =>
  status === null || (platform === 'win32' && status >= 0xc0000000);

function endTree(pid: number): void {
  if (process.platform === 'win32') treeKill(pid, () => undefined);
  // Its process group, which outlives it, and so still holds any child that it left behind.
  else tryDisk(() => process.kill(-pid, 'SIGKILL'));
}

/** Runs a command without a shell. It rejects if the command cannot be started, or on the signal. */
export function runCapped(
  [program, ...args]: Command,
  { cwd, input, seconds, signal, env }: Limits,
): Promise<Ended> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn(program, args, {
      cwd,
      env,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    const printed = { stdout: '', output: '' };
    let cap: Run['end'] | undefined;
    const stop = (reason?: Run['end']): void => {
      cap ??= reason;
      if (child.pid !== undefined) endTree(child.pid);
    };
    const abort = (): void => {
      stop();
    };
    let timer = setTimeout(stop, seconds * 1000, 'timed-out');
    signal.addEventListener('abort', abort);

    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        if (printed.output.length > MOST_OUTPUT) return;
        printed.output += text;
        if (stream === child.stdout) printed.stdout += text;
        if (printed.output.length > MOST_OUTPUT) stop('flooded');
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
      if (signal.aborted) reject(signal.reason as Error);
      else
        resolve({
          ...printed,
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
