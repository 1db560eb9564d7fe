import { percent, points } from '../battle/phrases';
import { chanceFor, foeOf, type Pair, type Side } from '../battle/sides';
import { say, words, type Sentence } from '../battle/spans';
import type { BaseMatchup } from '../battle/turn';

/** The first fighter's opening chance, and what each side's choices and rolls did to their own. */
export interface Account {
  readonly opening: number;
  readonly totals: Pair<{ readonly loss: number; readonly luck: number }>;
}

export interface Verdict {
  readonly headline: Sentence;
  /** Where the loser's opening chance went: the parts add up to it. */
  readonly account: Sentence;
}

const LOPSIDED = 0.25;

export function verdictOn({ fighters }: BaseMatchup, { opening, totals }: Account, loser: Side): Verdict {
  const { name } = fighters[loser];
  const own = totals[loser];
  const foe = totals[foeOf(loser)];
  const start = chanceFor(loser, opening);
  const play = foe.loss - own.loss;
  const luck = own.luck - foe.luck;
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
