/** Lays out the sandbox's compiler in out/toolchain. With --whole, also what takes half a minute to build. */

import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { devDependencies } from '../package.json';
import { Compiler } from '../electron/grading/sandbox/compiler';
import { MEMORY_BYTES, PREBUILT, TOO_LARGE } from '../electron/grading/sandbox/flags';

const FOLDER = resolve('out/toolchain');
const CLANG = 'node_modules/@yowasp/clang/gen';
const SUPPORT = 'electron/grading/sandbox/support';

/**
 * The package copies a whole file at each write, and an object file spells out every byte of an array, so a large
 * array took minutes. This gives a file room to grow, and ends a build whose output no run could hold.
 */
function withBoundedWrites(bundle: string): string {
  const copying =
    /const newData = new Uint8Array\(Math\.max\(this\.file\.data\.length, offset \+ contents\.length\)\);\s+newData\.set\(this\.file\.data\);/;
  if (!copying.test(bundle)) throw new Error('The compiler’s package has changed how it writes a file.');
  return bundle.replace(
    copying,
    `const old = this.file.data;
    const size = Math.max(old.length, offset + contents.length);
    if (size > ${MEMORY_BYTES}) throw new RangeError(${JSON.stringify(TOO_LARGE)});
    if (this.file.room?.buffer !== old.buffer || this.file.room.length < size)
      (this.file.room = new Uint8Array(2 * size)).set(old);
    const newData = this.file.room.subarray(0, size);`,
  );
}

const sources = [
  'build/toolchain.ts',
  'electron/grading/sandbox/flags.ts',
  ...readdirSync(SUPPORT).map((name) => join(SUPPORT, name)),
];
const stamp = sources
  .reduce(
    (hash, path) => hash.update(readFileSync(path)),
    createHash('sha256').update(devDependencies['@yowasp/clang']),
  )
  .digest('hex');
const stampPath = join(FOLDER, 'stamp');

if (!existsSync(stampPath) || readFileSync(stampPath, 'utf8') !== stamp) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  cpSync(SUPPORT, join(FOLDER, 'support'), { recursive: true });
  cpSync(CLANG, join(FOLDER, 'clang'), { recursive: true });
  rmSync(join(FOLDER, 'clang/bundle.js'));
  // An installed app has no package.json there to say that it is a module.
  writeFileSync(
    join(FOLDER, 'clang/bundle.mjs'),
    withBoundedWrites(readFileSync(join(CLANG, 'bundle.js'), 'utf8')),
  );
  writeFileSync(stampPath, stamp);
}

// Installing from a git URL runs only `prepare`, and from another folder than this.
const isForAnother = !`${process.env.INIT_CWD ?? process.cwd()}${sep}`.startsWith(process.cwd() + sep);
if (process.argv.includes('--whole') || isForAnother)
  for (const [name, args] of Object.entries(PREBUILT).filter(([each]) => !existsSync(join(FOLDER, each)))) {
    console.error(`Building ${name} for the sandbox…`);
    const { made, said } = await new Compiler(FOLDER).compile(args);
    if (!made) throw new Error(said);
    const part = join(FOLDER, `${name}.${process.pid}`);
    writeFileSync(part, made);
    renameSync(part, join(FOLDER, name));
  }
