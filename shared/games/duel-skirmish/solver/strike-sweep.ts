/**
 * The common case, a Duel in which every blow hurts. It has no cycle: the second fighter's row depends only on
 * the rows before it, and the first fighter's only on the second's. Two short loops run twice as fast as the
 * one that the general case needs.
 */

import { CERTAIN } from '../../../odds/table';
import type { DuelSkirmish } from '../rules/scenario';
import { StrikeSum } from './blows';
import type { Grids } from './grids';

function solveSecond({ first, second, columns }: Grids, a: number, one: StrikeSum, two: StrikeSum): void {
  const row = a * columns;
  const { down: down1, share: share1 } = one;
  const { down: down2, share: share2 } = two;
  const entering1 = Math.max(a - one.least, 0) * columns;
  const leaving1 = Math.max(a - one.beyond, 0) * columns;
  const entering2 = Math.max(a - two.least, 0) * columns;
  const leaving2 = Math.max(a - two.beyond, 0) * columns;

  second[row] = CERTAIN;
  for (let b = 1; b < columns; b++) {
    const attack = (down1[b]! += first[entering1 + b]! - first[leaving1 + b]!) * share1;
    const ability = (down2[b]! += first[entering2 + b]! - first[leaving2 + b]!) * share2;
    const blow = ((attack < ability ? attack : ability) + 0.5) | 0;
    if (blow < second[row + b]!) second[row + b] = blow;
  }
}

function solveFirst({ first, second, columns }: Grids, a: number, one: StrikeSum, two: StrikeSum): void {
  const row = a * columns;
  const { least: least1, beyond: beyond1, share: share1 } = one;
  const { least: least2, beyond: beyond2, share: share2 } = two;
  let along1 = one.rowStart;
  let along2 = two.rowStart;

  first[row] = CERTAIN;
  for (let cell = row + 1; cell < row + columns; cell++) {
    along1 += second[Math.max(cell - least1, row)]! - second[Math.max(cell - beyond1, row)]!;
    along2 += second[Math.max(cell - least2, row)]! - second[Math.max(cell - beyond2, row)]!;
    const attack = along1 * share1;
    const ability = along2 * share2;
    const blow = ((attack > ability ? attack : ability) + 0.5) | 0;
    if (blow > first[cell]!) first[cell] = blow;
  }
}

export const neverStalls = ({ game, attack, ability }: DuelSkirmish): boolean =>
  game === 'duel' && attack.min > 0 && ability.min > 0;

export function sweepStrikes(matchup: DuelSkirmish, grids: Grids): void {
  const attack = new StrikeSum(matchup.attack, grids.columns);
  const ability = new StrikeSum(matchup.ability, grids.columns);
  for (let a = 1; a < grids.rows; a++) {
    solveSecond(grids, a, attack, ability);
    solveFirst(grids, a, attack, ability);
  }
}
