export {
  DiceError,
  MAX_SEED,
  parseRolls,
  parseSeed,
  hashedFraction,
  seededDice,
  type Dice,
  type Luck,
} from './dice';
export { RuleError } from './rules';
export type { Sentence } from './spans';
export { outcomeOf, type Outcome } from './turn';
