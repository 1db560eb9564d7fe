export { failure, success, type Attempt, type Failure } from './attempt';
export { itemAt } from './item-at';
export { LIMITS } from './limits';
export { describeChance, listed, percent, plural } from './phrases';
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
} from './sides';
