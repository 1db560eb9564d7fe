/** The engine's one entry. What is exported here is a promise to keep, so it is only what the app uses. */

export { failure, success, type Attempt } from './attempt';
export { LIMITS } from './limits';

export { GAME_INFO, gameOf, GAMES, SAMPLES } from './games';
export type {
  Draft,
  DraftOf,
  GameName as Game,
  Matchup,
  Position,
  PositionOf,
  Scenario,
  ScenarioOf,
  Turn,
} from './games';

export {
  actionFor,
  matchupOf,
  nextTurn,
  openingOf,
  positionOf,
  positionsOf,
  resumeDice,
  RuleError,
  type Battle,
} from './battle/battle';
export { DiceError, MAX_SEED, parseRolls, parseSeed, slipDraw, type Dice, type Luck } from './battle/dice';
export { menuOf, narrate, narrateTurn, tell } from './battle/narrate';
export { describeChance, percent, plural, points } from './battle/phrases';
export {
  chanceFor,
  foeOf,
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

export { balance, isFair, type Balance } from './odds/balance';
export { bestAction, chooseAction } from './odds/computer';
export { oddsAt, openingOdds, solve, type Odds, type Opening, type Solution } from './odds/odds';
export { reasonFor } from './odds/reason';
export { isFaultless, LEAST_ERROR, review, type Grade, type Judgement, type Review } from './odds/review';
export { healthCurve, study, type CurvePoint, type Study } from './odds/study';

export { FOES, HEROES, lineupFor, STAR_LOSSES, starsFor, type Rung } from './ladder/ladder';

export type { CheckResult, Run, Trial } from './exercise/exercise';
export { REPORT, type Submission } from './exercise/report';

export { PROGRESS } from './storage/progress';
export { parseRecord, RECORD_ID, summariseRecord, writeRecord, writeTurns } from './storage/record';
export type { BattleRecord, BattleSummary } from './storage/record';
export { DEFAULT_SETTINGS, parseSettings, SPEEDS, THEMES, writeSettings } from './storage/settings';
export type { Preferences, Settings } from './storage/settings';
export { UNSAVED } from './storage/unsaved';

export { REQUESTS } from './contract/contract';
export type { Bridge, Channel, Handlers, Notifications, Reply, Request } from './contract/contract';
export type * from './contract/views';
export { WIRES } from './contract/wires';

// For the games' own screens.
export { ACTIONS, RANGE_NAMES, type Action, type Bout, type BoutDraft } from './games/bout/scenario';
export { POTIONS } from './games/bout/rules';
export { describeForecast, ROSTER_MENU } from './games/final-fight/narration';
export { monsterOfEntry } from './games/final-fight/roster';
export { forecastFor, PLAYER, type Encounter } from './games/final-fight/rules';
export type { Character, MonsterDraft, Roster, RosterDraft } from './games/final-fight/scenario';
export { MOST as ARENA_LIMITS, type ArenaMove } from './games/arena/scenario';
export { describeTerms } from './games/arena/terms';

// Released, and no longer used by the app.
export { slipDraw as whimFor } from './battle/dice';
export { actionOfEntry } from './games/bout/rules';
export { forecast } from './games/final-fight/rules';
export { writeMove } from './storage/record';
