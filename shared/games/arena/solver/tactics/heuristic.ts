/** A heuristic player. It orders moves that are equally good, and plays the arenas that are too large even for an estimate. */

import { meanOf } from '../../../../battle/dice';
import { foeOf, SIDES, type Side } from '../../../../basics/sides';
import { outcomeOf } from '../../../../battle/turn';
import { itemAt } from '../../../../basics/item-at';
import { casesOf, type Case } from '../../rules/randomness';
import { preview } from '../../rules/preview';
import { amountOf, freeDamageOf, meanDamageOf } from '../../rules/moves';
import { bearerOf, effectOn, openingOf, type ArenaPosition } from '../../rules/position';
import { resolve } from '../../rules/resolve';
import { actionAt, movesAt } from '../../rules/rules';
import { isFree, type Arena, type ArenaMove, type Blow } from '../../rules/scenario';
import { EFFECTS } from '../../rules/terms';
import { shareTaken } from '../../rules/traits';

/** With more cases than this to a turn, four moves ahead would be slow, and the computer looks three. */
const MOST_CASES = 12;

export const pace = ({ fighters }: Arena): number => Math.max(...fighters.map(freeDamageOf)) * 1.3;

/** About what a fighter loses in each of the foe's turns, with their armor, once the foe has only free moves left. */
export function usualBlowOn(arena: Arena, victim: Side): number {
  const mover = foeOf(victim);
  const blows = arena.fighters[mover].moves.map((move, index) => {
    if (move.kind !== 'damage' || !isFree(move)) return 0;
    const { damage, chance } = preview(arena, { ...openingOf(arena), mover }, index, move);
    return (meanOf(damage) * chance) / 100;
  });
  return Math.max(...blows);
}

/** A person who sees a parry throws the least that they can into it, and wastes no heal or effect. */
function isAbsurd(
  arena: Arena,
  position: ArenaPosition,
  move: ArenaMove,
  open: readonly ArenaMove[],
): boolean {
  const { hp, mover, parrying } = position;
  const isReturned = (each: ArenaMove): each is Blow => each.kind === 'damage' && parrying && !each.pierce;
  if (isReturned(move))
    return open.some((other) => isReturned(other) && meanDamageOf(other) < meanDamageOf(move));
  if (move.kind === 'heal') return arena.fighters[mover].hp - hp[mover] < Math.max(1, move.min / 2);
  const held =
    move.kind === 'effect' &&
    move.effect &&
    effectOn(position, bearerOf(move.effect, mover), move.effect.kind);
  return held ? held.turns > 1 : false;
}

/** The moves that are not plainly absurd, those that hurt the foe most first. */
export function sensibleMoves(arena: Arena, position: ArenaPosition): [string, ...string[]] {
  const foe = arena.fighters[foeOf(position.mover)];
  const gainOf = (move: ArenaMove): number =>
    move.kind === 'damage' && position.parrying && !move.pierce
      ? -meanDamageOf(move)
      : (meanDamageOf(move) * shareTaken(foe, move.element)) / 100;
  const open = movesAt(arena, position);
  const moves = open.map(({ move }) => move);
  const actions = open
    .filter(({ move }) => !isAbsurd(arena, position, move, moves))
    .sort((a, b) => gainOf(b.move) - gainOf(a.move))
    .map(({ index }) => actionAt(index));
  // There is always a blow.
  return [itemAt(actions, 0), ...actions.slice(1)];
}

/** Health, with what unspent energy and uses could be turned into, and what effects have yet to do. */
function strengthOf(arena: Arena, { hp, energy, uses, effects }: ArenaPosition, side: Side): number {
  const { moves } = arena.fighters[side];
  const perEnergy = Math.max(
    0,
    ...moves.map((move) =>
      move.cost > 0 ? (meanDamageOf(move) - freeDamageOf(arena.fighters[side])) / (move.cost + 1) : 0,
    ),
  );
  const spare = moves.reduce(
    (sum, move, index) =>
      sum + (move.kind === 'heal' ? meanOf(move) : meanDamageOf(move)) * (uses[side][index] ?? 0),
    0,
  );
  const borne = (effects?.[side] ?? []).reduce(
    (sum, { kind, amount, turns, isShare }) =>
      sum +
      (EFFECTS[kind].isOnUser ? 1 : -1) *
        amount *
        turns *
        (isShare ? freeDamageOf(arena.fighters[side]) / 100 : 1),
    0,
  );
  return hp[side] + energy[side] * perEnergy * 0.8 + spare * 0.3 + borne * 0.7;
}

/** Each way that a move's chances can go, with an average roll. */
function casesAt(arena: Arena, position: ArenaPosition, index: number): Case<ArenaPosition>[] {
  const amount = amountOf(itemAt(arena.fighters[position.mover].moves, index));
  return casesOf(
    (randomness) => resolve(arena, position, index, randomness).after,
    amount ? Math.round(meanOf(amount)) : 0,
  );
}

/** How much a move is worth to the mover, `depth` further moves on. */
function lookAhead(arena: Arena, position: ArenaPosition, index: number, depth: number): number {
  const { mover } = position;
  function worthAt(after: ArenaPosition): number {
    if (outcomeOf(after) !== null) return (after.hp[mover] > 0 ? 1e8 : -1e8) * (depth + 1);
    if (depth === 0) return strengthOf(arena, after, mover) - strengthOf(arena, after, foeOf(mover));
    const best = Math.max(
      ...movesAt(arena, after).map((reply) => lookAhead(arena, after, reply.index, depth - 1)),
    );
    return after.mover === mover ? best : -best;
  }
  return casesAt(arena, position, index).reduce(
    (sum, { chance, result }) => sum + (chance / 100) * worthAt(result),
    0,
  );
}

export function heuristic(arena: Arena, position: ArenaPosition): string {
  const isWide = SIDES.some(
    (mover) =>
      arena.fighters[mover].moves.flatMap((_, index) => casesAt(arena, { ...openingOf(arena), mover }, index))
        .length > MOST_CASES,
  );
  const rated = movesAt(arena, position).map(({ index }) => ({
    index,
    worth: lookAhead(arena, position, index, isWide ? 2 : 3),
  }));
  return actionAt(rated.reduce((best, each) => (each.worth > best.worth ? each : best)).index);
}
