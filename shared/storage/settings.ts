import * as v from 'valibot';
import { PLAYERS } from '../odds/computer';
import { pairOf } from '../scenario/schema';
import { parseVersioned, type Stored } from './versioned';

const FORMAT = 'riposte-settings';
const VERSION = 1;

export const THEMES = ['system', 'light', 'dark'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

/** The settings that the window may change. None of them is a path. */
export const preferencesSchema = v.object({
  theme: v.picklist(THEMES),
  speed: v.picklist(SPEEDS),
  sound: v.boolean(),
  chart: v.boolean(),
  hints: v.boolean(),
  forecasts: v.boolean(),
  players: pairOf(v.picklist(PLAYERS)),
});

const pixels = v.pipe(v.number(), v.safeInteger());

const settingsSchema = v.object({
  preferences: preferencesSchema,
  /** Null stands for the default, Riposte under Documents. */
  resultsFolder: v.nullable(v.string()),
  /** Where the open and save dialogs last were. */
  dialogFolder: v.nullable(v.string()),
  recentFiles: v.array(v.string()),
  /** The id of the battle that was played last. */
  lastBattle: v.nullable(v.string()),
  window: v.nullable(
    v.object({ x: pixels, y: pixels, width: pixels, height: pixels, maximized: v.boolean() }),
  ),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  preferences: {
    theme: 'system',
    speed: 'normal',
    sound: true,
    chart: true,
    hints: false,
    forecasts: false,
    players: ['human', 'human'],
  },
  resultsFolder: null,
  dialogFolder: null,
  recentFiles: [],
  lastBattle: null,
  window: null,
};

export const parseSettings = (text: string): Stored<Settings> =>
  parseVersioned(text, FORMAT, VERSION, settingsSchema);

export const writeSettings = (settings: Settings): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...settings }, null, 2)}\n`;
