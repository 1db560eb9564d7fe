export { isFair, type Balance } from './balance';
export { balanceCast, type CastBalance } from './balance-cast';
export { LEVELS, type Level } from './computer';
export { TableMemory } from './memory';
export { withHealth, type Odds, type Opening } from './odds';
export { describeWins, marginOf, meansOf, tableAsCsv } from './standings';
export { USUAL_BATTLES, type Stats } from './stats';
export type { CurvePoint, Study, Trials } from './study';
