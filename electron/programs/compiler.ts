import { readdirSync, statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { failure, success, type Attempt } from '#engine';
import { codeOf } from '../disk/errors';
import { runCapped, type Command } from './process';

export const SOURCE = /\.(?:cpp|cc|cxx|c\+\+)$/i;
/** Where editors and build tools keep sources of their own. */
const NOT_THEIRS = /^(?:\.|__MACOSX$|CMakeFiles$|cmake-build|build$|node_modules$)/;
const DEEPEST = 4;
const MOST_SOURCES = 200;
const BUILD_SECONDS = 120;

export function adviceFor(platform: NodeJS.Platform): string {
  if (platform === 'darwin') return 'Open Terminal, type xcode-select --install, and accept.';
  if (platform === 'win32')
    return 'Install MSYS2 from msys2.org, add its GCC package, and put its bin folder on your PATH.';
  return 'Install the g++ package, which on Debian or Ubuntu is: sudo apt install g++';
}

const noCompiler = (platform: NodeJS.Platform): string =>
  `There is no C++ compiler on this computer. ${adviceFor(platform)} Or build the program yourself, and test the file that it makes.`;

/** The sources in a folder or, if it has none of its own, in the folders below it. */
function sourcesIn(folder: string, depth = 0): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !NOT_THEIRS.test(name));
  const own = entries
    .filter((entry) => !entry.isDirectory() && SOURCE.test(entry.name))
    .map(({ name }) => join(folder, name));
  const below =
    depth < DEEPEST
      ? entries.filter(
          (entry) => entry.isDirectory() && (own.length === 0 || /^(?:src|source|lib)$/i.test(entry.name)),
        )
      : [];
  return [...own, ...below.flatMap(({ name }) => sourcesIn(join(folder, name), depth + 1))].sort();
}

/** The files to build, or null if the path is a program already. */
export const sourcesOf = (path: string): string[] | null =>
  statSync(path).isDirectory() ? sourcesIn(path) : SOURCE.test(extname(path)) ? [path] : null;

export function compilersFor(env: NodeJS.ProcessEnv): Command[] {
  // CXX may carry flags, as in "g++ -Wall", unless it is a path with spaces in it.
  const stated = env.CXX?.trim();
  const [program = '', ...flags] = stated?.split(/\s+(?=-)/) ?? [];
  return stated ? [[program, ...flags]] : [['c++'], ['g++'], ['clang++']];
}

/** Builds sources into `folder`, and gives the program's path. */
export async function compile(
  sources: readonly string[],
  root: string,
  folder: string,
  signal: AbortSignal,
): Promise<Attempt<string>> {
  if (sources.length === 0) return failure('There is no .cpp file in this folder.');
  if (sources.length > MOST_SOURCES)
    return failure(`There are more than ${MOST_SOURCES} sources here. Choose one program’s own folder.`);
  const program = join(folder, process.platform === 'win32' ? 'program.exe' : 'program');
  const includes = new Set([root, join(root, 'include'), ...sources.map((source) => dirname(source))]);
  const args = [...[...includes].map((each) => `-I${each}`), '-o', program, ...sources];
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
    const built = await build('gnu++17').catch((error: unknown) =>
      codeOf(error) === 'ENOENT' ? null : Promise.reject(error as Error),
    );
    // On a Mac with no tools, c++ is a stub that says so.
    if (!built || built.output.includes('xcode-select')) continue;
    if (built.status === 0 || (/[cC]\+\+2[0a]/.test(built.output) && (await build('gnu++20')).status === 0))
      return success(program);
    const words = stripVTControlCharacters(built.output)
      .replace(/[^\P{Cc}\n\t]/gu, '')
      .replaceAll(join(root, '/'), '')
      .slice(0, 6000);
    return failure(
      built.end === 'timed-out'
        ? 'It did not build: the compiler took too long.'
        : `It did not build.\nThe compiler said:\n${words}`,
    );
  }
  return failure(noCompiler(process.platform), 'no-compiler');
}
