import { percent } from '../basics/phrases';
import { chanceFor, foeOf, type Side } from '../basics/sides';
import { say, words, type Sentence, type Span } from '../battle/spans';
import type { BaseMatchup } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import type { Odds } from '../odds/odds';
import { describeErrors, isError, LEAST_ERROR, type Account } from './judgement';

export interface Verdict {
  readonly headline: Sentence;
  /** Where one side's chance went: the choice and the roll that changed it most. */
  readonly account: Sentence;
}

const HOPELESS = 0.1;

const chanceSpan = (chance: number): Span => words(chance < 1e-9 ? 'nothing' : percent(chance));

/** The index of the least of some values. */
const leastOf = (values: readonly number[]): number =>
  values.reduce((least, value, at) => (value < itemAt(values, least) ? at : least), 0);

/** Sums up a battle. It speaks to `person`, if a person played the computer, and otherwise of the loser. */
export function verdictOn(
  { fighters }: BaseMatchup,
  account: Account,
  line: readonly Odds[],
  winner: Side,
  person?: Side,
): Verdict {
  const side = person ?? foeOf(winner);
  const who = person === undefined ? fighters[side].name : words('You');
  const [them, their] =
    person === undefined ? [words('them'), words('their')] : [words('you'), words('your')];
  const { moves, totals } = account;
  const chanceAt = (move: number): number => chanceFor(side, itemAt(line, move).win);
  const own = moves.filter((move) => move.side === side);
  const costly = own.filter(({ loss }) => loss >= LEAST_ERROR);
  const hasErred = totals[side].loss >= LEAST_ERROR;

  function choices(): Sentence {
    if (own.every(({ grade }) => grade === 'script')) return say`A script made ${their} moves.`;
    if (!hasErred)
      return own.some(isError)
        ? say`No choice changed that by much.`
        : say`None of ${their} choices was an error.`;
    if (costly.length === 0) return say`No one choice cost much, but small slips added up.`;
    const at = leastOf(moves.map((move) => (move.side === side ? -move.loss : 0)));
    const worst = itemAt(moves, at);
    const which = words(costly.length > 1 ? `costliest, the ${worst.grade}` : `${worst.grade},`);
    return say`The ${which} at move ${at + 1}, took it from ${chanceSpan(chanceAt(at))} to ${chanceSpan(chanceAt(at) - worst.loss)}.`;
  }

  // The sum of all the rolls' effects only tells who won, so no word is said of luck as a whole.
  function greatestSwing(): Sentence {
    const swings = moves.map((move) => (move.side === side ? move.luck : -move.luck));
    const at = leastOf(swings.map((swing) => -Math.abs(swing)));
    const after = chanceAt(at + 1);
    return Math.abs(swings[at] ?? 0) < LEAST_ERROR
      ? say`No one roll changed much.`
      : say`The roll that changed most was at move ${at + 1}: from ${chanceSpan(after - itemAt(swings, at))} to ${chanceSpan(after)}.`;
  }

  function ending(): string {
    const errors = describeErrors(side === winner ? own : costly) || (hasErred && 'small slips');
    if (side === winner) return errors ? `won, despite ${errors}` : 'won, and made no error';
    if (errors) return `lost, after ${errors}`;
    return chanceAt(0) < HOPELESS ? 'had little chance from the start' : 'lost, though no choice cost much';
  }

  const gifts = describeErrors(moves.filter((move) => move.side !== side && move.loss >= LEAST_ERROR));
  return {
    headline: say`${who} ${words(ending())}`,
    account: [
      ...say`${who} began at ${words(percent(chanceAt(0)))} to win. `,
      ...choices(),
      ...(gifts ? say` ${fighters[foeOf(side)].name} helped ${them} with ${words(gifts)}. ` : say` `),
      ...greatestSwing(),
    ],
  };
}
