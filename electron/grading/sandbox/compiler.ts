/** Clang, itself compiled to WebAssembly. It is given files only in memory. */

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Clang from '@yowasp/clang';
import { failure, success, type Attempt } from '#engine/basics';
import { buildFailure } from '../choose-program';

/** All that a program may use. */
export const MEMORY_BYTES = 128 << 20;
/** What the linker says of variables that do not fit in that, and what a write of more does. */
export const TOO_LARGE = 'maximum memory too small';

const FLAGS = [
  ...['-fwasm-exceptions', '-w', '-fno-color-diagnostics', '-ferror-limit=5', '-isystem', 'support'],
  // As lenient as the compilers that students use.
  ...[
    '-fno-strict-return',
    '-Wno-c++11-narrowing',
    '-Wno-register',
    '-Wno-non-pod-varargs',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
  ],
  ...[
    '-Dscanf_s=scanf',
    '-Dfscanf_s=fscanf',
    '-Dprintf_s=printf',
    '-D_WASI_EMULATED_PROCESS_CLOCKS',
    '-D_WASI_EMULATED_SIGNAL',
    '-D_WASI_EMULATED_GETPID',
  ],
];

const LINKING = [
  ...['-lwasi-emulated-process-clocks', '-lwasi-emulated-signal', '-lc-printscan-long-double'],
  `-Wl,--strip-all,--stack-first,-z,stack-size=${1 << 20},--max-memory=${MEMORY_BYTES}`,
];

/** What is built ahead of time, by the name that it is kept under. Without these a build is only slower. */
export const PREBUILT = {
  'runtime.o': ['-std=gnu++20', '-O1', '-c', 'support/runtime.cpp'],
  'usual.pch': [
    '-std=gnu++20',
    '-xc++-header',
    '-fpch-instantiate-templates',
    '-Xclang',
    '-fno-pch-timestamp',
    'support/usual.h',
  ],
};

/** A program's own names may clash with the precompiled header's, or with what C++20 added or took away. */
const CLASH =
  /ambiguous|redefinition|different kind of|no (?:member|type|template) named '\w+' in namespace 'std'|requires|concept|char8_t/;
const LACKING =
  /fatal error: '([^']+)' file not found\n.*#\s*include\s*<|undefined symbol: (__cxa_\w+|std::\S+)|undeclared identifier '(fork|popen|_popen|tcgetattr|[A-Z]\w+Console\w+)'/;

function treeOf(files: Readonly<Record<string, string>>): Clang.Tree {
  const tree: Clang.Tree = {};
  const below = new Map<string, Record<string, string>>();
  for (const [path, text] of Object.entries(files)) {
    const [, folder, rest] = /^([^/]+)\/(.+)$/.exec(path) ?? [];
    if (folder && rest) below.set(folder, { ...below.get(folder), [rest]: text });
    else tree[path] = text;
  }
  return { ...tree, ...Object.fromEntries([...below].map(([folder, inside]) => [folder, treeOf(inside)])) };
}

export class Compiler {
  private readonly given: Clang.Tree;

  /** `folder` holds Clang, the support files, and whatever has been prebuilt. */
  constructor(private readonly folder: string) {
    const own = (name: string): Buffer => readFileSync(join(folder, name));
    const support = ['runtime.cpp', 'usual.h', 'conio.h', 'windows.h'].map(
      (name) => [name, own(`support/${name}`)] as const,
    );
    const aliases = { 'Windows.h': '#include <windows.h>', bits: { 'stdc++.h': '#include <usual.h>' } };
    const prebuilt = Object.keys(PREBUILT)
      .filter((name) => existsSync(join(folder, name)))
      .map((name) => [name, own(name)] as const);
    this.given = { support: { ...Object.fromEntries(support), ...aliases }, ...Object.fromEntries(prebuilt) };
  }

  async run(args: readonly string[], files: Clang.Tree = {}): Promise<Attempt<Uint8Array<ArrayBuffer>>> {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- It finds its 100 MB beside itself, so it is not bundled.
    const { commands }: typeof Clang = await import(
      /* @vite-ignore */ pathToFileURL(join(this.folder, 'clang/bundle.mjs')).href
    );
    await commands['clang++'](undefined, {}, { fetchProgress: () => undefined });
    let said = '';
    const hear = (bytes: Uint8Array | null): void => void (said += Buffer.from(bytes ?? []).toString());
    try {
      const made = await commands['clang++'](
        [...FLAGS, ...args, '-o', 'made'],
        { ...this.given, ...files },
        { stdout: hear, stderr: hear, decodeASCII: false },
      );
      if (made?.made instanceof Uint8Array) return success(new Uint8Array(made.made));
    } catch (error) {
      if (!said || error instanceof RangeError) said = String(error);
    }
    return failure(said);
  }

  /** Builds the `units` among the files into a program. */
  async build(
    files: Readonly<Record<string, string>>,
    units: readonly string[],
  ): Promise<Attempt<WebAssembly.Module>> {
    const folders = new Set(Object.keys(files).map((path) => `-idiraftersrc/${path.replace(/[^/]*$/, '')}`));
    const mended = Object.entries(files).map(
      ([path, text]) => [path, text.replace(/\bvoid(\s+main\s*\()/, 'int$1')] as const,
    );
    const runtime = 'runtime.o' in this.given ? 'runtime.o' : 'support/runtime.cpp';
    const attempt = (...flags: string[]): ReturnType<Compiler['run']> =>
      this.run(
        [
          ...flags,
          '-iquote',
          'src',
          ...folders,
          '-xc++',
          ...units.map((unit) => `src/${unit}`),
          '-xnone',
          runtime,
          ...LINKING,
        ],
        { src: treeOf(Object.fromEntries(mended)) },
      );

    const header =
      'usual.pch' in this.given
        ? ['-include-pch', 'usual.pch', '-Xclang', '-fno-validate-pch']
        : ['-include', 'usual.h'];
    let built = await attempt('-std=gnu++20', ...header);
    for (const standard of ['-std=gnu++20', '-std=gnu++17'])
      if (!built.ok && CLASH.test(built.reason)) built = await attempt(standard);
    if (built.ok) return success(await WebAssembly.compile(built.value));

    if (built.reason.includes(TOO_LARGE))
      return lacks(`more than ${MEMORY_BYTES >> 20} MiB of memory for its variables`);
    const lacking = LACKING.exec(built.reason)?.slice(1).find(Boolean);
    return lacking ? lacks(lacking) : buildFailure(built.reason);
  }
}

export const lacks = (what: string): Attempt<never> =>
  failure(
    `It needs ${what}, which the sandbox lacks.\nIt can be built with this computer’s own compiler, and run with your own rights.`,
    'needs-native',
  );
