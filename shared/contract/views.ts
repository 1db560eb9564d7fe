/** What the main process tells the window. All of it is plain data. */

import type { Tested } from '../grading/checks/exercise';
import type { Scheme } from '../marking/book';
import type { LeftOut } from '../marking/download';
import type { HandIn } from '../marking/roster';
import type { Result } from '../basics/result';
import type { Pair, Player } from '../basics/sides';
import type { Battle, Scenario, Turn } from '../games/table';
import type { Standing } from '../campaign/gauntlet/run';
import type { Odds, Opening } from '../odds/odds';
import type { Reading, Refused } from '../files/read';
import type { Lineup } from '../storage/lineup';
import type { LadderProgress } from '../campaign/ladder/progress';
import type { BattleSummary } from '../storage/record';
import type { Daily } from '../campaign/gauntlet/summary';
import type { GauntletRun, RunSummary } from '../campaign/gauntlet/stored';
import type { Preferences } from '../storage/settings';

/** Stands for a file that the user chose or dropped. The window holds these, and never names a path. */
export type FileId = number;

/** A scenario ready to be set up, and where it came from. */
export interface Offer extends Partial<Pick<Reading, 'notices' | 'pitfalls' | 'columns'>> {
  readonly title: string;
  readonly scenario: Scenario;
  readonly file: FileId | null;
  /** A sample suggests who plays; anything else gets the user's last choice. */
  readonly players?: Pair<Player>;
  /** Which two of a cast to offer first. */
  readonly places?: Pair<number>;
}

export interface RefusedFile extends Pick<Refused, 'problems' | 'notices' | 'text' | 'columns'> {
  readonly file: FileId;
  readonly name: string;
  readonly canRepair: boolean;
}

/** A program to test, or a folder of them. The window knows it by `id` alone, so that no other file can be run. */
export interface ChosenProgram {
  readonly id: number;
  readonly name: string;
  readonly isFolder: boolean;
  /** The program is an executable, so it cannot be run in the sandbox. */
  readonly isBuilt: boolean;
}

/** A program's sources by path, and the input file that lies beside them. */
export interface ProgramTexts {
  readonly sources: Readonly<Record<string, string>>;
  readonly ownInput: string | null;
}

export interface ClassSummary {
  readonly id: string;
  readonly about: Result<
    Pick<Scheme, 'title' | 'game'> & { readonly students: number; readonly done: number }
  >;
}

/** A test's results under its `testKeyOf`, cut down to what the class's table shows. */
export type KeyedVerdict = readonly [testKey: string, tested: Tested];

export interface BookView {
  readonly id: string;
  /** The list of changes, as JSON: the bridge is slow to carry many small objects. */
  readonly journal: string;
  readonly verdicts: readonly KeyedVerdict[];
  readonly saved: Result<void>;
  /** A sentence for each part of the stored class that was damaged or missing. */
  readonly notices: readonly string[];
}

/** What was read from a download. */
export interface Intake {
  readonly handIns: readonly HandIn[];
  readonly leftOut: readonly LeftOut[];
}

export type Opened =
  | { readonly kind: 'scenario'; readonly offer: Offer }
  | { readonly kind: 'refused'; readonly refused: RefusedFile }
  | { readonly kind: 'program'; readonly program: ChosenProgram }
  /** A `.riposte` file, whose battle is now in History. */
  | { readonly kind: 'battle'; readonly id: Result<string> };

/** A battle crosses to the window as the text of its record, because the bridge is slow to copy many small objects. */
export interface PackedBattle {
  readonly id: string;
  readonly file: FileId | null;
  readonly record: string;
}

export interface BattleView extends Battle {
  readonly id: string;
  readonly lineup: Lineup;
  readonly isRetry?: boolean;
  readonly isHinted?: boolean;
}

/** The chances of the rewards on offer are left out until one has been chosen. */
export interface GauntletView {
  readonly run: GauntletRun | null;
  /** Every run that has ended, the oldest first. */
  readonly ended: readonly RunSummary[];
  /** Today's seed. */
  readonly today: string;
}

export interface SaveState {
  /** The results file, as a short path for people to read. It is empty while the battle has none. */
  readonly path: string;
  /** Whether the results file was written, and whether the record in History was. */
  readonly results: Result<void>;
  readonly record: Result<void>;
}

export interface LiveView extends PackedBattle {
  readonly save: SaveState;
}

/** `odds` are those of the new position, if the solver has them: the screen then changes once, not twice. */
export type MoveReply = Result<{
  readonly turns: readonly Turn[];
  readonly odds: Odds | null;
  readonly save: SaveState;
}>;

export interface HistoryEntry {
  readonly id: string;
  readonly summary: Result<BattleSummary>;
}

export interface HomeView {
  readonly recentFiles: readonly { readonly file: FileId; readonly name: string; readonly folder: string }[];
  readonly progress?: LadderProgress;
  /** Today's Gauntlet, and how a run that is under way stands. */
  readonly gauntlet?: Daily & { readonly running: Standing | null };
  /** The latest battle that is not over. */
  readonly unfinished: (BattleSummary & { readonly id: string }) | null;
}

export interface Startup {
  readonly preferences: Preferences;
  readonly resultsFolder: string;
  readonly home: HomeView;
  readonly version: string;
  /** What the editor had not saved when the app last stopped. */
  readonly unsaved: { readonly file: FileId | null; readonly work: string } | null;
}

export interface SavedFile {
  readonly file: FileId;
  readonly name: string;
}

/** One matchup of a table, by its place in the list. */
export interface TableCell {
  readonly at: number;
  readonly odds: Result<Opening>;
}

/** What the native menu, or the window's close button, asks of the window. */
export type Command =
  | 'open'
  | 'new'
  | 'save'
  | 'save-as'
  | 'save-results'
  | 'undo'
  | 'redo'
  | 'back'
  | 'home'
  | 'editor'
  | 'history'
  | 'grading'
  | 'settings'
  | 'help'
  | 'about'
  | 'close';
