/** Building with this computer's own compiler, which is done only when asked for. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { failure, success, type Result } from '#engine/basics';
import type { Project } from '#engine/grading';
import { codeOf } from '../../disk/errors';
import { buildFailure } from '../compiler-words';
import { runCapped, type CommandLine } from './process';

const BUILD_SECONDS = 120;

export function adviceFor(platform: NodeJS.Platform): string {
  if (platform === 'darwin') return 'Open Terminal, type xcode-select --install, and accept.';
  if (platform === 'win32')
    return 'Install MSYS2 from msys2.org, add its GCC package, and put its bin folder on your PATH.';
  return 'Install the g++ package, which on Debian or Ubuntu is: sudo apt install g++';
}

const noCompiler = (platform: NodeJS.Platform): string =>
  `There is no C++ compiler on this computer. ${adviceFor(platform)} Or build the program yourself, and test the file that it makes.`;

export function compilersFor(env: NodeJS.ProcessEnv): CommandLine[] {
  // CXX may carry flags, as in "g++ -Wall", unless it is a path with spaces in it.
  const stated = env.CXX?.trim();
  const [program = '', ...flags] = stated?.split(/\s+(?=-)/) ?? [];
  return stated ? [[program, ...flags]] : [['c++'], ['g++'], ['clang++']];
}

/** Builds in `folder`, and gives the program's path. `support` has stand-ins for the headers that only Windows has. */
export async function compile(
  { files }: Project,
  units: readonly string[],
  { folder, support }: { folder: string; support: string },
  signal: AbortSignal,
): Promise<Result<string>> {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'src', path)), { recursive: true });
    writeFileSync(join(folder, 'src', path), text);
  }
  const program = join(folder, process.platform === 'win32' ? 'program.exe' : 'program');
  const includes = new Set([...Object.keys(files).map((path) => dirname(`src/${path}`)), support]);
  const args = [
    '-iquote',
    'src',
    ...[...includes].flatMap((each) => ['-idirafter', each]),
    '-o',
    program,
    '-xc++',
    ...units.map((unit) => `src/${unit}`),
    ...(process.platform === 'win32' ? [] : [join(support, 'awake.cpp')]),
  ];
  const limits = {
    cwd: folder,
    input: '',
    seconds: BUILD_SECONDS,
    signal,
    env: { ...process.env, TMPDIR: folder },
  };

  for (const [compiler, ...flags] of compilersFor(process.env)) {
    const build = (standard: string): ReturnType<typeof runCapped> =>
      runCapped([compiler, `-std=${standard}`, ...flags, ...args], limits);
    const built = await build('gnu++20').catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
    });
    // On a Mac with no tools, c++ is a stub that says so.
    if (!built || built.output.includes('xcode-select')) continue;
    if (built.status === 0 || (built.end === 'exited' && (await build('gnu++17')).status === 0))
      return success(program);
    return built.end === 'timed-out'
      ? failure('It did not build: the compiler took too long.')
      : buildFailure(stripVTControlCharacters(built.output), files);
  }
  return failure(noCompiler(process.platform));
}
