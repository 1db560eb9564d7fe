import type { Channel, Handlers } from '#engine';
import type { History } from '../disk/history';
import type { SettingsFile } from '../disk/settings-file';
import type { Oracle } from '../solver/oracle';
import type { StartWorker } from '../solver/thread';
import type { ChosenFiles } from './chosen-files';
import type { Dialogs } from './dialogs';
import type { LiveBattle } from './live-battle';
import type { Messenger } from './messenger';
import type { MainWindow } from './window';

/** What the handlers work with. */
export interface Services {
  readonly settings: SettingsFile;
  readonly history: History;
  readonly files: ChosenFiles;
  readonly window: MainWindow;
  readonly dialogs: Dialogs;
  readonly messenger: Messenger;
  readonly oracle: Oracle;
  readonly startWorker: StartWorker;
  live: LiveBattle | null;
}

export type HandlersOf<Prefix extends string> = Pick<Handlers, Extract<Channel, `${Prefix}:${string}`>>;
