/** The ways in which a move's chances and rolls can be decided. */

import type { Dice } from '../../../battle/dice';
import type { Randomness } from './resolve';

/** Rolls the dice, and adds each roll to the list. */
export function byDice(dice: Dice, rolls: number[] = []): Randomness {
  function rolled(min: number, max: number): number {
    const roll = dice.roll({ min, max });
    rolls.push(roll);
    return roll;
  }
  return {
    passes: (chance) => rolled(1, 100) <= chance,
    roll({ min, max, dice: thrown }) {
      if (!thrown) return rolled(min, max);
      let total = min - thrown.count;
      for (let die = 0; die < thrown.count; die++) total += rolled(1, thrown.sides);
      return total;
    },
  };
}

/** Gives these answers to the chances and these amounts, in turn. It adds to `rolls` the dice that would have had the same result. */
export function withAnswers(
  answers: readonly boolean[],
  amounts: readonly number[],
  rolls: number[] = [],
): Randomness {
  let asked = 0;
  let rolled = 0;
  return {
    passes(chance) {
      const answer = answers[asked++] ?? true;
      rolls.push(answer ? chance : 100);
      return answer;
    },
    roll({ min, dice }) {
      const roll = amounts[rolled++] ?? amounts[0] ?? min;
      if (!dice) rolls.push(roll);
      else
        for (let die = 0; die < dice.count; die++)
          rolls.push(1 + Math.floor((roll - min + die) / dice.count));
      return roll;
    },
  };
}

/** One way for all of a move's chances to go. */
export interface Case<Result> {
  /** The chance of this case, out of 100. */
  readonly chance: number;
  readonly answers: readonly boolean[];
  readonly isRolled: boolean;
  readonly result: Result;
}

/** Finds every case of a move at one roll, by playing it and then turning the last yes into a no. */
export function casesOf<Result>(play: (randomness: Randomness) => Result, roll: number): Case<Result>[] {
  const cases: Case<Result>[] = [];
  for (let given: boolean[] = []; ;) {
    const answers: boolean[] = [];
    let chance = 100;
    let isRolled = false;
    const result = play({
      passes(odds) {
        const answer = given[answers.length] ?? true;
        answers.push(answer);
        chance = (chance * (answer ? odds : 100 - odds)) / 100;
        return answer;
      },
      roll() {
        isRolled = true;
        return roll;
      },
    });
    cases.push({ chance, answers, isRolled, result });
    const last = answers.lastIndexOf(true);
    if (last < 0) return cases;
    given = [...answers.slice(0, last), false];
  }
}
