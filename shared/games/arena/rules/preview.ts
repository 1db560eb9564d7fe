import type { Range } from '../../../battle/dice';
import { outcomeOf } from '../../../battle/turn';
import { foeOf } from '../../../basics/sides';
import type { Finishing } from '../../../odds/solver';
import { casesOf } from './randomness';
import type { ArenaPosition } from './position';
import { chanceToHit, resolve, type Resolution } from './resolve';
import type { Arena, Blow } from './scenario';

export interface Preview {
  /** If it lands, and without a crit. */
  readonly damage: Range;
  /** Out of 100, with the foe's dodge. */
  readonly chance: number;
  readonly isReturned: boolean;
  /** The share of its element that its victim takes, out of 100. */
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
      ...results.flatMap(({ happenings }) =>
        happenings.flatMap(({ kind, amount }) => (kind === 'wound' ? amount : [])),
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
