export { balance, isFair, type Balance } from './balance';
export { balanceCast, describeBalance, type CastBalance } from './balance-cast';
export { knobsOf, type Knob } from './knobs';
export { moveWorths, type MoveWorth } from './move-worth';
export { describeWins, marginOf, meansOf, tableAsCsv } from './standings';
export { stats, USUAL_BATTLES, type Stats } from './stats';
export { healthCurve, study, trials, type CurvePoint, type Study, type Trials } from './study';
