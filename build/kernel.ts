/** Compiles the Arena solver's kernel, if it has changed, into a module that the engine can import anywhere. */

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../shared/games/arena/solver/exact');
const FLAGS = [
  ...[
    '-O2',
    '-Wall',
    '-Wextra',
    '-Werror',
    '-msimd128',
    '-fno-builtin',
    '-fno-vectorize',
    '-fno-unroll-loops',
  ],
  ...['-nostdlib', '-Wl,--no-entry,--import-memory,--strip-debug,-z,stack-size=16384'],
];

export async function buildKernel(): Promise<void> {
  const source = readFileSync(join(FOLDER, 'kernel.c'), 'utf8');
  const digest = createHash('sha256').update(source).update(FLAGS.join()).digest('hex');
  const heading = `// Made from kernel.c by build/kernel.ts. ${digest}\n`;
  const target = join(FOLDER, 'kernel.built.ts');
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(heading)) return;

  const { commands } = await import('@yowasp/clang');
  const options = { decodeASCII: false, fetchProgress: () => undefined };
  await commands.clang(undefined, {}, options);
  const made = await commands.clang([...FLAGS, 'kernel.c', '-o', 'kernel'], { 'kernel.c': source }, options);
  if (!(made?.kernel instanceof Uint8Array)) throw new Error('The kernel was not built.');
  writeFileSync(target, `${heading}export const KERNEL = new Uint8Array([${made.kernel.join()}]);\n`);
}
