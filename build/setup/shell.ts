import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** A task cannot go on, for a reason that needs no stack trace. */
export class TaskError extends Error {
  constructor(
    message: string,
    readonly status = 1,
  ) {
    super(message);
  }
}

export const isRoot = process.getuid?.() === 0;

/** Finds a program on the PATH. It is only for Linux's tools, and does not try Windows's extensions. */
export const findProgram = (name: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export type CommandLine = readonly [string, ...string[]];

export function run([program, ...args]: CommandLine, options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) throw new TaskError(`${program} could not be started: ${error.message}`);
  if (status !== 0)
    throw new TaskError(`Stopped: a step ended with status ${status ?? 'unknown'}.`, status ?? 1);
}

/** Runs commands side by side, and waits for all of them even if one fails. */
export async function runTogether(commands: readonly CommandLine[], env: NodeJS.ProcessEnv): Promise<void> {
  const ends = commands.map(([program, ...args]) =>
    once(spawn(program, args, { stdio: 'inherit', env }), 'close'),
  );
  if ((await Promise.all(ends)).some(([status]) => status !== 0))
    throw new TaskError('Stopped: a step failed.');
}

/** What a command prints, or undefined if it fails. */
export function output([program, ...args]: CommandLine): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return status === 0 ? stdout : undefined;
}

/** Why a command failed, in its own words but without its stack trace; undefined if it succeeded. */
export function complaintOf([program, ...args]: CommandLine): string | undefined {
  const { status, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  if (status === 0) return undefined;
  const words = error?.message ?? stderr.replace(/^\s+at .*\n?/gm, '').trim();
  return words || `It ended with status ${status ?? 'unknown'}.`;
}

/** A package's command, run by this Node: that needs no shell, and so works alike on Windows. */
export function tool(name: string, ...args: string[]): CommandLine {
  const folder = resolve('node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  const script = typeof bin === 'string' ? bin : (bin[name] ?? Object.values(bin)[0] ?? '');
  return [process.execPath, join(folder, script), ...args];
}
