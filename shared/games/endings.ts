import { foeOf, type Pair } from '../battle/sides';
import { say, type Sentence } from '../battle/spans';
import type { BasePosition } from '../battle/turn';

/** The last line of every game that has one winner. */
export function sayDefeat(fighters: Pair<{ name: string }>, { hp }: BasePosition): Sentence {
  const winner = hp[0] > 0 ? 0 : 1;
  return say`${fighters[winner].name} has defeated ${fighters[foeOf(winner)].name}!`;
}
