import { percent, points } from '../battle/phrases';
import { chanceFor, foeOf, type Side } from '../battle/sides';
import { say, words, type Sentence } from '../battle/spans';
import type { Matchup } from '../games';
import type { Review } from './review';

export interface Verdict {
  readonly headline: Sentence;
  /** Where the loser's opening chance went: the parts add up to it. */
  readonly account: Sentence;
}

export function verdictOn(
  { fighters }: Matchup,
  { opening, totals }: Omit<Review, 'verdict'>,
  loser: Side,
): Verdict {
  const { name } = fighters[loser];
  const [own, foe] = [totals[loser], totals[foeOf(loser)]];
  const start = chanceFor(loser, opening);
  const [play, luck] = [foe.loss - own.loss, own.luck - foe.luck];
  const cause =
    start < 0.1 ? 'had little chance from the start' : play < luck ? 'was outplayed' : 'was outrolled';
  return {
    headline: say`${name} ${words(cause)}`,
    account: say`${name} began at ${words(percent(start))}. Both sides’ choices changed that by ${words(points(play))} points, and the dice by ${words(points(luck))}.`,
  };
}
