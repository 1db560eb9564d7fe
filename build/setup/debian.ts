import { findProgram, isRoot, output, run, TaskError } from './shell';

export const PACKAGES = {
  electron: ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'],
  tests: ['xvfb', 'xauth', 'xdotool', 'openbox'],
  compiler: ['g++'],
  packaging: ['7zip'],
} as const;

// Newer Debian and Ubuntu releases add "t64" to the names of some libraries.
const namesOf = (name: string): string[] => [`${name}t64`, name];

const isInstalled = (name: string): boolean =>
  namesOf(name).some((each) =>
    output(['dpkg-query', '--show', '--showformat=${db:Status-Status}', each])?.startsWith('installed'),
  );

const availableName = (name: string): string =>
  namesOf(name).find((each) => output(['apt-cache', 'show', each])) ?? name;

/** On Debian and its kin, installs what is missing if it may, and otherwise says how. Elsewhere it does nothing. */
export function ensureSystemPackages(names: readonly string[]): void {
  if (process.platform !== 'linux' || !findProgram('apt-get')) return;
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;

  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get install ${missing.map(availableName).join(' ')}`;
    throw new TaskError(`Some system packages are missing. Install them, then try again:\n\n  ${command}\n`);
  }
  console.log(`Installing system packages: ${missing.join(' ')}`);
  run(['apt-get', 'update', '-qq']);
  run(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing.map(availableName)], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
