import * as v from 'valibot';
import type { Result } from '../basics/result';
import { PLAYERS } from '../basics/sides';
import { EXERCISES } from '../grading/checks/exercises';
import { MOST_POINTS } from '../marking/book';
import { listOf, orElse, pairOf } from '../basics/schemas';
import { RECORD_ID } from './record';
import { parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = { name: 'riposte-settings', migrations: [] };

export const THEMES = ['system', 'light', 'dark'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

const worth = orElse(v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_POINTS)), 1);

/** The settings that the window may change. None of them is a path. */
export const preferencesSchema = v.object({
  theme: orElse(v.picklist(THEMES), 'system'),
  speed: orElse(v.picklist(SPEEDS), 'normal'),
  sound: orElse(v.boolean(), true),
  chart: orElse(v.boolean(), true),
  hints: orElse(v.boolean(), false),
  forecasts: orElse(v.boolean(), false),
  players: orElse(pairOf(orElse(v.picklist(PLAYERS), 'human')), ['human', 'human']),
  /** The game that a program was last tested as. */
  exercise: orElse(v.picklist(EXERCISES), 'duel'),
  /** What each exercise's checks are worth. */
  points: orElse(v.record(v.string(), orElse(v.record(v.string(), worth), {})), {}),
});

export const columnChoiceSchema = v.record(v.string(), v.string());

const pixels = v.pipe(v.number(), v.safeInteger());
const textOrNone = orElse(v.nullable(v.string()), null);

const settingsSchema = v.object({
  preferences: orElse(preferencesSchema, v.parse(preferencesSchema, {})),
  /** Null stands for the default, Riposte under Documents. */
  resultsFolder: textOrNone,
  /** Where the open and save dialogs last were. */
  dialogFolder: textOrNone,
  recentFiles: listOf(v.string()),
  /** The program that was tested last. */
  program: textOrNone,
  /** The id of the battle that was played last, until its end has been accounted for. */
  lastBattle: orElse(v.nullable(v.pipe(v.string(), v.regex(RECORD_ID))), null),
  window: orElse(
    v.nullable(
      v.object({
        x: pixels,
        y: pixels,
        width: pixels,
        height: pixels,
        maximized: orElse(v.boolean(), false),
      }),
    ),
    null,
  ),
  /** The columns chosen for each table. A choice holds while the file has the same titles. */
  chosenColumns: listOf(
    v.object({ path: v.string(), titles: v.array(v.string()), columns: columnChoiceSchema }),
  ),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});

export const parseSettings = (text: string): Result<Settings> => parseVersioned(text, FORMAT, settingsSchema);

export const writeSettings = (settings: Settings): string =>
  `${JSON.stringify({ ...stampOf(FORMAT), ...settings }, null, 2)}\n`;
