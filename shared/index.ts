/** The engine's one entry. What is exported here is a promise to keep, so it is only what the app uses. */

export { failure, type Attempt } from './attempt';

export { ACTIONS, foeOf, GAME_INFO, GAMES, LIMITS, SIDES, withSide } from './scenario/scenario';
export type { Action, Bout, Character, Game, Pair, Roster, Scenario, Side } from './scenario/scenario';
export { checkDraft, RANGE_NAMES } from './scenario/check';
export {
  draftOf,
  type BoutDraft,
  type Cell,
  type Draft,
  type MonsterDraft,
  type RosterDraft,
} from './scenario/draft';
export { SAMPLES } from './samples';

export { readScenario, refusal, type Reading, type Refused } from './reading/read';
export type { Remark } from './reading/report';
export { writeScenario } from './writing/save';
export { writeDraft } from './writing/write';

export {
  matchupOf,
  nextTurn,
  openingOf,
  positionOf,
  resumeDice,
  RuleError,
  type Battle,
  type Matchup,
} from './rules/battle';
export { actionOfEntry, POTIONS } from './rules/bout';
export { DiceError, MAX_SEED, parseRolls, parseSeed, whimFor, type Dice, type Luck } from './rules/dice';
export { forecast, monsterOfEntry, PLAYER } from './rules/final-fight';
export { outcomeOf, type Move, type Outcome, type Position, type Turn } from './rules/turn';

export { ROSTER_MENU } from './narration/final-fight';
export { menuOf, narrate, narrateTurn } from './narration/narrate';
export { describeChance, describeForecast, percent, plural } from './narration/phrases';

export { balance, isFair, type Balance } from './odds/balance';
export { bestAction, chooseAction, PLAYERS, type Player } from './odds/computer';
export { review, type Grade, type Judgement, type Review } from './odds/review';
export {
  chanceFor,
  oddsAt,
  openingOdds,
  solve,
  type Odds,
  type Opening,
  type Solution,
} from './odds/solution';
export { healthCurve, study, type CurvePoint, type Study } from './odds/study';

export { parseRecord, writeMove, writeRecord, type BattleRecord } from './storage/record';
export {
  DEFAULT_SETTINGS,
  parseSettings,
  SPEEDS,
  THEMES,
  writeSettings,
  type Preferences,
  type Settings,
} from './storage/settings';

export {
  REQUESTS,
  type Bridge,
  type Channel,
  type Handlers,
  type Notifications,
  type Reply,
  type Request,
} from './contract/contract';
export type * from './contract/views';
export { WIRES } from './contract/wires';
