import { meanOf } from '../../../battle/dice';
import type { MoveFacts } from '../../../odds/solver';
import type { ArenaPosition } from '../position';
import { moveOf } from '../rules';
import type { Arena } from '../scenario';

export function arenaFacts(
  arena: Arena,
  position: ArenaPosition,
  action: string,
): MoveFacts & { cost: number; isReturned?: true } {
  const move = moveOf(arena, position, action);
  const { name, cost } = move;
  if (move.kind === 'parry' || move.kind === 'effect') return { name, cost };
  if (move.kind === 'heal') return { name, cost, heals: meanOf(move) };
  return position.parrying && !move.pierce
    ? { name, cost, isReturned: true }
    : { name, cost, harm: (meanOf(move) * move.chance) / 100 };
}
