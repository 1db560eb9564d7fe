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

const LOPSIDED = 0.25;

export function verdictOn(
  { fighters }: Matchup,
  { opening, totals }: Omit<Review, 'verdict'>,
  loser: Side,
): Verdict {
  const { name } = fighters[loser];
  const [own, foe] = [totals[loser], totals[foeOf(loser)]];
  const start = chanceFor(loser, opening);
  const [play, luck] = [foe.loss - own.loss, own.luck - foe.luck];
  // The dice are to blame only if they took more than the loser's own choices did.
  const cause =
    start < 0.1
      ? 'had little chance from the start'
      : -luck > own.loss && -luck > 0
        ? 'was outrolled'
        : own.loss > 0.005
          ? 'was outplayed'
          : 'could not beat the odds';
  const lopsided = words(start < LOPSIDED || start > 1 - LOPSIDED ? ', in a lopsided match' : '');
  return {
    headline: say`${name} ${words(cause)}`,
    account: say`${name} began at ${words(percent(start))}${lopsided}. Both sides’ choices changed that by ${words(points(play))} points, and the dice by ${words(points(luck))}.`,
  };
}
