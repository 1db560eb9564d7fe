/** Forecasts of a move, for its card and for the computer. */

import type { Range } from '../../../battle/dice';
import { outcomeOf } from '../../../battle/turn';
import { foeOf } from '../../../basics/sides';
import type { Finishing } from '../../../odds/solver';
import { casesOf } from './randomness';
import { openingOf, type ArenaPosition } from './position';
import { chanceToHit, resolve, type Resolution } from './resolve';
import type { Arena, Blow } from './scenario';

export interface Preview {
  /** The damage if the blow lands, without a crit. */
  readonly damage: Range;
  /** The chance to hit, out of 100, after the foe's dodge. */
  readonly chance: number;
  readonly isReturned: boolean;
  /** The share of the blow that its victim takes because of its element, out of 100. */
  readonly taken: number;
}

/** What the mover's blow with that index would do now. */
export function preview(arena: Arena, position: ArenaPosition, index: number, blow: Blow): Preview {
  const landingAt = (roll: number): Resolution[] =>
    casesOf((randomness) => resolve(arena, position, index, randomness), roll)
      .map(({ result }) => result)
      .filter(({ event }) => event !== 'miss');
  // A crit may be certain, and is then the only case that lands.
  const damageIn = (results: Resolution[]): number =>
    Math.min(
      ...results.flatMap(({ consequences }) =>
        consequences.flatMap(({ kind, amount }) => (kind === 'wound' ? amount : [])),
      ),
    );
  const lowest = landingAt(blow.min);
  return {
    damage: { min: damageIn(lowest), max: damageIn(landingAt(blow.max)) },
    chance: chanceToHit(blow, arena.fighters[foeOf(position.mover)]),
    isReturned: lowest[0]?.event === 'returned',
    taken: lowest[0]?.taken ?? 100,
  };
}

/** How many of the first fighter's blows with that index fell the foe from full health, if each lands and none crits. */
export function blowsToFinish(arena: Arena, index: number, blow: Blow): Range {
  const { damage } = preview(arena, { ...openingOf(arena), mover: 0 }, index, blow);
  const { hp } = arena.fighters[1];
  return { min: Math.ceil(hp / damage.max), max: Math.ceil(hp / damage.min) };
}

/** Whether the mover's move with that index would win at once. */
export function finishing(arena: Arena, position: ArenaPosition, index: number): Finishing {
  const winsWith = (isLucky: boolean): boolean =>
    outcomeOf(
      resolve(arena, position, index, {
        passes: () => isLucky,
        roll: ({ min, max }) => (isLucky ? max : min),
      }).after,
    ) === position.mover;
  return !winsWith(true) ? 'never' : winsWith(false) ? 'surely' : 'perhaps';
}
