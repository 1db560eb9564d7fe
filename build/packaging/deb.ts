/** electron-builder's own deb target downloads its tools from GitHub. This needs only dpkg-deb. */

import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Installer } from 'electron-installer-debian';

/** Adds the `.riposte` file type, for which the library has no option. dpkg's triggers register it. */
class RiposteInstaller extends Installer {
  override async createPackage(): Promise<void> {
    const folder = join(this.stagingDir, 'usr/share/mime/packages');
    mkdirSync(folder, { recursive: true });
    cpSync('build/packaging/riposte-mime.xml', join(folder, 'riposte.xml'));
    await super.createPackage();
  }
}

export async function makeDeb(appFolder: string, electronVersion: string, target: string): Promise<void> {
  // The library reads this file to work out Electron's dependencies; electron-builder leaves it out.
  writeFileSync(join(appFolder, 'version'), electronVersion);
  const installer = new RiposteInstaller({
    src: appFolder,
    dest: 'dist',
    rename: () => target,
    logger: () => undefined,
    arch: process.arch === 'x64' ? 'amd64' : process.arch,
    bin: 'riposte',
    section: 'games',
    compression: 'gzip',
    productDescription:
      'Open a text file of fighters or monsters, fight the battle, and see the true odds of every move.',
    depends: ['libasound2t64 | libasound2', 'shared-mime-info'],
    desktopTemplate: 'build/packaging/riposte.desktop',
    icon: {
      '48x48': 'build/icons/48x48.png',
      '256x256': 'build/icons/256x256.png',
      scalable: 'build/icons/icon.svg',
    },
  });
  await installer.generateDefaults();
  installer.generateOptions();
  await installer.createStagingDir();
  await installer.createContents();
  await installer.createPackage();
  await installer.movePackage();
}
