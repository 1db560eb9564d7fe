import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckResult, Game } from '#engine';
import { compilersFor } from '../../electron/programs/compiler';
import { testProgram, type Program } from '../../electron/programs/tester';
import { FIXTURES } from './cases';

const BUILT = join(import.meta.dirname, '../../out/programs');

export const sourceOf = (name: string) => join(FIXTURES, `programs/${name}.cpp`);

/** One of the fixtures' programs, built once. */
export function built(name: string) {
  const program = join(BUILT, `${name}.exe`);
  if (!existsSync(program) || statSync(program).mtimeMs < statSync(sourceOf(name)).mtimeMs) {
    const [compiler, ...flags] = compilersFor(process.env)[0]!;
    const unfinished = join(BUILT, `${name}-${process.pid}.exe`);
    mkdirSync(BUILT, { recursive: true });
    execFileSync(compiler, [...flags, '-std=c++17', '-o', unfinished, sourceOf(name)]);
    renameSync(unfinished, program);
  }
  return program;
}

export async function checksOf(game: Game, program: Program, keys?: string[]) {
  const tested = await testProgram(program, { game, keys, signal: new AbortController().signal });
  if (!tested.ok) throw new Error(tested.reason);
  return tested.value;
}

type Verdicts = readonly Pick<CheckResult, 'id' | 'status' | 'message'>[];

const withStatus = (checks: Verdicts, wanted: (status: string) => boolean) =>
  Object.fromEntries(checks.filter(({ status }) => wanted(status)).map(({ id, message }) => [id, message]));
export const failures = (checks: Verdicts) => withStatus(checks, (status) => status === 'fail');
export const notPassed = (checks: Verdicts) => withStatus(checks, (status) => status !== 'pass');

export const SOLUTIONS = (['duel', 'skirmish'] as const).flatMap((game) => [
  { game, name: 'plain', keys: undefined },
  { game, name: 'showy', keys: undefined },
  { game, name: 'terse', keys: ['a', 'h', 'p'] },
]);
