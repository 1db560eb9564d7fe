/**
 * The whole of what the window and the main process may say to each other. The preload script, the handlers
 * and the window's bridge all take their types from here, so a mismatch does not compile.
 */

import * as v from 'valibot';
import type { Result } from '../basics/result';
import { EXERCISES } from '../grading/checks/exercises';
import type { CheckResult, Submission, Tested } from '../grading/checks/exercise';
import { digestSchema } from '../marking/book';
import type { Filled } from '../marking/fill-sheet';
import { changeSchema, type Change } from '../marking/journal';
import type { Work } from '../storage/class';
import type { SessionSoFar } from '../grading/conversation/run';
import { gameOf, GAMES, type Position } from '../games/table';
import type { Balance } from '../design/balance';
import type { CastBalance } from '../design/balance-cast';
import type { Odds, Opening } from '../odds/odds';
import type { MoveWorth } from '../design/move-worth';
import type { CurvePoint, Study, Trials } from '../design/study';
import { matchupOf, type Explanation } from '../games/any-game';
import type { Original } from '../files/save';
import { scenarioSchema } from '../files/scenario';
import { count, sideSchema, upTo } from '../basics/schemas';
import { lineupEntries } from '../storage/lineup';
import { actionSchema, RECORD_ID, rollsSchema, seedSchema } from '../storage/record';
import { heroSchema, runSeedSchema } from '../campaign/gauntlet/stored';
import { columnChoiceSchema, preferencesSchema } from '../storage/settings';
import type * as View from './views';
import type { Watch } from './watch';

const nothing = v.undefined();
const id = v.pipe(v.string(), v.regex(RECORD_ID));
const battle = v.strictObject({ id });
const file = count;
const book = v.pipe(v.string(), v.uuid());

const matchup = v.pipe(
  scenarioSchema,
  v.check((scenario) => gameOf(scenario).solver !== undefined, 'That game has no odds.'),
  v.transform((scenario) => matchupOf(scenario, null)),
);
const position = v.custom<Position>(() => true);

