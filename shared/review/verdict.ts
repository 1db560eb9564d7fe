import { percent } from '../basics/phrases';
import { chanceFor, foeOf, type Side } from '../basics/sides';
import { say, words, type Sentence, type Span } from '../battle/spans';
import type { BaseMatchup } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import type { Odds } from '../odds/odds';
import { isError, LEAST_ERROR, luckOf, type Account } from './judgement';

export interface Verdict {
  readonly headline: Sentence;
  /** Where the loser's chance went: what their choices did to it, and what the dice did. */
  readonly account: Sentence;
}

const HOPELESS = 0.1;

const chanceSpan = (chance: number): Span => words(chance < 1e-9 ? 'nothing' : percent(chance));

/** The index of the least of some values. */
const leastOf = (values: readonly number[]): number =>
  values.reduce((least, value, at) => (value < itemAt(values, least) ? at : least), 0);

export function verdictOn(
  { fighters }: BaseMatchup,
  account: Account,
  line: readonly Odds[],
  loser: Side,
): Verdict {
  const { name } = fighters[loser];
  const { moves, totals } = account;
  const chanceAt = (move: number): number => chanceFor(loser, itemAt(line, move).win);
  const errors = moves.filter((move) => move.side === loser && move.loss >= LEAST_ERROR).length;
  const hasErred = errors > 0 || totals[loser].loss >= LEAST_ERROR;
  const isUnlucky = luckOf(account, loser) <= -LEAST_ERROR;

  function choices(): Sentence {
    if (errors === 0 && hasErred) return say`No one choice was a mistake, but small slips added up.`;
    if (errors === 0)
      return moves.some((move) => move.side === loser && isError(move))
        ? say`No choice changed that by much.`
        : say`They made no mistake.`;
    const at = leastOf(moves.map(({ side, loss }) => (side === loser ? -loss : 0)));
    const which = words(errors === 1 ? 'One mistake' : `The worst of ${errors} mistakes`);
    return say`${which}, at move ${at + 1}, took it from ${chanceSpan(chanceAt(at))} to ${chanceSpan(chanceAt(at) - itemAt(moves, at).loss)}.`;
  }

  function dice(): Sentence {
    if (!isUnlucky)
      return luckOf(account, loser) >= LEAST_ERROR
        ? say`The dice were on their side.`
        : say`The dice changed little.`;
    const swings = moves.map(({ side, luck }) => (side === foeOf(loser) ? -luck : luck));
    const at = leastOf(swings);
    const after = chanceAt(at + 1);
    return say`The dice went against them, most of all at move ${at + 1}: from ${chanceSpan(after - itemAt(swings, at))} to ${chanceSpan(after)}.`;
  }

  const slips = errors === 0 ? 'small slips' : errors === 1 ? 'a mistake' : 'mistakes';
  const cause = hasErred
    ? `lost to ${slips}${isUnlucky ? ' and to the dice' : ', not to the dice'}`
    : chanceAt(0) < HOPELESS
      ? 'had little chance from the start'
      : 'was outrolled';
  return {
    headline: say`${name} ${words(cause)}`,
    account: [
      ...say`${name} began at ${words(percent(chanceAt(0)))} to win. `,
      ...choices(),
      words(' '),
      ...dice(),
    ],
  };
}
