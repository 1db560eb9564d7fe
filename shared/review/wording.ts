/** Puts the measured differences between two futures into words. Each pair of names has the move played first. */

import type { Pair } from '../basics/sides';
import { amount, say, words, type Sentence, type Span } from '../battle/spans';
import type { Incident } from '../odds/solver';

/** In each pair the first is of the move played, and the second of the better one. */
export interface Difference extends Pick<Incident, 'kind' | 'side' | 'detail'> {
  /** How many moves the chances are counted over, the move itself included. */
  readonly moves: number;
  readonly chances: Pair<number>;
}

/** How much less health the mover has after the move played than after the better one, and how much more the foe has. */
export interface Cost {
  readonly moves: number;
  readonly own: number;
  readonly foe: number;
}

/** Something to spend, of which the mover has less after the move played. */
export interface Shortage {
  readonly moves: number;
  readonly what: string;
  readonly means: Pair<number>;
}

const isNever = (chance: number): boolean => chance < 1e-12;

/** Whether an incident always happens in one future, and never in the other. */
export const isSure = (chances: Pair<number>): boolean => isNever(1 - Math.abs(chances[0] - chances[1]));

export function often(chance: number): Span {
  const whole = Math.round(chance * 100);
  return {
    tag: 'amount',
    text: whole === 0 ? 'under 1%' : whole === 100 && !isNever(1 - chance) ? 'over 99%' : `${whole}%`,
  };
}

/** "Right after Cleave, … 50% of the time. After Potion it cannot." The likelier comes first, and a certainty needs no figure. */
export function contrast(
  names: Pair<string>,
  clause: Sentence,
  { kind, moves, chances }: Difference,
): Sentence {
  const more = chances[0] > chances[1] ? 0 : 1;
  const less = more === 0 ? 1 : 0;
  const lead = moves === 1 ? 'With' : 'After';
  const when = moves === 1 ? lead : moves === 2 ? 'Right after' : `Within ${moves - 1} moves of`;
  const event = [...say`${words(when)} ${names[more]}, `, ...clause];
  if (kind !== 'fall' && isSure(chances)) return [...event, words('.')];
  const never =
    kind !== 'fall' ? `, never${moves > 1 ? ' so soon' : ''}` : ` it cannot${moves > 2 ? ' so soon' : ''}`;
  return [
    ...event,
    ...say`${words(moves === 1 && kind === 'fall' ? ' at once' : '')} ${often(chances[more])} of the time. ${words(lead)} ${names[less]}`,
    ...(isNever(chances[less]) ? say`${words(never)}.` : say`, ${often(chances[less])}.`),
  ];
}

const laterBy = (moves: number): Span =>
  words(moves === 1 ? 'At once' : moves === 2 ? 'A move later' : `${moves - 1} moves later`);

/** "5 moves later, Jab leaves Iris 12 health worse off than Riposte does, and Rat 4 better off, on average." */
export function describeCost(names: Pair<string>, hero: string, foe: string, cost: Cost): Sentence {
  // Where each fighter is better off in one way, only the balance tells which move is the better.
  if (cost.own < 0 || cost.foe < 0)
    return say`${laterBy(cost.moves)}, ${names[0]} leaves ${hero} ${amount(cost.own + cost.foe)} health worse off against ${foe} than ${names[1]} does, on average.`;
  const own = { name: hero, gain: -cost.own };
  const other = { name: foe, gain: cost.foe };
  const [first, second] = cost.own >= cost.foe ? [own, other] : [other, own];
  const off = (gain: number): Span => words(gain > 0 ? 'better off' : 'worse off');
  return [
    ...say`${laterBy(cost.moves)}, ${names[0]} leaves ${first.name} ${amount(Math.abs(first.gain))} health ${off(first.gain)} than ${names[1]} does`,
    ...(second.gain === 0
      ? []
      : say`, and ${second.name} is ${amount(Math.abs(second.gain))} ${off(second.gain)}`),
    ...say`, on average.`,
  ];
}

export function describeShortage(
  names: Pair<string>,
  hero: string,
  { moves, what, means }: Shortage,
): Sentence {
  const mean = (which: 0 | 1): Span => amount(Number(means[which].toFixed(1)));
  return say`${laterBy(moves)}, ${names[0]} leaves ${hero} with ${words(what)} than ${names[1]} does: ${mean(0)} against ${mean(1)}, on average.`;
}

/** Where no event and no health tells against the move played, its chance still does. */
export const describeChances = (names: Pair<string>, hero: string, chances: Pair<number>): Sentence =>
  say`No one event stands out in the next few moves. In the end, ${hero} wins ${often(chances[0])} of the time after ${names[0]}, and ${often(chances[1])} after ${names[1]}.`;
