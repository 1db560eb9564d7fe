import { meanOf } from '../../../battle/dice';
import { foeOf } from '../../../battle/sides';
import { amount, say } from '../../../battle/spans';
import type { MoveFacts, OwnReason } from '../../../odds/solver';
import { moveOf, type ArenaPosition } from '../rules';
import type { Arena } from '../scenario';

export function arenaFacts(
  arena: Arena,
  position: ArenaPosition,
  action: string,
): MoveFacts & { cost: number; isReturned?: true } {
  const move = moveOf(arena, position, action);
  const { name, cost } = move;
  if (move.kind === 'parry') return { name, cost };
  if (move.kind === 'heal') return { name, cost, heals: meanOf(move) };
  return position.parrying && !move.pierce
    ? { name, cost, isReturned: true }
    : { name, cost, harm: (meanOf(move) * move.chance) / 100 };
}

export function arenaReason(
  arena: Arena,
  position: ArenaPosition,
  chosen: string,
  best: string,
): OwnReason | undefined {
  const made = arenaFacts(arena, position, chosen);
  const better = arenaFacts(arena, position, best);
  if (made.isReturned && !better.isReturned) {
    const { fighters } = arena;
    const sentence = say`${fighters[foeOf(position.mover)].name} was parrying, so ${made.name} could only hurt ${fighters[position.mover].name}. ${better.name} could not be turned back.`;
    return { reason: { kind: 'parry', sentence }, isPlain: true };
  }
  const sentence = say`${made.name} spent ${amount(made.cost)} energy too soon. ${better.name} costs none, and keeps it for later.`;
  return made.cost > 0 && better.cost === 0
    ? { reason: { kind: 'energy', sentence }, isPlain: false }
    : undefined;
}
