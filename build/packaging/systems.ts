/** What packaging makes on each system, and where the parts of a built app lie. */

import { posix, win32 } from 'node:path';

/** electron-builder's arguments. The AppImage tools come from GitHub, which the fallback cannot reach. */
export function targetsFor(platform: NodeJS.Platform, isFallback: boolean): string[] {
  if (platform === 'win32') return ['--win', 'nsis'];
  if (platform === 'darwin') return ['--mac', 'dmg', '--x64', '--arm64'];
  return ['--linux', 'tar.gz', ...(isFallback ? [] : ['AppImage'])];
}

/** The unpacked apps among the names in dist. There is one for each chip that was built. */
export const appFoldersAmong = (names: readonly string[]): string[] =>
  names.filter((name) => /-unpacked$|^mac(?:-\w+)?$/.test(name));

export function partsOf(
  platform: NodeJS.Platform,
  folder: string,
): { executable: string; resources: string } {
  if (platform === 'win32')
    return { executable: win32.join(folder, 'Riposte.exe'), resources: win32.join(folder, 'resources') };
  if (platform === 'darwin') {
    const bundle = posix.join(folder, 'Riposte.app');
    return { executable: bundle, resources: posix.join(bundle, 'Contents/Resources') };
  }
  return { executable: posix.join(folder, 'riposte'), resources: posix.join(folder, 'resources') };
}
