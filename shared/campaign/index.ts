export { FIGHTS, sizeFight, type PreparedFight, type SizedFight } from './gauntlet/prepare';
export {
  battleFor,
  firstHero,
  foeOn,
  isOver,
  LIVES,
  newRun,
  nextFight,
  optionOf,
  parNow,
  pathOf,
  standingOf,
  withChoice,
  withFight,
  withResult,
  type Path,
} from './gauntlet/run';
export { GAUNTLET, type GauntletRun, type GauntletFight, type RunSummary } from './gauntlet/stored';
export {
  dailyOf,
  describeRun,
  endedRuns,
  isBestChoice,
  summaryOf,
  winsIn,
  withNewRun,
  type Daily,
} from './gauntlet/summary';
export { FOES, HEROES } from './ladder/fighters';
export { lineupFor, starsFor } from './ladder/ladder';
export { PROGRESS } from './ladder/progress';
