/** Builds a student's program with Clang, which itself runs as WebAssembly and sees only files in memory. */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Clang from '@yowasp/clang';
import { failure, type Failure } from '#engine/basics';
import { type ProgramRemark, type SourceLine } from '#engine/grading';
import { buildFailure, warningsIn } from '../compiler-words';
import { mended, unincluded } from './dialects';
import {
  MEMORY_BYTES,
  PREBUILT,
  TOO_LARGE,
  FLAGS,
  LINKING,
  STAND_INS,
  WITH_LINES,
  WITH_VALUES,
} from './flags';

const MOST_MENDS = 6;

/** What may come of the precompiled header, or of what C++20 added or took away. */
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

/** A module's table of lines counts from the start of its code section. */
function codeStart(bytes: Uint8Array): number {
  const CODE = 10;
  for (let at = 8; at < bytes.length;) {
    const section = bytes[at++];
    let size = 0;
    for (let shift = 0, isMore = true; isMore; shift += 7) {
      size |= (Number(bytes[at]) & 127) << shift;
      isMore = Number(bytes[at++]) > 127;
    }
    if (section === CODE) return at;
    at += size;
  }
  return 0;
}

interface Output {
  readonly made: Uint8Array<ArrayBuffer> | undefined;
  readonly said: string;
}

export interface Built {
  readonly module: WebAssembly.Module;
  readonly bytes: Uint8Array;
}

export interface BuiltProgram extends Built {
  readonly warnings: readonly ProgramRemark[];
  /** The same program with its table of lines and, if asked, a report of each load, store and comparison. It is built on first need. */
  readonly traced: (withValues: boolean) => Promise<Built | undefined>;
}

export class Compiler {
  private readonly given: Clang.Tree;

  /** `folder` holds Clang, the support files, and whatever has been prebuilt. */
  constructor(private readonly folder: string) {
    const read = (within: string, names: readonly string[]): Clang.Tree =>
      Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, within, name))]));
    const prebuilt = Object.keys(PREBUILT).filter((name) => existsSync(join(folder, name)));
    const support = read('support', readdirSync(join(folder, 'support')));
    this.given = { support: { ...support, ...STAND_INS }, ...read('', prebuilt) };
  }

  compile(args: readonly string[], files: Clang.Tree = {}): Promise<Output> {
    return this.run('clang++', [...FLAGS, ...args, '-o', 'made'], { ...this.given, ...files });
  }

  /** Builds the `units` among the files into a program. */
  async build(
    original: Readonly<Record<string, string>>,
    units: readonly string[],
  ): Promise<BuiltProgram | Failure> {
    const folders = new Set(
      Object.keys(original).map((path) => `-idiraftersrc/${path.replace(/[^/]*$/, '')}`),
    );
    const runtime = 'runtime.o' in this.given ? 'runtime.o' : 'support/runtime.cpp';
    const inputs = [
      '-iquote',
      'src',
      ...folders,
      '-xc++',
      ...units.map((unit) => `src/${unit}`),
      '-xnone',
      runtime,
    ];
    const bare = (standard: string): string[] => [`-std=${standard}`, '-include', 'lenient.h'];
    const header =
      'usual.pch' in this.given
        ? ['-include-pch', 'usual.pch', '-Xclang', '-fno-validate-pch']
        : ['-include', 'usual.h'];
    // The header would hide a missing #include, so a source that seems to lack one is built without it.
    const missing = units.flatMap((unit) => unincluded(original, unit));
    const ways = [
      ...(missing.length > 0 ? [] : [['-std=gnu++20', ...header]]),
      bare('gnu++20'),
      bare('gnu++17'),
    ];

    let files = original;
    let way: string[] = [];
    const attempt = (...flags: string[]): Promise<Output> =>
      this.compile([...way, ...flags, ...inputs, ...LINKING], { src: treeOf(files) });
    let output: Output = { made: undefined, said: '' };
    for (way of ways) {
      output = await attempt('-Wl,--strip-all');
      for (let tries = 0; !output.made && tries < MOST_MENDS; tries++) {
        const next = mended(files, output.said);
        if (!next) break;
        files = next;
        output = await attempt('-Wl,--strip-all');
      }
      if (output.made || !CLASH.test(/\berror: .*/.exec(output.said)?.[0] ?? '')) break;
    }

    const { made, said } = output;
    if (made) {
      const builds = new Map<boolean, Promise<Built | undefined>>();
      const traced = (withValues: boolean): Promise<Built | undefined> => {
        const building =
          builds.get(withValues) ??
          attempt(...WITH_LINES, ...(withValues ? WITH_VALUES : [])).then(
            async ({ made: bytes }) => bytes && { bytes, module: await WebAssembly.compile(bytes) },
          );
        builds.set(withValues, building);
        return building;
      };
      return { bytes: made, module: await WebAssembly.compile(made), warnings: warningsIn(said), traced };
    }

    if (said.includes(TOO_LARGE))
      return lacks(`more than ${MEMORY_BYTES >> 20} MiB of memory for its variables`);
    const lacking = LACKING.exec(said)?.slice(1).find(Boolean);
    return lacking
      ? lacks(lacking)
      : buildFailure(said, original, (source) =>
          missing
            .filter(({ name }) => source.includes(name))
            .map(({ name, header }) => `${name} is declared in <${header}>, which is not included.`)
            .join(' '),
        );
  }

  /** The student's own line at each of these places in a traced build, where it has one. */
  async linesAt({ bytes }: Built, offsets: readonly number[]): Promise<Map<number, SourceLine>> {
    const distinct = [...new Set(offsets)];
    const start = codeStart(bytes);
    const addresses = distinct.map((offset) => `0x${(offset - start).toString(16)}`);
    const { said } =
      distinct.length > 0
        ? await this.run('addr2line', ['-e', 'program', ...addresses], { program: bytes })
        : { said: '' };
    const answers = said.split('\n');
    return new Map(
      distinct.flatMap((offset, at) => {
        const [, file, line] = /^[./]*src\/(.+):([1-9]\d*)/.exec(answers[at] ?? '') ?? [];
        return file ? [[offset, { file, line: Number(line) }]] : [];
      }),
    );
  }

  private async run(tool: 'clang++' | 'addr2line', args: string[], files: Clang.Tree): Promise<Output> {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- It finds its 100 MB beside itself, so it is not bundled.
    const { commands }: typeof Clang = await import(
      /* @vite-ignore */ pathToFileURL(join(this.folder, 'clang/bundle.mjs')).href
    );
    await commands[tool](undefined, {}, { fetchProgress: () => undefined });
    let said = '';
    const hear = (bytes: Uint8Array | null): void => void (said += Buffer.from(bytes ?? []).toString());
    try {
      const made = (await commands[tool](args, files, { stdout: hear, stderr: hear, decodeASCII: false }))
        ?.made;
      return { made: made instanceof Uint8Array ? new Uint8Array(made) : undefined, said };
    } catch (error) {
      return { made: undefined, said: !said || error instanceof RangeError ? String(error) : said };
    }
  }
}

export const lacks = (what: string): Failure =>
  failure(
    `It needs ${what}, which the sandbox lacks.\nIt can be built with this computer’s own compiler, and run with your own rights.`,
    'needs-native',
  );
