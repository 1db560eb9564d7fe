/** The limits of the Arena's solver. A mode is a position without its healths. */

import { thousands } from '../../../../basics/phrases';
import { failure, type Failure } from '../../../../basics/result';
import { termsOf } from '../../rules/moves';
import type { Arena } from '../../rules/scenario';
import { EFFECT_KINDS } from '../../rules/terms';

export const MOST_POSITIONS = 50e6;
/** A mode takes far more memory than a position. */
export const MOST_MODES = 500e3;

export const CROWDED = failure('It is too large to be solved beside others.', 'crowded');

/** Names the term that can multiply the modes the most. */
export function tooManyModes({ fighters }: Arena, poolSteps: readonly number[]): Failure {
  const product = (counts: number[]): number => counts.reduce((all, count) => all * (count + 1), 1);
  const terms = fighters.map(({ moves }) => moves.map(termsOf));
  const factors: [string, number][] = [
    ['energy', product(fighters.map(({ energy }) => energy))],
    ['mana', product(fighters.map((each, side) => (each.mana ?? 0) / poolSteps[side]!))],
    ...(['uses', 'cooldown'] as const).map((key): [string, number] => [
      key,
      product(terms.flat().map((each) => each[key] ?? 0)),
    ]),
    ...EFFECT_KINDS.map((key): [string, number] => [
      `the turns of ${key}`,
      product(
        terms.map((own) => own.reduce((turns, each) => turns + (each[key] ? (each.turns ?? 0) : 0), 0)),
      ),
    ]),
  ];
  const [term, factor] = factors.reduce((most, each) => (each[1] > most[1] ? each : most));
  return failure(
    `This arena has more than ${thousands(MOST_MODES)} positions for each pair of healths, too many even for an estimate. Its costliest term, ${term}, multiplies them by up to ${thousands(Math.round(factor))}.`,
  );
}
