/** Play without a table: it breaks the solver's ties, and plays the arenas too large to solve. */

import { meanOf, type Dice } from '../../../battle/dice';
import { foeOf, SIDES, type Side } from '../../../battle/sides';
import { itemAt } from '../../../item-at';
import { arenaRules, movesAt, type ArenaPosition } from '../rules';
import { isFree, type Arena, type ArenaMove } from '../scenario';

const LOOK_AHEAD = 4;

const worthOf = (move: ArenaMove): number =>
  move.kind === 'damage' ? (meanOf(move) * move.chance) / 100 : 0;

const freeWorth = (arena: Arena, side: Side): number =>
  Math.max(...arena.fighters[side].moves.filter(isFree).map(worthOf));

export const pace = (arena: Arena): number => Math.max(...SIDES.map((side) => freeWorth(arena, side))) * 1.3;

/** The moves that are not plainly absurd, those that hurt the foe most first. */
export function sensibleMoves(arena: Arena, position: ArenaPosition): [string, ...string[]] {
  const { hp, mover, parrying } = position;
  const gainOf = (move: ArenaMove): number =>
    move.kind === 'damage' && parrying && !move.pierce ? -worthOf(move) : worthOf(move);
  const moves = movesAt(arena, position)
    .filter(({ move }) => move.kind !== 'heal' || hp[mover] < arena.fighters[mover].hp)
    .sort((a, b) => gainOf(b.move) - gainOf(a.move));
  // There is always a free blow.
  return [itemAt(moves, 0).action, ...moves.slice(1).map(({ action }) => action)];
}

export function finisher(arena: Arena, position: ArenaPosition): string | undefined {
  const isSure = (move: ArenaMove): boolean =>
    move.kind === 'damage' &&
    move.chance === 100 &&
    move.min >= position.hp[foeOf(position.mover)] &&
    (move.pierce || !position.parrying);
  return movesAt(arena, position).find(({ move }) => isSure(move))?.action;
}

/** Health, with what unspent energy and potions could be turned into. */
function strengthOf(arena: Arena, { hp, energy, uses }: ArenaPosition, side: Side): number {
  const { moves } = arena.fighters[side];
  const perEnergy = Math.max(
    0,
    ...moves.map((move) => (move.cost > 0 ? (worthOf(move) - freeWorth(arena, side)) / (move.cost + 1) : 0)),
  );
  const spare = moves.reduce(
    (sum, move, index) =>
      move.uses === null
        ? sum
        : sum + (move.kind === 'heal' ? meanOf(move) : worthOf(move)) * itemAt(uses[side], index),
    0,
  );
  return hp[side] + energy[side] * perEnergy * 0.8 + spare * 0.3;
}

/** How much an action is worth to the mover, a few moves on, if every roll is an average one. */
function lookAhead(
  arena: Arena,
  position: ArenaPosition,
  action: string,
  move: ArenaMove,
  depth: number,
): number {
  const { mover } = position;
  const worthIf = (aim: number): number => {
    const dice: Dice = { roll: (range) => (range === move ? Math.round(meanOf(range)) : aim) };
    const { after } = arenaRules.play(arena, position, action, dice);
    if (after.hp.some((health) => health <= 0)) return (after.hp[mover] > 0 ? 1e8 : -1e8) * (depth + 1);
    if (depth === 0) return strengthOf(arena, after, mover) - strengthOf(arena, after, foeOf(mover));
    return -Math.max(
      ...movesAt(arena, after).map((reply) => lookAhead(arena, after, reply.action, reply.move, depth - 1)),
    );
  };
  const hit = move.kind === 'damage' ? move.chance / 100 : 1;
  return hit * worthIf(1) + (hit < 1 ? (1 - hit) * worthIf(100) : 0);
}

export function instinct(arena: Arena, position: ArenaPosition): string {
  const rated = movesAt(arena, position).map(({ action, move }) => ({
    action,
    worth: lookAhead(arena, position, action, move, LOOK_AHEAD - 1),
  }));
  return rated.reduce((best, each) => (each.worth > best.worth ? each : best)).action;
}
