import { foeOf, type Pair } from '../basics/sides';
import { say, type Sentence } from './spans';
import type { BasePosition } from './turn';

/** The last line of every game that has one winner. */
export function sayDefeat(fighters: Pair<{ name: string }>, { hp }: BasePosition): Sentence {
  const winner = hp[0] > 0 ? 0 : 1;
  return say`${fighters[winner].name} has defeated ${fighters[foeOf(winner)].name}!`;
}
