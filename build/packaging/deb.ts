/** electron-builder's own deb target downloads its tools from GitHub. This needs only dpkg-deb. */

import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { author, description, version } from '../../package.json';
import { output, run } from '../setup/shell';

/** Where each file goes, under /usr/share. dpkg's triggers register the menu entry and the file type. */
const SHARED_FILES = {
  'applications/riposte.desktop': 'build/packaging/riposte.desktop',
  'mime/packages/riposte.xml': 'build/packaging/riposte-mime.xml',
  'icons/hicolor/48x48/apps/riposte.png': 'build/icons/48x48.png',
  'icons/hicolor/256x256/apps/riposte.png': 'build/icons/256x256.png',
  'icons/hicolor/scalable/apps/riposte.svg': 'build/icons/icon.svg',
  'doc/riposte/copyright': 'LICENSE',
};

const control = (kibibytes: number): string => `Package: riposte
Version: ${version}
Architecture: ${process.arch === 'x64' ? 'amd64' : process.arch}
Maintainer: ${author}
Section: games
Priority: optional
Installed-Size: ${kibibytes}
Depends: libgtk-3-0t64 | libgtk-3-0, libasound2t64 | libasound2, libnss3, libgbm1, shared-mime-info, xdg-utils
Description: ${description}
 Open a text file of fighters or monsters, fight the battle, and see the true
 odds of every move.
`;

export function makeDeb(appFolder: string, target: string): void {
  const root = mkdtempSync(join(tmpdir(), 'riposte-deb-'));
  try {
    cpSync(appFolder, join(root, 'usr/lib/riposte'), { recursive: true });
    for (const [to, from] of Object.entries(SHARED_FILES)) cpSync(from, join(root, 'usr/share', to));
    for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(root, folder));
    symlinkSync('../lib/riposte/riposte', join(root, 'usr/bin/riposte'));
    writeFileSync(join(root, 'DEBIAN/control'), control(parseInt(output(['du', '-sk', root]) ?? '0')));

    run(['chmod', '-R', 'u=rwX,go=rX', root]);
    // Where user namespaces are restricted, as on Ubuntu 24.04, the sandbox needs its helper to be setuid.
    chmodSync(join(root, 'usr/lib/riposte/chrome-sandbox'), 0o4755);
    run(['dpkg-deb', '--root-owner-group', '-Zgzip', '--build', root, target]);
  } finally {
    rmSync(root, { recursive: true });
  }
}
