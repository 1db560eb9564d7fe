export { LEVELS, type Level } from './computer';
export { TableMemory } from './memory';
export { withHealth, type Odds, type Opening } from './odds';
