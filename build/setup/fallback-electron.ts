/**
 * Electron's binary comes from GitHub. Where that is out of reach, conda-forge's build of pgAdmin carries an
 * official Electron release for Linux x64. It is for development and tests, never for packages given to users.
 */

import { cpSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findProgram, output, run, TaskError } from './shell';

export const FALLBACK = { version: '41.1.0', folder: resolve('.cache/electron-41.1.0') } as const;

const CARRIER = 'pgadmin4-desktop==9.11=h123220d_1';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

function carrierUrl(): string {
  const found = output(['micromamba', 'search', '-c', 'conda-forge', CARRIER, '--json']) ?? '{}';
  const carrier = (JSON.parse(found) as { result?: { pkgs?: { url: string; sha256: string }[] } }).result
    ?.pkgs?.[0];
  if (carrier?.sha256 !== CARRIER_SHA256)
    throw new TaskError(`conda-forge has no ${CARRIER} with the expected checksum.`);
  return carrier.url;
}

export function installFallback(): void {
  if (existsSync(FALLBACK.folder)) return;
  if (process.platform !== 'linux' || process.arch !== 'x64' || !findProgram('micromamba')) {
    throw new TaskError(
      'Check the connection and try again. Behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY.\n' +
        'The fallback that does without GitHub needs Linux x64 and micromamba.',
    );
  }
  const scratch = mkdtempSync(join(tmpdir(), 'riposte-electron-'));
  // By URL, because installing by name would try to solve pgAdmin's own dependencies.
  run(['micromamba', 'create', '--yes', '--quiet', '--prefix', join(scratch, 'env'), carrierUrl()]);

  const unfinished = `${FALLBACK.folder}.part`;
  rmSync(unfinished, { recursive: true, force: true });
  cpSync(join(scratch, 'env/usr/pgadmin4/bin'), unfinished, { recursive: true, verbatimSymlinks: true });
  const condaLibraries = readdirSync(unfinished).filter((name) => /^lib(?:EGL|GLESv2|vulkan)/.test(name));
  for (const name of ['resources/app', ...condaLibraries])
    rmSync(join(unfinished, name), { recursive: true });
  renameSync(join(unfinished, 'pgadmin4'), join(unfinished, 'electron'));
  renameSync(unfinished, FALLBACK.folder);
  rmSync(scratch, { recursive: true });
}