export const REQUESTS = {
  'app:start': nothing,
  'app:home': nothing,
  'app:prefer': preferencesSchema,
  'app:unsaved': v.boolean(),
  'app:close': nothing,
  /** Aborts the slow work that was sent with this number. */
  'app:abort': count,

  'file:choose': nothing,
  'file:read': v.strictObject({
    file,
    game: v.nullable(v.picklist(GAMES)),
    columns: v.optional(columnChoiceSchema),
  }),
  /**
   * Whether the file no longer holds `scenario`. With no scenario, whether its content has changed since the window was
   * given it.
   */
  'file:has-changed': v.strictObject({ file, scenario: v.nullable(scenarioSchema) }),
  /** Reads the file again, with the same choices, if it has changed. */
  'file:refresh': v.strictObject({ file }),
  'file:edit': v.strictObject({ file }),
  /**
   * A 'copy', or a 'plain' copy for a student's program, leaves out something that the file holds, and so may not
   * replace the file.
   */
  'file:save': v.strictObject({
    file: v.nullable(file),
    scenario: scenarioSchema,
    text: v.string(),
    how: v.picklist(['in-place', 'over-changes', 'as-new', 'copy', 'plain']),
  }),
  'file:keep-unsaved': v.nullable(v.strictObject({ file: v.nullable(file), work: v.string() })),

  'battle:start': v.strictObject({
    lineup: v.strictObject({ ...lineupEntries, file: v.nullable(file) }),
    seed: v.nullable(seedSchema),
    rolls: v.nullable(rollsSchema),
  }),
  'battle:resume': battle,
  'battle:branch': v.strictObject({ id, moves: count }),
  /** `moves` is how many the window has seen, so a stale move is refused. 'skip' plays on where there is no choice.
   * 'computer' has the computer move, and 'computer-unaided' the same with no odds. */
  'battle:move': v.strictObject({ id, moves: count, choice: actionSchema }),

  /** The window has shown hints in this battle. */
  'battle:hinted': battle,

  /** Gives the run, once its next fight has been made. */
  'gauntlet:view': nothing,
  /** Begins a run, with today's seed if none is given, and ends the run before it. */
  'gauntlet:begin': v.strictObject({ seed: v.nullable(runSeedSchema), hero: heroSchema }),
  'gauntlet:choose': v.strictObject({
    of: v.picklist(['foe', 'reward']),
    at: upTo(2),
    swap: v.optional(upTo(4)),
  }),
  'gauntlet:fight': nothing,
  /** Copies a run's summary. The number is the run's place among those that have ended. */
  'gauntlet:copy': count,

  'results:choose-folder': v.strictObject({ id: v.nullable(id) }),
  /** Shows a file that was saved: by its number, or by the short path that the window was told. */
  'results:show': v.union([file, v.string()]),

  'history:list': v.strictObject({ page: count }),
  'history:view': battle,
  'history:export': battle,
  'history:delete': battle,
  /** Notes a mistake as put right, if one is given, and lists all that are. */
  'history:practised': v.nullable(v.pipe(v.string(), v.maxLength(2000))),

  'grading:choose': v.picklist(['file', 'folder']),
  /** The program that was tested last, in this launch or an earlier one, if it is still there. */
  'grading:last': nothing,
  'grading:test': v.strictObject({
    program: count,
    game: v.picklist(EXERCISES),
    keys: v.nullable(v.pipe(v.array(v.pipe(v.string(), v.regex(/^\S{1,20}$/))), v.length(3))),
    isNative: v.optional(v.boolean()),
  }),
  'grading:read': v.strictObject({ program: count, game: v.picklist(EXERCISES) }),
  /** Runs sources in the sandbox from their start, with all that has been typed so far. */
  'grading:run': v.strictObject({
    sources: v.record(v.string(), v.string()),
    main: v.optional(v.string()),
    files: v.record(v.pipe(v.string(), v.maxLength(300)), v.string()),
    seed: count,
    lines: v.array(v.pipe(v.string(), v.maxLength(2000))),
  }),
  /** Keeps the compiler loaded, and reports each save of the source, until the request is aborted. */
  'grading:attend': nothing,
  'grading:save-report': nothing,

  'marking:classes': nothing,
  /** Whether a course site made this zip or folder. */
  'marking:is-download': count,
  /** Makes an empty class, named after a download, and reads that download. */
  'marking:begin': count,
  'marking:open': book,
  /**
   * Copies each student's work from a download, or from one file, into the class. The window then records whose it is.
   */
  'marking:read': v.strictObject({ book, program: count, isOne: v.boolean() }),
  /** Reads one hand-in that turns out to be a whole section's, as one student for each folder or file in it. */
  'marking:split': v.strictObject({ book, key: count }),
  /** Saves these changes, and any that could not be saved before. */
  'marking:record': v.strictObject({ book, changes: v.array(changeSchema) }),
  'marking:work': v.strictObject({ book, work: digestSchema, testKey: v.string() }),
  'marking:test': v.strictObject({ book, only: v.optional(count), isNative: v.boolean() }),
  'marking:save': v.strictObject({ book, what: v.picklist(['marks', 'feedback']) }),
  /** Asks for the site's sheet, and gives the titles of its columns that take points. */
  'marking:choose-sheet': nothing,
  /** Gives the change that takes the class's names from the sheet that was chosen. */
  'marking:roster': book,
  /** Shows how the sheet that was chosen would be filled in, and with `save` writes it so. */
  'marking:fill': v.strictObject({ book, column: count, replace: v.boolean(), save: v.boolean() }),
  'marking:delete': book,

  'odds:at': v.pipe(
    v.strictObject({ matchup, positions: v.array(position), isMap: v.optional(v.boolean()) }),
    v.check(({ matchup, positions }) => v.is(v.array(gameOf(matchup).rules.positions(matchup)), positions)),
  ),
  'odds:explain': v.pipe(
    v.strictObject({ matchup, position, chosen: actionSchema, best: actionSchema }),
    v.check(({ matchup, position }) => v.is(gameOf(matchup).rules.positions(matchup), position)),
  ),
  /** Solves many matchups on threads of their own, so that no other question waits. */
  'odds:table': v.strictObject({
    matchups: v.pipe(v.array(matchup), v.maxLength(300)),
    isQuick: v.boolean(),
  }),
  /** `places` are those of the fighters who take part. */
  'odds:balance-cast': v.pipe(
    v.strictObject({
      scenario: scenarioSchema,
      places: v.pipe(v.array(count), v.minLength(2), v.maxLength(20)),
    }),
    v.check(({ scenario, places }) => places.every((at) => gameOf(scenario).cast?.fighters(scenario)[at])),
  ),
  'odds:save-table': v.strictObject({ csv: v.string() }),
  'odds:study': v.strictObject({ matchup }),
  'odds:trials': v.strictObject({ matchup }),
  'odds:moves': v.strictObject({ matchup }),
  'odds:curve': v.strictObject({ matchup, side: sideSchema }),
  'odds:balance': v.strictObject({
    matchup,
    side: sideSchema,
    by: v.optional(v.string()),
    target: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  }),
  /** Has the solver keep its table until the request is aborted. */
  'odds:hold': nothing,
} as const;

/** Null means that the user cancelled a dialog, or that there is nothing to give. */
interface Replies {
  'app:start': View.Startup;
  'app:home': View.HomeView;
  'app:prefer': undefined;
  'app:unsaved': undefined;
  'app:close': undefined;
  'app:abort': undefined;

