import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Range } from '../scenario/scenario';

export const MAX_SEED = 2 ** 32 - 1;

export interface Dice {
  roll(range: Range): number;
}

/** Where a battle's luck comes from. Listed rolls replace the dice; the seed still drives computer players. */
export interface Luck {
  readonly seed: number;
  readonly rolls: readonly number[] | null;
}

/** A list of rolls could not supply the roll that a move needs. */
export class DiceError extends Error {
  constructor(
    readonly reason: 'ran-out' | 'out-of-range',
    message: string,
  ) {
    super(message);
  }
}

function generator(seed: number): RandomGenerator {
  const random = xoroshiro128plus(seed | 0);
  random.jump(); // Neighbouring seeds start out alike; a jump parts them.
  return random;
}

export function seededDice(seed: number): Dice {
  const random = generator(seed);
  return { roll: ({ min, max }) => uniformInt(random, min, max) };
}

export function listedDice(rolls: readonly number[]): Dice {
  let used = 0;
  return {
    roll({ min, max }) {
      const roll = rolls[used++];
      if (roll === undefined) throw new DiceError('ran-out', 'The list of rolls has run out.');
      if (roll < min || roll > max) {
        throw new DiceError(
          'out-of-range',
          `Roll ${used} is ${roll}, outside its range of ${min} to ${max}.`,
        );
      }
      return roll;
    },
  };
}

export const diceFor = ({ seed, rolls }: Luck): Dice => (rolls ? listedDice(rolls) : seededDice(seed));

/**
 * A computer player's own randomness for one move, in [0, 1). It has a generator to itself, so it cannot
 * shift the dice, and it depends on the move's number alone, so a resumed battle goes on as it would have.
 */
export const whimFor = (seed: number, move: number): number =>
  uniformFloat64(generator(seed ^ Math.imul(move + 1, 0x9e3779b1)));

export function parseSeed(text: string): number | undefined {
  const digits = text.trim();
  return /^\d+$/.test(digits) && Number(digits) <= MAX_SEED ? Number(digits) : undefined;
}

export function parseRolls(text: string): number[] | undefined {
  const rolls = text.split(/[\s,]+/).filter(Boolean);
  return rolls.every((roll) => /^\d{1,7}$/.test(roll)) ? rolls.map(Number) : undefined;
}
