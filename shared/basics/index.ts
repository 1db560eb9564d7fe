export { failure, success, type Result, type Failure } from './result';
export { groupedBy } from './grouped';
export { itemAt } from './item-at';
export { keysOf, recordOf } from './records';
export { LIMITS } from './limits';
export { points, thousands, describeChance, describeMargin, listed, percent, plural } from './phrases';
export {
  chanceFor,
  foeOf,
  forBoth,
  lonePersonIn,
  lookOf,
  PLAYERS,
  SIDES,
  withSide,
  type Pair,
  type Player,
  type Side,
  type Face,
} from './sides';