  'file:choose': View.Opened | null;
  'file:read': View.Opened;
  'file:has-changed': boolean;
  'file:refresh': View.Opened | null;
  'file:edit': Result<{ file: View.FileId; original: Original }>;
  'file:save': Result<View.SavedFile> | null;
  'file:keep-unsaved': undefined;

  'battle:start': Result<View.LiveView>;
  'battle:resume': Result<View.LiveView>;
  'battle:branch': Result<View.LiveView>;
  'battle:move': View.MoveReply;
  'battle:hinted': undefined;

  'gauntlet:view': Result<View.GauntletView>;
  'gauntlet:begin': Result<View.GauntletView>;
  'gauntlet:choose': Result<View.GauntletView>;
  'gauntlet:fight': Result<View.LiveView>;
  'gauntlet:copy': undefined;

  'results:choose-folder': { folder: string; save: View.SaveState | null } | null;
  'results:show': undefined;

  'history:list': { entries: View.HistoryEntry[]; total: number; pages: number };
  'history:view': Result<View.PackedBattle>;
  'history:export': Result<string> | null;
  'history:delete': Result<void>;
  'history:practised': string[];

  'grading:choose': View.ChosenProgram | null;
  'grading:last': View.ChosenProgram | null;
  'grading:test': Result<Submission>;
  'grading:read': View.ProgramTexts | null;
  'grading:run': Result<SessionSoFar>;
  'grading:attend': undefined;
  'grading:save-report': Result<string>;

  'marking:classes': View.ClassSummary[];
  'marking:is-download': boolean;
  'marking:begin': Result<View.BookView & View.Intake>;
  'marking:open': Result<View.BookView>;
  'marking:read': Result<View.Intake>;
  'marking:split': Result<View.Intake>;
  'marking:record': Result<void>;
  'marking:work': Result<{ work: Work; tested: Tested | undefined }>;
  'marking:test': Result<void>;
  'marking:save': Result<{ path: string; notice?: string | undefined }>;
  'marking:choose-sheet': Result<string[]> | null;
  'marking:roster': Result<Change>;
  'marking:fill': Result<Omit<Filled, 'text'> & { path?: string }>;
  'marking:delete': Result<void>;

  'odds:at': Result<Pick<Opening, 'exact' | 'margin'> & { odds: Odds[] }>;
  'odds:explain': Result<Explanation>;
  'odds:table': undefined;
  'odds:balance-cast': Result<CastBalance>;
  'odds:save-table': Result<string> | null;
  'odds:study': Result<Study>;
  'odds:trials': Result<Trials>;
  'odds:moves': Result<MoveWorth[]>;
  'odds:curve': Result<null>;
  'odds:balance': Result<Balance>;
  'odds:hold': undefined;
}

/** What slow work reports along the way. */
interface Reports {
  'grading:test': CheckResult;
  'marking:test': View.KeyedVerdict;
  'grading:attend': 'saved';
  /** The share of the solve that is done. */
  'odds:at': number;
  'odds:explain': number;
  'odds:trials': number;
  'odds:table': View.TableCell;
  /** How many matchups have been solved. */
  'odds:balance-cast': number;
  /** The odds, ahead of the rest of a study. */
  'odds:study': Opening;
  'odds:moves': MoveWorth;
  'odds:curve': CurvePoint;
  /** The value that is being tried. */
  'odds:balance': number;
}

/** The messages that the main process sends without being asked. */
export interface Notifications {
  opened: View.Opened;
  warning: string;
  command: View.Command;
  progress: { work: number; progress: unknown };
}

export type Channel = keyof typeof REQUESTS;
export type Request<C extends Channel> = v.InferOutput<(typeof REQUESTS)[C]>;
export type Reply<C extends Channel> = Replies[C];

export type Progress<C extends Channel> = C extends keyof Reports ? Reports[C] : never;

export type Handlers = {
  [C in Channel]: (request: Request<C>, watch: Required<Watch<Progress<C>>>) => Reply<C> | Promise<Reply<C>>;
};

/** What the preload script gives the window. */
export interface Bridge<File = object> {
  /** A request with a number is slow work: its progress carries that number, and 'app:abort' takes it. */
  ask: <C extends Channel>(
    channel: C,
    ...request: Request<C> extends undefined ? [undefined?, number?] : [Request<C>, number?]
  ) => Promise<Reply<C>>;
  on: <N extends keyof Notifications>(name: N, listener: (payload: Notifications[N]) => void) => void;
  /** Takes the dropped `File` itself: only the preload script can learn its path. */
  drop: (file: File, isProgram?: boolean) => Promise<View.Opened | null>;
}
