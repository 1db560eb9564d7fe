// Every npm script starts here. This file needs no package, so that a fresh clone can install its own.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const installed = join(root, 'node_modules/.package-lock.json');

if (
  !existsSync(installed) ||
  statSync(installed).mtimeMs + 5000 < statSync(join(root, 'package-lock.json')).mtimeMs
) {
  console.log('Installing npm packages…');
  const { status } = spawnSync('npm ci --include=dev --no-audit --loglevel=error', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
}

process.chdir(root);
const { tsImport } = await import('tsx/esm/api');
// The tasks import the engine, which imports its kernel.
await tsImport('./make-kernel.ts', import.meta.url);
await tsImport('./tasks.ts', import.meta.url);
