import { listed } from '../basics/phrases';
import { type Pair, type Side } from '../basics/sides';

export const LEAST_ERROR = 0.05;

/** The least loss that earns each grade, worst first. */
const THRESHOLDS = [
  ['blunder', 0.15],
  ['mistake', 0.1],
  ['inaccuracy', LEAST_ERROR],
  ['good', 0.0005],
] as const;

/** A missed finish lost little or no chance, but passed up a sure win. A script's move was drawn, and is no choice. */
export type Grade = (typeof THRESHOLDS)[number][0] | 'best' | 'missed finish' | 'script';

/** One move's grade. `loss` and `luck` are both changes in the mover's own chance. */
export interface Judgement {
  readonly side: Side;
  readonly grade: Grade;
  readonly best: string;
  /** The best action's chance minus the chosen one's. It is known before the roll, so luck has no part in it. */
  readonly loss: number;
  /** The chance after the roll minus the chance before it. */
  readonly luck: number;
}

/** The first fighter's opening chance, and what each side's choices and rolls did to their own. */
export interface Account {
  readonly opening: number;
  readonly moves: readonly Judgement[];
  readonly totals: Pair<{ readonly loss: number; readonly luck: number }>;
}

export const gradeOf = (loss: number): Grade => THRESHOLDS.find(([, least]) => loss >= least)?.[0] ?? 'best';

export const isError = ({ grade }: Judgement): boolean => !['best', 'good', 'script'].includes(grade);

const ERRORS: readonly [Grade, one: string, many: string][] = [
  ['blunder', 'a blunder', 'blunders'],
  ['mistake', 'a mistake', 'mistakes'],
  ['inaccuracy', 'an inaccuracy', 'inaccuracies'],
  ['missed finish', 'a missed finish', 'missed finishes'],
];

/** Counts the errors by grade: "2 blunders and an inaccuracy". Gives an empty text where there is no error. */
export const describeErrors = (moves: readonly Judgement[]): string =>
  listed(
    ERRORS.flatMap(([grade, one, many]) => {
      const count = moves.filter((move) => move.grade === grade).length;
      return count === 0 ? [] : count === 1 ? one : `${count} ${many}`;
    }),
  );
