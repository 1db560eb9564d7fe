/** Whether the results file gives the numbers that the screen gave. */

import { isInRange } from '../../../battle/dice';
import { type Pair } from '../../../basics/sides';
import { readable } from '../../conversation/terminal-text';
import { LARGEST_COUNT, LEAST_HEALTH } from '../../conversation/probes';
import { isHealthOf, linesOf, numbersIn, wordingOf } from '../../conversation/probe-files';
import { messageIn, type SeenMove, type PlayedBattle } from '../../conversation/played-battle';

export const fileOf = ({ run }: PlayedBattle): string[] => linesOf(readable(run.results ?? ''));

const amountsIn = (line: string): number[] => numbersIn(line).filter((number) => number > LARGEST_COUNT);

/** A line of the screen, and one of the file in the same words, where the file has none with the same numbers too. */
export function contradiction(battle: PlayedBattle, moves: readonly SeenMove[]): Pair<string> | undefined {
  const file = fileOf(battle);
  for (const line of moves.flatMap(({ text }) => messageIn(battle.layout, text))) {
    const alike = file.filter(
      (each) => wordingOf(each) === wordingOf(line) && amountsIn(each).length === amountsIn(line).length,
    );
    const [first] = alike;
    if (
      first !== undefined &&
      wordingOf(line) &&
      !alike.some((each) => amountsIn(each).join() === amountsIn(line).join())
    )
      return [line, first];
  }
  // In words of its own, a line that has one of a blow's two numbers must not have a wrong one for the other.
  const written = numbersIn(file.join('\n'));
  for (const { side, from, to, causes } of battle.changes) {
    const [move, other] = causes;
    if (
      !move ||
      other ||
      !moves.includes(move) ||
      typeof move.entry !== 'string' ||
      to >= from ||
      to < LEAST_HEALTH
    )
      continue;
    const range = battle.matchup[move.entry];
    const shown = linesOf(move.text).find((line) => numbersIn(line).includes(from - to));
    const has = (
      line: string,
      right: number,
      isAlike: (number: number) => boolean,
      missing: number,
    ): boolean =>
      numbersIn(line).includes(right) && numbersIn(line).some(isAlike) && !written.includes(missing);
    const wrong = file.find(
      (line) =>
        has(
          line,
          from - to,
          (number) => number >= LEAST_HEALTH && isHealthOf(battle.matchup.fighters[side], number),
          to,
        ) || has(line, to, (number) => number !== to && isInRange(range, number), from - to),
    );
    const isOnlySuch = battle.changes.filter((each) => each.from - each.to === from - to).length === 1;
    if (shown !== undefined && wrong !== undefined && isOnlySuch && isInRange(range, from - to))
      return [shown, wrong];
  }
  return undefined;
}
