import type { Range } from '../../../battle/dice';
import { outcomeOf } from '../../../battle/turn';
import { casesOf } from './randomness';
import type { ArenaPosition } from './position';
import { resolve, type Resolution } from './resolve';
import type { Arena, Blow } from './scenario';

export interface Preview {
  /** If it lands, and without a crit. */
  readonly damage: Range;
  readonly isReturned: boolean;
  readonly finishes: 'surely' | 'perhaps' | 'never';
}

/** What the mover's blow with that index would do now. */
export function preview(arena: Arena, position: ArenaPosition, index: number, { min, max }: Blow): Preview {
  const resultsAt = (roll: number): Resolution[] =>
    casesOf((randomness) => resolve(arena, position, index, randomness), roll).map(({ result }) => result);
  const lowest = resultsAt(min);
  const highest = resultsAt(max);
  // A crit may be certain, and is then the only case that lands.
  const damageIn = (results: Resolution[]): number =>
    Math.min(
      ...results.flatMap(({ happenings }) =>
        happenings.flatMap(({ kind, amount }) => (kind === 'wound' ? amount : [])),
      ),
    );
  const wins = ({ after }: Resolution): boolean => outcomeOf(after) === position.mover;
  return {
    damage: { min: damageIn(lowest), max: damageIn(highest) },
    isReturned: lowest.some(({ event }) => event === 'returned'),
    finishes: lowest.every(wins) ? 'surely' : highest.some(wins) ? 'perhaps' : 'never',
  };
}
