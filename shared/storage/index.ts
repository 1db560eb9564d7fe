export type { Lineup, Rung } from './lineup';
export { PRACTICE } from './practice';
export {
  parseRecord,
  RECORD_ID,
  summariseRecord,
  writeRecord,
  writeTurns,
  type BattleRecord,
  type BattleSummary,
} from './record';
export {
  DEFAULT_SETTINGS,
  parseSettings,
  SPEEDS,
  THEMES,
  writeSettings,
  type Preferences,
  type Settings,
} from './settings';
export { UNSAVED } from './unsaved';
export { CLASS, type ClassPart, type Work } from './class';
export { migrateClass } from './class-version-1';
export type { FileKind } from './versioned';
