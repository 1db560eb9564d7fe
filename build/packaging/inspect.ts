/** Reads the built app back, so that a wrong package fails the build instead of reaching a user. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options as Fuse, getCurrentFuseWire } from '@electron/fuses';
import { TaskError } from '../setup/shell';
import { partsOf } from './systems';

const RELEASE_FUSES = new Map([
  [Fuse.RunAsNode, false],
  [Fuse.EnableCookieEncryption, false],
  [Fuse.EnableNodeOptionsEnvironmentVariable, false],
  [Fuse.EnableNodeCliInspectArguments, false],
  [Fuse.EnableEmbeddedAsarIntegrityValidation, true],
  [Fuse.OnlyLoadAppFromAsar, true],
  [Fuse.GrantFileProtocolExtraPrivileges, false],
]);

const BUILT_FILE =
  /^\/(?:package\.json|out(?:\/(?:main|preload|renderer)(?:\/(?:assets|chunks))?(?:\/[\w.-]+\.(?:c?js|html|css|woff2|svg|png))?)?)$/;

export async function inspectApp(appFolder: string): Promise<void> {
  const { executable, resources } = partsOf(process.platform, appFolder);

  for (const licence of ['LICENSE', 'THIRD-PARTY-NOTICES.txt']) {
    if (!existsSync(join(resources, licence))) throw new TaskError(`The app's resources lack ${licence}.`);
  }

  const wire = await getCurrentFuseWire(executable);
  for (const [fuse, wanted] of RELEASE_FUSES) {
    // The wire holds the characters "0" and "1".
    const isOn = String.fromCharCode(wire[fuse] ?? 0) === '1';
    if (isOn !== wanted) throw new TaskError(`The ${Fuse[fuse]} fuse should be ${wanted ? 'on' : 'off'}.`);
  }

  const entries = listPackage(join(resources, 'app.asar'), { isPack: false });
  const strays = entries.filter((entry) => !BUILT_FILE.test(entry.replaceAll('\\', '/')));
  if (strays.length > 0)
    throw new TaskError(`The archive holds more than the built app: ${strays.join(', ')}`);
  console.log(`Read back ${RELEASE_FUSES.size} release fuses and ${entries.length} archive entries.`);
}
