/** The engine's one entry. What is exported here is a promise to keep, so it is only what the app uses. */

export { failure, success, type Attempt } from './attempt';
export { itemAt } from './item-at';
export { LIMITS } from './limits';

export { FIRST_SAMPLE, GAME_INFO, gameOf, GAMES, SAMPLES } from './games';
export type {
  Battle,
  Draft,
  DraftOf,
  GameName as Game,
  Matchup,
  MatchupOf,
  Position,
  PositionOf,
  Scenario,
  ScenarioOf,
  Turn,
} from './games';

export {
  actionFor,
  balance,
  bestAction,
  chooseAction,
  explain,
  healthCurve,
  matchupOf,
  menuOf,
  narrate,
  narrateTurn,
  nextTurn,
  oddsAt,
  openingOdds,
  openingOf,
  positionOf,
  positionsOf,
  resumeDice,
  review,
  solve,
  stats,
  study,
  tell,
  trials,
  type Explanation,
  type Solution,
} from './scenario/any-game';
export { RuleError } from './battle/rules';
export { DiceError, MAX_SEED, parseRolls, parseSeed, slipDraw, type Dice, type Luck } from './battle/dice';
export { describeChance, listed, percent, plural, points } from './battle/phrases';
export {
  chanceFor,
  foeOf,
  forBoth,
  lookOf,
  PLAYERS,
  SIDES,
  withSide,
  type Pair,
  type Player,
  type Side,
} from './battle/sides';
export type { Sentence } from './battle/spans';
export { outcomeOf, type Move, type Outcome } from './battle/turn';

export type { Hints } from './scenario/parse';
export { readScenario, refusal, type Reading, type Refused } from './scenario/read';
export { bytesToSave, planSave, writeScenario, type Original } from './scenario/save';
export { checkDraft, draftOf, writeDraft } from './scenario/scenario';
export type { Cell } from './text/cells';
export type { ColumnChoice, Columns, Remark } from './text/report';

export { isFair, type Balance } from './odds/balance';
export type { Odds, Opening } from './odds/odds';
export type { CurvePoint, Study, Trials } from './odds/study';
export { describeWins } from './odds/standings';
export { USUAL_BATTLES, type Stats } from './odds/stats';
export { LEVELS, type Level } from './odds/computer';
export { TableMemory } from './odds/memory';
export { isError, LEAST_ERROR, luckOf, type Grade, type Judgement } from './review/judgement';
export { isFaultless, type Review } from './review/review';

export {
  battleFor,
  FIGHTS,
  foeIn,
  isBestChoice,
  LIVES,
  newRun,
  nextStage,
  optionOf,
  standingOf,
  summariseRun,
  withResult,
  withReward,
  withStage,
} from './ladder/gauntlet';
export type { Stage } from './games/arena/gauntlet';
export { FOES, HEROES } from './games/arena/ladder';
export { lineupFor, STAR_LOSSES, starsFor } from './ladder/ladder';

export { rollOf, withReceipt, type LeftOut, type Roll, type Student } from './exercise/download';
export { EXERCISES, exerciseFor, type ExerciseName } from './exercise/exercises';
export { examine } from './exercise/examine';
export type { Check, CheckResult, Exercise, Files } from './exercise/exercise';
export type { Answer, Run, Trial, WatchedRun } from './exercise/run';
export { typedAhead } from './exercise/typed-ahead';
export { watched } from './exercise/watched';
export { feedbackFor } from './exercise/feedback';
export { lessonsOf, markOf, MOST_POINTS, type Points, type Submission } from './exercise/marks';
export { REPORT } from './exercise/report';
export { SOURCES, type Project } from './exercise/sources';
export { decode, decodeZipNames } from './text/decode';

export type { Lineup, Rung } from './storage/lineup';
export { PRACTICE } from './storage/practice';
export { GAUNTLET, type GauntletRun, type Leg } from './storage/run';
export { PROGRESS } from './storage/progress';
export { parseRecord, RECORD_ID, summariseRecord, writeRecord, writeTurns } from './storage/record';
export type { BattleRecord, BattleSummary } from './storage/record';
export { DEFAULT_SETTINGS, parseSettings, SPEEDS, THEMES, writeSettings } from './storage/settings';
export type { Preferences, Settings } from './storage/settings';
export { UNSAVED } from './storage/unsaved';

export { REQUESTS } from './contract/contract';
export type { Bridge, Channel, Handlers, Notifications, Progress, Reply, Request } from './contract/contract';
export type { Watch } from './contract/watch';
export type * from './contract/views';
export { WIRES } from './contract/wires';

// For the games' own screens.
export { ACTIONS, RANGE_NAMES, type Action, type Bout, type BoutDraft } from './games/bout/scenario';
export { POTIONS } from './games/bout/rules';
export { describeForecast, ROSTER_MENU } from './games/final-fight/narration';
export { monsterOfEntry } from './games/final-fight/roster';
export { forecastFor, PLAYER, type Encounter } from './games/final-fight/rules';
export type { Character, MonsterDraft, Roster, RosterDraft } from './games/final-fight/scenario';
export type { ArenaMove } from './games/arena/scenario';
export { describeTerms } from './games/arena/describe';
export { MOST as ARENA_LIMITS } from './games/arena/terms';
export * as arenaKit from './games/arena/kit';

