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
import { Compiler, PREBUILT } from '../electron/sandbox/compiler';

const FOLDER = resolve('out/toolchain');
const CLANG = 'node_modules/@yowasp/clang/gen';
const SUPPORT = 'electron/sandbox/support';

const sources = ['electron/sandbox/compiler.ts', ...readdirSync(SUPPORT).map((name) => join(SUPPORT, name))];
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
  // An installed app has no package.json there to say that it is a module.
  renameSync(join(FOLDER, 'clang/bundle.js'), join(FOLDER, 'clang/bundle.mjs'));
  writeFileSync(stampPath, stamp);
}

// Installing from a git URL runs only `prepare`, and from another folder than this.
const isForAnother = !`${process.env.INIT_CWD ?? process.cwd()}${sep}`.startsWith(process.cwd() + sep);
if (process.argv.includes('--whole') || isForAnother)
  for (const [name, args] of Object.entries(PREBUILT).filter(([each]) => !existsSync(join(FOLDER, each)))) {
    console.error(`Building ${name} for the sandbox…`);
    const built = await new Compiler(FOLDER).run(args);
    if (!built.ok) throw new Error(built.reason);
    const part = join(FOLDER, `${name}.${process.pid}`);
    writeFileSync(part, built.value);
    renameSync(part, join(FOLDER, name));
  }
