import { meanOf } from '../../../battle/dice';
import type { MoveFacts } from '../../../odds/solver';
import type { ArenaPosition } from '../rules/position';
import { moveOf } from '../rules/rules';
import type { Arena } from '../rules/scenario';

export function arenaFacts(arena: Arena, position: ArenaPosition, action: string): MoveFacts {
  const move = moveOf(arena, position, action);
  return { name: move.name, ...(move.kind === 'heal' && { heals: meanOf(move) }) };
}
