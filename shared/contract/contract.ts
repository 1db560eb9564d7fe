/**
 * The whole of what the window and the main process may say to each other. The preload script, the handlers
 * and the window's bridge all take their types from here, so a mismatch does not compile.
 */

import * as v from 'valibot';
import type { Attempt } from '../attempt';
import type { Submission } from '../exercise/marks';
import { gameOf, GAMES, type Position } from '../games';
import type { Balance } from '../odds/balance';
import type { Odds } from '../odds/odds';
import type { Study, Trials } from '../odds/study';
import { matchupOf, type Explanation } from '../scenario/any-game';
import type { Original } from '../scenario/save';
import { scenarioSchema } from '../scenario/scenario';
import { count, sideSchema, upTo } from '../schemas';
import { lineupEntries } from '../storage/lineup';
import { actionSchema, RECORD_ID, rollsSchema, seedSchema } from '../storage/record';
import { runSeedSchema } from '../storage/run';
import { columnChoiceSchema, preferencesSchema } from '../storage/settings';
import type * as View from './views';

const nothing = v.undefined();
const id = v.pipe(v.string(), v.regex(RECORD_ID));
const battle = v.strictObject({ id });
const file = count;

const matchup = v.pipe(
  scenarioSchema,
  v.check((scenario) => gameOf(scenario).solver !== undefined, 'That game has no odds.'),
  v.transform((scenario) => matchupOf(scenario, null)),
);
const position = v.custom<Position>(() => true);

/** Every question to the solver names its matchup, and a ticket that the news about it will carry. */
const question = { ticket: count, matchup };

export const REQUESTS = {
  'app:start': nothing,
  'app:home': nothing,
  'app:prefer': preferencesSchema,
  'app:unsaved': v.boolean(),
  'app:close': nothing,

  'file:choose': nothing,
  'file:read': v.strictObject({
    file,
    game: v.nullable(v.picklist(GAMES)),
    columns: v.optional(columnChoiceSchema),
  }),
  /** With a scenario, whether the file still holds it. With none, whether it is as the window was given it. */
  'file:has-changed': v.strictObject({ file, scenario: v.nullable(scenarioSchema) }),
  /** Reads it again as it was read before, if it has changed since. */
  'file:refresh': v.strictObject({ file }),
  'file:edit': v.strictObject({ file }),
  /** A 'copy', and a 'plain' one for a student's program, leaves out something that the file holds, and so may not replace it. */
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
  /** `moves` is how many the window has seen, so a stale move is refused. 'skip' plays on where there is no choice. */
  'battle:move': v.strictObject({ id, moves: count, choice: actionSchema }),

  /** The window has shown hints in this battle. */
  'battle:hinted': battle,

  /** Gives the run, once its next fight has been made. */
  'gauntlet:view': nothing,
  /** With no seed, today's. It takes the place of any run before it. */
  'gauntlet:begin': v.nullable(runSeedSchema),
  'gauntlet:choose': upTo(2),
  'gauntlet:fight': nothing,
  'gauntlet:copy': nothing,

  'results:choose-folder': v.strictObject({ id: v.nullable(id) }),
  'results:show': nothing,

  'history:list': v.strictObject({ page: count }),
  'history:view': battle,
  'history:export': battle,
  'history:delete': battle,
  /** Notes a mistake as put right, if one is given, and lists all that are. */
  'history:practised': v.nullable(v.pipe(v.string(), v.maxLength(2000))),

  'program:choose': v.picklist(['file', 'folder']),
  'program:test': v.strictObject({
    program: count,
    isClass: v.boolean(),
    game: v.picklist(GAMES),
    keys: v.nullable(v.pipe(v.array(v.pipe(v.string(), v.regex(/^\S{1,20}$/))), v.length(3))),
    isNative: v.optional(v.boolean()),
    /** The place of the one student of a class to test again. */
    only: v.optional(count),
    ticket: v.optional(count),
  }),
  'program:list': v.strictObject({ program: count, isClass: v.boolean() }),
  /** Whether the screen is open. While it is, the compiler stays loaded and the source is watched. */
  'program:attend': v.boolean(),
  'program:save-feedback': nothing,
  'program:cancel': nothing,
  'program:save-report': nothing,

  'odds:at': v.pipe(
    v.strictObject({ ...question, positions: v.array(position) }),
    v.check(({ matchup, positions }) => v.is(v.array(gameOf(matchup).rules.positions(matchup)), positions)),
  ),
  'odds:explain': v.pipe(
    v.strictObject({ ...question, position, chosen: actionSchema, best: actionSchema }),
    v.check(({ matchup, position }) => v.is(gameOf(matchup).rules.positions(matchup), position)),
  ),
  /** Solves beside any other question, and gives each chance as news. With no matchups it only stops the last. */
  'odds:table': v.strictObject({ ticket: count, matchups: v.pipe(v.array(matchup), v.maxLength(200)) }),
  'odds:study': v.strictObject(question),
  'odds:trials': v.strictObject(question),
  'odds:curve': v.strictObject({ ...question, side: sideSchema }),
  'odds:balance': v.strictObject({
    ...question,
    side: sideSchema,
    target: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  }),
  /** The user's Cancel; and a screen's goodbye, which frees the solver's memory. */
  'odds:cancel': nothing,
  'odds:release': nothing,
} as const;

