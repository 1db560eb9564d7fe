import { join } from 'node:path';
import { GAUNTLET, PROGRESS } from '#engine/campaign';
import type { Channel, Handlers } from '#engine/contract';
import { PRACTICE, UNSAVED } from '#engine/storage';
import { Classes } from '../disk/classes';
import { History } from '../disk/history';
import { removeLeftovers } from '../disk/replace-file';
import type { SettingsFile } from '../disk/settings-file';
import { StoredFile } from '../disk/stored-file';
import type { SandboxPaths } from '../grading/sandbox/sandbox';
import { TableThreads } from '../solver/table';
import { SolverThread } from '../solver/thread';
import { ChosenFiles } from './files/chosen-files';
import type { Desktop } from './shell/desktop';
import { Dialogs } from './shell/dialogs';
import { Grader } from './grading/grader';
import type { LiveBattle } from './battle/live-battle';
import type { Messenger } from './shell/messenger';
import { Places } from './battle/places';
import { GauntletKeeper } from './campaign/gauntlet-keeper';
import { SlowWork } from './shell/slow-work';

interface Host {
  readonly desktop: Desktop;
  readonly settings: SettingsFile;
  readonly messenger: Messenger;
  readonly solverScript: string;
  readonly sandbox: SandboxPaths;
}

/** What the handlers work with. */
export interface Services extends Host {
  readonly places: Places;
  readonly history: History;
  readonly classes: Classes;
  readonly unsaved: StoredFile<typeof UNSAVED.initial>;
  readonly progress: StoredFile<typeof PROGRESS.initial>;
  readonly practice: StoredFile<typeof PRACTICE.initial>;
  readonly gauntlet: GauntletKeeper;
  readonly files: ChosenFiles;
  readonly dialogs: Dialogs;
  readonly slowWork: SlowWork;
  /** The thread that solves for the screen that is shown. */
  readonly solver: SolverThread;
  /**
   * The threads for background solves, which must not hold up the screen: a cast's table, and the Gauntlet's next
   * fight.
   */
  readonly tableThreads: TableThreads;
  readonly grader: Grader;
  live: LiveBattle | null;
}

export function createServices(host: Host): Services {
  const { desktop, settings, messenger, solverScript } = host;
  const tableThreads = new TableThreads(solverScript);
  const stored = (name: string): string => join(desktop.folder('userData'), name);
  for (const folder of ['.', 'battles']) removeLeftovers(stored(folder));
  return {
    ...host,
    places: new Places(desktop, settings),
    history: new History(stored('battles')),
    classes: new Classes(stored('classes')),
    unsaved: new StoredFile(stored('unsaved.json'), UNSAVED, messenger.warn),
    progress: new StoredFile(stored('ladder.json'), PROGRESS, messenger.warn),
    practice: new StoredFile(stored('practice.json'), PRACTICE, messenger.warn),
    gauntlet: new GauntletKeeper(
      new StoredFile(stored('gauntlet.json'), GAUNTLET, messenger.warn),
      tableThreads.first,
      new SolverThread(solverScript),
    ),
    files: new ChosenFiles(),
    dialogs: new Dialogs(desktop, settings),
    slowWork: new SlowWork(messenger),
    solver: new SolverThread(solverScript),
    tableThreads,
    grader: new Grader(host.sandbox),
    live: null,
  };
}

export type HandlersOf<Prefix extends string> = Pick<Handlers, Extract<Channel, `${Prefix}:${string}`>>;
