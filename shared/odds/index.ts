export { isFair, type Balance } from './balance';
export { LEVELS, type Level } from './computer';
export { TableMemory } from './memory';
export type { Odds, Opening } from './odds';
export { describeWins } from './standings';
export { USUAL_BATTLES, type Stats } from './stats';
export type { CurvePoint, Study, Trials } from './study';
