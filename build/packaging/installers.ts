import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { ensureSystemPackages, PACKAGES } from '../setup/debian';
import type { Runtime } from '../setup/electron';
import { FALLBACK } from '../setup/fallback-electron';
import { findProgram, run, TaskError, tool } from '../setup/shell';
import { makeDeb } from './deb';
import { inspectApp } from './inspect';
import { appFoldersAmong, targetsFor } from './systems';

/** electron-builder would download its own 7-Zip from GitHub. */
function systemSevenZip(): NodeJS.ProcessEnv {
  ensureSystemPackages(PACKAGES.packaging);
  return { ELECTRON_BUILDER_7ZIP_PATH: findProgram('7zz') ?? findProgram('7z') };
}

/** Builds this system's installers into dist. */
export async function makeInstallers({ isFallback }: Runtime): Promise<void> {
  const name = `riposte-${version}${isFallback ? '-test-build' : ''}`;
  const args = [
    ...['--config', 'build/electron-builder.yml', '--publish', 'never'],
    `-c.artifactName=${name}-\${os}-\${arch}.\${ext}`,
    ...(isFallback ? [`-c.electronDist=${FALLBACK.folder}`, `-c.electronVersion=${FALLBACK.version}`] : []),
    ...targetsFor(process.platform, isFallback),
  ];

  rmSync('dist', { recursive: true, force: true });
  run(tool('electron-builder', ...args), { env: { ...process.env, ...(isFallback && systemSevenZip()) } });

  const apps = appFoldersAmong(readdirSync('dist')).map((folder) => join('dist', folder));
  if (apps.length === 0) throw new TaskError('electron-builder left no app folder in dist.');
  for (const app of apps) {
    await inspectApp(app);
    if (process.platform === 'linux' && findProgram('dpkg-deb'))
      makeDeb(app, join('dist', `${name}-linux-${process.arch}.deb`));
  }

  const made = readdirSync('dist').filter((each) => each.startsWith(name));
  console.log(`Made in dist: ${made.join(', ')}`);
}
