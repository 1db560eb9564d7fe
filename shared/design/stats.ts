/** What seeded battles between computer players are like. */

import { seededDice, hashedFraction } from '../battle/dice';
import type { Pair } from '../basics/sides';
import { outcomeOf } from '../battle/turn';
import { itemAt } from '../basics/item-at';
import { solvable, type Solution } from '../games/any-game';
import type { Matchup } from '../games/table';
import { chooseAction, type Level } from '../odds/computer';

export const USUAL_BATTLES = 2000;

export interface Simulation {
  readonly levels: Pair<Level>;
  readonly battles: number;
  readonly seed: number;
  /** No further battle is begun once this many moves have been made. */
  readonly mostMoves?: number;
}

export interface Percentiles {
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
}

export interface Stats {
  readonly battles: number;
  /** The share that the first fighter won. */
  readonly win: number;
  readonly moves: Percentiles;
  /** The winner's health at the end. */
  readonly healthLeft: Percentiles;
  /** How many battles lasted about so long, in bars of equal width. */
  readonly lengths: readonly { readonly from: number; readonly to: number; readonly battles: number }[];
}

const MOST_BARS = 16;

function percentilesOf(sorted: readonly number[]): Percentiles {
  const at = (share: number): number => itemAt(sorted, Math.ceil(share * sorted.length) - 1);
  return { p10: at(0.1), median: at(0.5), p90: at(0.9) };
}

function barsOf(sorted: readonly number[]): Stats['lengths'] {
  const least = itemAt(sorted, 0);
  const span = itemAt(sorted, sorted.length - 1) - least + 1;
  // One side wins on odd moves and the other on even ones, which bars of an odd width would turn into a comb.
  const width = 2 * Math.ceil(span / MOST_BARS / 2);
  return Array.from({ length: Math.ceil(span / width) }, (_, bar) => {
    const from = least + bar * width;
    return {
      from,
      to: from + width - 1,
      battles: sorted.filter((moves) => moves >= from && moves < from + width).length,
    };
  });
}

/** With no solution, the computer plays by rules of thumb. */
export function stats(
  matchup: Matchup,
  solution: Solution | null,
  { levels, battles, seed, mostMoves = Infinity }: Simulation,
): Stats {
  const game = solvable(matchup);
  const dice = seededDice(seed);
  const lengths: number[] = [];
  const healths: number[] = [];
  let wins = 0;
  for (let made = 0; lengths.length < battles && made < mostMoves;) {
    const before = made;
    let position = game.rules.opening(matchup);
    while (outcomeOf(position) === null) {
      const chances = solution && game.solver.chances(solution, position);
      const action = chooseAction(
        game,
        levels[position.mover],
        matchup,
        position,
        chances,
        hashedFraction(seed, made++),
      );
      position = game.rules.play(matchup, position, action, dice).after;
    }
    if (outcomeOf(position) === 0) wins++;
    lengths.push(made - before);
    healths.push(Math.max(...position.hp));
  }
  for (const values of [lengths, healths]) values.sort((a, b) => a - b);
  return {
    battles: lengths.length,
    win: wins / lengths.length,
    moves: percentilesOf(lengths),
    healthLeft: percentilesOf(healths),
    lengths: barsOf(lengths),
  };
}
