import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Whole numbers, both ends included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export const isInRange = ({ min, max }: Range, roll: number): boolean => roll >= min && roll <= max;

export const meanOf = ({ min, max }: Range): number => (min + max) / 2;

/** The chance that one roll is at least this much. */
export const chanceOfAtLeast = ({ min, max }: Range, least: number): number =>
  Math.min(1, Math.max(0, max - least + 1) / (max - min + 1));

export const MAX_SEED = 2 ** 32 - 1;

export interface Dice {
  roll: (range: Range) => number;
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

export function seededDice(seed: number): Dice {
  const random = xoroshiro128plus(seed | 0);
  random.jump(); // Neighbouring seeds start out alike; a jump parts them.
  return { roll: ({ min, max }) => uniformInt(random, min, max) };
}

export function listedDice(rolls: readonly number[]): Dice {
  let used = 0;
  return {
    roll({ min, max }) {
      const roll = rolls[used++];
      if (roll === undefined) throw new DiceError('ran-out', 'The list of rolls has run out.');
      if (!isInRange({ min, max }, roll)) {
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

/** Each bit of the result depends on every bit given. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/**
 * The number in [0, 1) that decides whether a computer player slips on this move. It cannot shift the dice, and
 * depends on the move's number alone, so a resumed battle goes on as it would have. It is hashed because the
 * dice's generator is linear in its seed: one seeded for each move would draw alike all battle long.
 */
export const hashedFraction = (seed: number, move: number): number =>
  scramble(scramble(seed) + Math.imul(move + 1, 0x9e3779b1)) / 2 ** 32;

export function parseSeed(text: string): number | undefined {
  const digits = text.trim();
  return /^\d+$/.test(digits) && Number(digits) <= MAX_SEED ? Number(digits) : undefined;
}

export function parseRolls(text: string): number[] | undefined {
  const rolls = text.split(/[\s,]+/).filter(Boolean);
  return rolls.every((roll) => /^\d{1,7}$/.test(roll)) ? rolls.map(Number) : undefined;
}
