export type { PreparedFight } from './gauntlet/prepare';
export {
  battleFor,
  FIGHTS,
  foeIn,
  isBestChoice,
  LIVES,
  newRun,
  nextFight,
  optionOf,
  standingOf,
  summariseRun,
  withResult,
  withReward,
  withFight,
} from './gauntlet/run';
export { GAUNTLET, type GauntletRun, type GauntletFight } from './gauntlet/stored';
export { FOES, HEROES } from './ladder/fighters';
export { lineupFor, starsFor } from './ladder/ladder';
export { PROGRESS } from './ladder/progress';
