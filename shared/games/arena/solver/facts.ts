import { meanOf } from '../../../battle/dice';
import type { MoveFacts } from '../../game';
import { indexOf, type ArenaPosition } from '../rules';
import type { Arena, ArenaMove } from '../scenario';

export function arenaFacts(
  { fighters }: Arena,
  { mover, parrying }: ArenaPosition,
  action: string,
): MoveFacts {
  const move = fighters[mover].moves[indexOf(action)] as ArenaMove;
  const { name, cost } = move;
  if (move.kind === 'parry') return { name, cost };
  if (move.kind === 'heal') return { name, cost, heals: meanOf(move) };
  return parrying && !move.pierce
    ? { name, cost, isReturned: true }
    : { name, cost, harm: (meanOf(move) * move.chance) / 100 };
}
