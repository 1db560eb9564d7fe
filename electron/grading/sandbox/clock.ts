import { seededDice, type Dice } from '#engine/battle';

const FIRST_DAY = Date.UTC(2017, 0, 1);
const TEN_YEARS = 3e11;

/** Time moves only when the program sleeps, waits or looks at it. The seed decides all of it, so a run can be repeated. */
export class Clock {
  private now: bigint;
  private readonly dice: Dice;

  constructor(seed: number) {
    this.dice = seededDice(seed);
    this.now = BigInt(FIRST_DAY + this.between(0, TEN_YEARS)) * 1_000_000n;
  }

  between(min: number, max: number): number {
    return this.dice.roll({ min, max });
  }

  pass(nanoseconds: bigint): void {
    this.now += nanoseconds;
  }

  look(): bigint {
    return (this.now += BigInt(this.between(200_000, 1_800_000)));
  }

  /** A person takes a second or more over an entry, and dice seeded by the second depend on it. */
  think(): void {
    this.pass(BigInt(this.between(1000, 9000)) * 1_000_000n);
  }
}