/** Null means that the user cancelled, or that a later request took this one's place. */
interface Replies {
  'app:start': View.Startup;
  'app:home': View.HomeView;
  'app:prefer': undefined;
  'app:unsaved': undefined;
  'app:close': undefined;

  'file:choose': View.Opened | null;
  'file:read': View.Opened;
  'file:has-changed': boolean;
  'file:refresh': View.Opened | null;
  'file:edit': Attempt<{ file: View.FileId; original: Original }>;
  'file:save': Attempt<View.SavedFile> | null;
  'file:keep-unsaved': undefined;

  'battle:start': Attempt<View.LiveView>;
  'battle:resume': Attempt<View.LiveView>;
  'battle:branch': Attempt<View.LiveView>;
  'battle:move': View.MoveReply;
  'battle:hinted': undefined;

  'gauntlet:view': Attempt<View.GauntletView>;
  'gauntlet:begin': Attempt<View.GauntletView>;
  'gauntlet:choose': Attempt<View.GauntletView>;
  'gauntlet:fight': Attempt<View.LiveView>;
  'gauntlet:copy': undefined;

  'results:choose-folder': { folder: string; save: View.SaveState | null } | null;
  'results:show': undefined;

  'history:list': { entries: View.HistoryEntry[]; total: number; pages: number };
  'history:view': Attempt<View.PackedBattle>;
  'history:export': Attempt<string> | null;
  'history:delete': Attempt<void>;
  'history:practised': string[];

  'program:choose': View.ChosenProgram | null;
  'program:test': Attempt<Submission[]> | null;
  'program:list': Attempt<View.ClassList> | null;
  'program:attend': undefined;
  'program:save-feedback': Attempt<string>;
  'program:cancel': undefined;
  'program:save-report': Attempt<string>;

  'odds:at': Attempt<{ exact: boolean; odds: Odds[] }> | null;
  'odds:explain': Attempt<Explanation> | null;
  'odds:table': Attempt<null> | null;
  'odds:study': Attempt<Study> | null;
  'odds:trials': Attempt<Trials> | null;
  'odds:curve': Attempt<null> | null;
  'odds:balance': Attempt<Balance> | null;
  'odds:cancel': undefined;
  'odds:release': undefined;
}

/** What the main process says unasked. */
export interface Notifications {
  opened: View.Opened;
  warning: string;
  command: View.Command;
  'program:news': View.TestNews;
  'program:saved': undefined;
  'odds:cell': { ticket: number; at: number; win: number | null };
  'odds:news': { ticket: number; news: View.StudyNews };
}

export type Channel = keyof typeof REQUESTS;
export type Request<C extends Channel> = v.InferOutput<(typeof REQUESTS)[C]>;
export type Reply<C extends Channel> = Replies[C];

export type Handlers = { [C in Channel]: (request: Request<C>) => Reply<C> | Promise<Reply<C>> };

export interface Bridge<File = object> {
  ask: <C extends Channel>(
    channel: C,
    ...request: Request<C> extends undefined ? [] : [Request<C>]
  ) => Promise<Reply<C>>;
  on: <N extends keyof Notifications>(name: N, listener: (payload: Notifications[N]) => void) => void;
  /** Takes the dropped `File` itself: only the preload script can learn its path. */
  drop: (file: File, isProgram?: boolean) => Promise<View.Opened | null>;
}
