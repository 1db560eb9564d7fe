export { balance, isFair, type Balance } from './balance';
export { balanceCast, type CastBalance } from './balance-cast';
export { describeWins, marginOf, meansOf, tableAsCsv } from './standings';
export { stats, USUAL_BATTLES, type Stats } from './stats';
export { healthCurve, study, trials, type CurvePoint, type Study, type Trials } from './study';
