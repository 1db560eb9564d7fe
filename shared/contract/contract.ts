/**
 * The whole of what the window and the main process may say to each other. The preload script, the handlers
 * and the window's bridge all take their types from here, so a mismatch does not compile.
 */

import * as v from 'valibot';
import type { Attempt } from '../attempt';
import type { Balance } from '../odds/balance';
import type { Odds, Opening } from '../odds/solution';
import { POTIONS } from '../rules/bout';
import { GAMES, SIDES } from '../scenario/scenario';
import { boutSchema, count, pairOf, scenarioSchema } from '../scenario/schema';
import { lineupEntries, moveActionSchema, rollsSchema, seedSchema } from '../storage/record';
import { preferencesSchema } from '../storage/settings';
import type * as View from './views';

const nothing = v.undefined();
const side = v.picklist(SIDES);
// An id becomes a file name, so it may hold nothing that leads out of its folder.
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/));
const battle = v.strictObject({ id });
const position = v.strictObject({
  hp: pairOf(v.pipe(v.number(), v.safeInteger())),
  potions: pairOf(v.pipe(count, v.maxValue(POTIONS))),
  mover: side,
});

export const REQUESTS = {
  'app:start': nothing,
  'app:home': nothing,
  'app:prefer': preferencesSchema,
  'app:unsaved': v.boolean(),
  'app:close': nothing,

  'file:choose': nothing,
  'file:read': v.strictObject({ file: count, game: v.nullable(v.picklist(GAMES)) }),
  'file:has-changed': v.strictObject({ file: count, scenario: scenarioSchema }),
  'file:save': v.strictObject({ file: v.nullable(count), scenario: scenarioSchema, asNew: v.boolean() }),

  'battle:start': v.strictObject({
    lineup: v.strictObject({ ...lineupEntries, file: v.nullable(count) }),
    seed: v.nullable(seedSchema),
    rolls: v.nullable(rollsSchema),
  }),
  'battle:resume': battle,
  'battle:branch': v.strictObject({ id, moves: count }),
  /** `moves` is how many the window has seen, so a stale move is refused. 'skip' plays out a Final Fight. */
  'battle:move': v.strictObject({
    id,
    moves: count,
    choice: v.union([moveActionSchema, v.picklist(['computer', 'skip'])]),
  }),

  'results:choose-folder': v.strictObject({ id: v.nullable(id) }),
  'results:show': nothing,

  'history:list': v.strictObject({ page: count }),
  'history:view': battle,
  'history:export': battle,
  'history:delete': battle,

  'odds:solve': boutSchema,
  'odds:at': v.strictObject({ bout: boutSchema, positions: v.array(position) }),
  'odds:cancel': nothing,

  'editor:study': v.strictObject({ bout: boutSchema, side, ticket: count }),
  'editor:balance': v.strictObject({ bout: boutSchema, side }),
  'editor:cancel': v.picklist(['study', 'balance']),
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
  'file:save': Attempt<View.SavedFile> | null;

  'battle:start': Attempt<View.LiveView>;
  'battle:resume': Attempt<View.LiveView>;
  'battle:branch': Attempt<View.LiveView>;
  'battle:move': View.MoveReply;

  'results:choose-folder': { folder: string; save: View.SaveState | null } | null;
  'results:show': undefined;

  'history:list': { entries: View.HistoryEntry[]; total: number; pages: number };
  'history:view': Attempt<View.BattleView>;
  'history:export': Attempt<string> | null;
  'history:delete': Attempt<null>;

  'odds:solve': Attempt<Opening> | null;
  'odds:at': Odds[] | null;
  'odds:cancel': undefined;

  'editor:study': undefined;
  'editor:balance': Attempt<Balance> | null;
  'editor:cancel': undefined;
}

/** What the main process says unasked. */
export interface Notifications {
  opened: View.Opened;
  warning: string;
  command: View.Command;
  'odds:progress': number;
  'editor:news': { ticket: number; news: View.StudyNews };
  'editor:trying': number;
}

export type Channel = keyof typeof REQUESTS;
export type Request<C extends Channel> = v.InferOutput<(typeof REQUESTS)[C]>;
export type Reply<C extends Channel> = Replies[C];

export type Handlers = { [C in Channel]: (request: Request<C>) => Reply<C> | Promise<Reply<C>> };

export interface Bridge {
  ask<C extends Channel>(
    channel: C,
    ...request: Request<C> extends undefined ? [] : [Request<C>]
  ): Promise<Reply<C>>;
  on<N extends keyof Notifications>(name: N, listener: (payload: Notifications[N]) => void): void;
  /** Takes the dropped `File` itself: only the preload script can learn its path. */
  drop(file: object): Promise<View.Opened | null>;
}
