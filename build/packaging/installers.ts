import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { devDependencies, version } from '../../package.json';
import { ensureSystemPackages, PACKAGES } from '../setup/debian';
import type { Runtime } from '../setup/electron';
import { FALLBACK } from '../setup/fallback-electron';
import { hasProgram, output, run, TaskError, tool } from '../setup/shell';
import { makeDeb } from './deb';
import { inspectApp } from './inspect';

function unpackedFolder(): string {
  const name = readdirSync('dist').find((each) => /-unpacked$|^mac(?:-\w+)?$/.test(each));
  if (!name) throw new TaskError('electron-builder left no app folder in dist.');
  return join('dist', name);
}

/** electron-builder would download its own 7-Zip from GitHub. */
function systemSevenZip(): NodeJS.ProcessEnv {
  ensureSystemPackages(PACKAGES.packaging);
  const path = output(['sh', '-c', 'command -v 7zz || command -v 7z'])?.trim();
  return path && existsSync(path) ? { ELECTRON_BUILDER_7ZIP_PATH: path } : {};
}

/** Builds this system's installers into dist. */
export async function makeInstallers({ isFallback }: Runtime): Promise<void> {
  const isLinux = process.platform === 'linux';
  const name = `riposte-${version}${isFallback ? '-test-build' : ''}-${process.arch}`;
  const electronVersion = isFallback ? FALLBACK.version : devDependencies.electron;

  const args = [
    '--config',
    'build/electron-builder.yml',
    '--publish',
    'never',
    `-c.artifactName=${name}.\${ext}`,
  ];
  if (isFallback) args.push(`-c.electronDist=${FALLBACK.folder}`, `-c.electronVersion=${electronVersion}`);
  // The AppImage tools come from GitHub, which is out of reach wherever the fallback is in use.
  if (isLinux) args.push('--linux', 'tar.gz', ...(isFallback ? [] : ['AppImage']));

  rmSync('dist', { recursive: true, force: true });
  run(tool('electron-builder', ...args), {
    env: { ...process.env, ...(isLinux && isFallback && systemSevenZip()) },
  });
  await inspectApp(unpackedFolder());
  if (isLinux && hasProgram('dpkg-deb'))
    await makeDeb(unpackedFolder(), electronVersion, join('dist', `${name}.deb`));

  const made = readdirSync('dist').filter((each) => each.startsWith(name));
  console.log(`Made in dist: ${made.join(', ')}`);
}
