/** What the main process tells the window. All of it is plain data. */

import type { Player } from '../odds/computer';
import type { Odds } from '../odds/solution';
import type { CurvePoint, Study } from '../odds/study';
import type { Attempt } from '../attempt';
import type { Reading } from '../reading/read';
import type { Battle } from '../rules/battle';
import type { Outcome, Turn } from '../rules/turn';
import type { Game, Pair, Scenario } from '../scenario/scenario';
import type { Preferences } from '../storage/settings';

/** Stands for a file that the user chose or dropped. The window holds these, and never names a path. */
export type FileId = number;

export interface OpenedFile {
  readonly kind: 'file';
  readonly file: FileId;
  readonly name: string;
  readonly reading: Reading;
}

/** A scenario file, or a `.riposte` file whose battle is now in History. */
export type Opened = OpenedFile | { readonly kind: 'battle'; readonly battle: Attempt<BattleView> };

export interface Lineup {
  readonly title: string;
  readonly scenario: Scenario;
  readonly monster: number | null;
  readonly players: Pair<Player>;
  readonly file: FileId | null;
}

export interface BattleView extends Battle {
  readonly id: string;
  readonly lineup: Lineup;
}

export interface SaveState {
  /** The results file, as a short path for people to read. */
  readonly path: string;
  /** Why the results file is not current, if it is not. */
  readonly failure: string | null;
  /** Why History is not current, if it is not. */
  readonly recordFailure: string | null;
}

export interface LiveView extends BattleView {
  readonly save: SaveState;
}

export type MoveReply =
  /** `odds` are those of the new position, if the solver has them: the screen then changes once, not twice. */
  | {
      readonly ok: true;
      readonly turns: readonly Turn[];
      readonly odds: Odds | null;
      readonly save: SaveState;
    }
  /** 'stale': the battle has moved on since the request. 'dice': the list of rolls has none that fits. */
  | { readonly ok: false; readonly cause: 'stale' | 'dice' | 'rules'; readonly reason: string };

export interface BattleSummary {
  readonly game: Game;
  readonly names: Pair<string>;
  readonly players: Pair<Player>;
  readonly outcome: Outcome | null;
  readonly moves: number;
  readonly startedAt: string;
}

export interface HistoryEntry {
  readonly id: string;
  readonly summary: Attempt<BattleSummary>;
}

export interface HomeView {
  readonly recentFiles: readonly { readonly file: FileId; readonly name: string; readonly folder: string }[];
  /** The latest battle that is not over. */
  readonly unfinished: (BattleSummary & { readonly id: string }) | null;
}

export interface Startup {
  readonly preferences: Preferences;
  readonly resultsFolder: string;
  readonly home: HomeView;
  readonly version: string;
}

export interface SavedFile {
  readonly file: FileId;
  readonly name: string;
}

export type StudyNews =
  | { readonly kind: 'study'; readonly study: Attempt<Study> }
  | { readonly kind: 'point'; readonly point: CurvePoint };

/** What the native menu, or the window's close button, asks of the window. */
export type Command =
  | 'open'
  | 'new'
  | 'save'
  | 'save-as'
  | 'save-results'
  | 'home'
  | 'editor'
  | 'history'
  | 'settings'
  | 'help'
  | 'about'
  | 'close';
