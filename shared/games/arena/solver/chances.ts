import { foeOf, withSide, type Side } from '../../../battle/sides';
import { itemAt } from '../../../item-at';
import type { Chances } from '../../../odds/solver';
import { CERTAIN, meanOver, type SolutionOf } from '../../../odds/table';
import { drained, movesAt, paid, type ArenaPosition } from '../rules';
import type { Arena, ArenaMove } from '../scenario';
import { cellOf, gridOf, layoutOf } from './layout';

export function moveChances({ solved: arena, table }: SolutionOf<Arena>, position: ArenaPosition): Chances {
  const layout = layoutOf(arena);
  const { hp, mover, parrying } = position;

  /** The mover's chance in a state, by one fighter's health. */
  function along(next: ArenaPosition, side: Side): (health: number) => number {
    const grid = gridOf(arena, layout, next);
    return (health) =>
      health <= 0
        ? Number(side !== mover)
        : itemAt(table.chances, grid + cellOf(layout, ...withSide(hp, side, health))) / CERTAIN;
  }

  function chanceAfter(action: string, move: ArenaMove): number {
    const next = paid(arena, position, action, move);
    const own = along(next, mover);
    if (move.kind === 'parry') return own(hp[mover]);
    const full = arena.fighters[mover].hp;
    if (move.kind === 'heal')
      return meanOver(move, full - hp[mover], (roll) => own(Math.min(full, hp[mover] + roll)));

    const victim = parrying && !move.pierce ? mover : foeOf(mover);
    const hurt = victim === mover ? own : along(drained(next, victim, move.drain), victim);
    const landed = meanOver(move, hp[victim], (roll) => hurt(hp[victim] - roll));
    return move.chance === 100 ? landed : (landed * move.chance + own(hp[mover]) * (100 - move.chance)) / 100;
  }

  return Object.fromEntries(
    movesAt(arena, position).map(({ action, move }) => [action, chanceAfter(action, move)]),
  );
}
