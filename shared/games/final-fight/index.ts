export { describeForecast, ROSTER_MENU } from './rules/narration';
export { monsterOfEntry } from './rules/roster';
export { forecastFor, PLAYER } from './rules/rules';
export type { Character, MonsterDraft, Roster, RosterDraft } from './rules/scenario';
