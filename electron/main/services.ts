import { join } from 'node:path';
import { PROGRESS, UNSAVED, type Channel, type Handlers } from '#engine';
import { History } from '../disk/history';
import { removeLeftovers } from '../disk/replace-file';
import type { SettingsFile } from '../disk/settings-file';
import { StoredFile } from '../disk/stored-file';
import type { SandboxPaths } from '../sandbox/sandbox';
import { Oracle } from '../solver/oracle';
import type { SolverPool } from '../solver/pool';
import { ChosenFiles } from './chosen-files';
import type { Desktop } from './desktop';
import { Dialogs } from './dialogs';
import { Lab } from './lab';
import type { LiveBattle } from './live-battle';
import type { Messenger } from './messenger';
import { Places } from './places';

interface Host {
  readonly desktop: Desktop;
  readonly settings: SettingsFile;
  readonly messenger: Messenger;
  readonly pool: SolverPool;
  readonly sandbox: SandboxPaths;
}

/** What the handlers work with. */
export interface Services extends Host {
  readonly places: Places;
  readonly history: History;
  readonly unsaved: StoredFile<typeof UNSAVED.initial>;
  readonly progress: StoredFile<typeof PROGRESS.initial>;
  readonly files: ChosenFiles;
  readonly dialogs: Dialogs;
  readonly oracle: Oracle;
  readonly lab: Lab;
  live: LiveBattle | null;
}

export function createServices(host: Host): Services {
  const { desktop, settings, messenger, pool } = host;
  const stored = (name: string): string => join(desktop.folder('userData'), name);
  for (const folder of ['.', 'battles']) removeLeftovers(stored(folder));
  return {
    ...host,
    places: new Places(desktop, settings),
    history: new History(stored('battles')),
    unsaved: new StoredFile(stored('unsaved.json'), UNSAVED, messenger.warn),
    progress: new StoredFile(stored('ladder.json'), PROGRESS, messenger.warn),
    files: new ChosenFiles(),
    dialogs: new Dialogs(desktop, settings),
    oracle: new Oracle(pool),
    lab: new Lab(host.sandbox, messenger),
    live: null,
  };
}

export type HandlersOf<Prefix extends string> = Pick<Handlers, Extract<Channel, `${Prefix}:${string}`>>;
