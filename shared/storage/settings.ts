import * as v from 'valibot';
import type { Attempt } from '../attempt';
import { PLAYERS } from '../battle/sides';
import { pairOf, type Schema } from '../schemas';
import { parseVersioned, stampOf, type StoredFormat } from './versioned';

const FORMAT: StoredFormat = { name: 'riposte-settings', migrations: [] };

export const THEMES = ['system', 'light', 'dark'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

/** A setting that is missing or makes no sense takes its own default, and costs the others nothing. */
const setting = <T>(schema: Schema<T>, usual: NoInfer<T>): Schema<T> => v.fallback(schema, () => usual);

/** The settings that the window may change. None of them is a path. */
export const preferencesSchema = v.object({
  theme: setting(v.picklist(THEMES), 'system'),
  speed: setting(v.picklist(SPEEDS), 'normal'),
  sound: setting(v.boolean(), true),
  chart: setting(v.boolean(), true),
  hints: setting(v.boolean(), false),
  forecasts: setting(v.boolean(), false),
  players: setting(pairOf(v.picklist(PLAYERS)), ['human', 'human']),
});

export const columnChoiceSchema = v.record(v.string(), v.string());

const pixels = v.pipe(v.number(), v.safeInteger());
const textOrNone = setting(v.nullable(v.string()), null);

const settingsSchema = v.object({
  preferences: setting(preferencesSchema, v.parse(preferencesSchema, {})),
  /** Null stands for the default, Riposte under Documents. */
  resultsFolder: textOrNone,
  /** Where the open and save dialogs last were. */
  dialogFolder: textOrNone,
  recentFiles: setting(v.array(v.string()), []),
  /** The id of the battle that was played last. */
  lastBattle: textOrNone,
  window: setting(
    v.nullable(v.object({ x: pixels, y: pixels, width: pixels, height: pixels, maximized: v.boolean() })),
    null,
  ),
  /** The columns chosen for each table. A choice holds while the file has the same titles. */
  chosenColumns: setting(
    v.array(v.object({ path: v.string(), titles: v.array(v.string()), columns: columnChoiceSchema })),
    [],
  ),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});

export const parseSettings = (text: string): Attempt<Settings> =>
  parseVersioned(text, FORMAT, settingsSchema);

export const writeSettings = (settings: Settings): string =>
  `${JSON.stringify({ ...stampOf(FORMAT), ...settings }, null, 2)}\n`;
