import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { devDependencies } from '../../package.json';
import { ensureSystemPackages, PACKAGES } from './debian';
import { FALLBACK, installFallback } from './fallback-electron';
import { complaintOf } from './shell';

export interface Runtime {
  readonly executable: string;
  readonly isFallback: boolean;
}

const OFFICIAL = resolve('node_modules/electron');

function officialExecutable(): string | undefined {
  const pointer = join(OFFICIAL, 'path.txt');
  const executable = existsSync(pointer) ? join(OFFICIAL, 'dist', readFileSync(pointer, 'utf8')) : undefined;
  return executable && existsSync(executable) ? executable : undefined;
}

/** Finds or fetches an Electron that can run here, and says which one it is. */
export function ensureElectron(): Runtime {
  ensureSystemPackages(PACKAGES.electron);
  if (!officialExecutable()) {
    console.log('Fetching Electron…');
    const complaint = complaintOf([process.execPath, join(OFFICIAL, 'install.js')]);
    if (complaint) console.error(`Electron could not be downloaded from GitHub:\n${complaint}`);
  }
  const official = officialExecutable();
  if (official) {
    console.log(`Using the official Electron ${devDependencies.electron}.`);
    return { executable: official, isFallback: false };
  }
  installFallback();
  console.log(`Using the fallback, Electron ${FALLBACK.version} from conda-forge.`);
  return { executable: join(FALLBACK.folder, 'electron'), isFallback: true };
}
