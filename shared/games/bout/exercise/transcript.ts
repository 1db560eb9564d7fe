import type { Range } from '../../../battle/dice';
import { asText, excerpt, fail, TROUBLE, type Charge } from '../../../exercise/evidence';
import { notChecked, type Finding, type Run, type Trial } from '../../../exercise/exercise';

/** How far a health may be from its round figure: the rolls' second values add up to less than this. */
const DRIFT = 25;

export interface Shown {
  readonly value: number;
  /** Its place in the text. */
  readonly at: number;
}

/** What a program printed, searched for numbers and names. Its words are its own affair. */
export class Page {
  readonly text: string;
  readonly numbers: readonly Shown[];

  constructor(printed: string) {
    this.text = asText(printed);
    this.numbers = Array.from(this.text.matchAll(/\b\d{1,2},\d{3}\b|\d+/g), ({ 0: digits, index }) => ({
      value: Number(digits.replace(',', '')),
      at: index,
    }));
  }

  /** The first number within a range, from some place on. */
  within({ min, max }: Range, from = 0): Shown | undefined {
    return this.numbers.find(({ value, at }) => at >= from && value >= min && value <= max);
  }

  near(value: number, from = 0): Shown | undefined {
    return this.within({ min: value - DRIFT, max: value + DRIFT }, from);
  }

  shows(value: number): boolean {
    return this.numbers.some((each) => each.value === value);
  }

  /** Each number within a range where it first appears, in order. */
  firsts({ min, max }: Range): Shown[] {
    const seen = new Set<number>();
    return this.numbers.filter(
      ({ value }) => value >= min && value <= max && !seen.has(value) && seen.add(value),
    );
  }

  count(name: string): number {
    return this.text.toLowerCase().split(name.toLowerCase()).length - 1;
  }

  /** The lines with only their letters left, so that one line is the same whatever its numbers. */
  wordings(from = 0, to = this.text.length, isKept = /\p{L}+/gu): string[] {
    return this.text
      .slice(from, to)
      .split('\n')
      .map((line) => line.toLowerCase().match(isKept)?.join(' ') ?? '')
      .filter((line) => /\p{L}/u.test(line));
  }
}

/** A trial and what came of it. */
export class Transcript extends Page {
  constructor(
    readonly trial: Trial,
    readonly run: Run,
  ) {
    super(run.output);
  }

  /** A failure that the output shows at some place. */
  accuse(charge: Charge, at = this.text.length): Finding {
    return fail(this.trial, charge, excerpt(this.text, at));
  }

  /** A failure for something that never appeared. A slow program may just not have come to it. */
  miss(charge: Charge, at?: number): Finding {
    const { end } = this.run;
    if (end === 'timed-out')
      return notChecked('The program was too slow to get this far. Take out any pauses while it is tested.');
    return this.accuse(
      end === 'exited' ? charge : { ...charge, message: `The program ${TROUBLE[end]}. ${charge.message}` },
      at,
    );
  }
}
