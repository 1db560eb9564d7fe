import { plural } from '../../battle/phrases';
import type { ArenaMove } from './scenario';

/** All that a move does and needs, in words. `left` is its uses left, in a battle. */
export function describeTerms(move: ArenaMove, left?: number | null): string {
  const range =
    move.kind === 'parry' ? '' : move.min === move.max ? String(move.min) : `${move.min}-${move.max}`;
  const blow = move.kind === 'damage' ? move : undefined;
  return [
    { damage: `${range} damage`, heal: `heals ${range}`, parry: 'parries' }[move.kind],
    blow && blow.chance < 100 && `${blow.chance}% to hit`,
    blow?.pierce && 'pierces',
    blow?.drain && `drains ${blow.drain} energy`,
    move.cost > 0 && `costs ${move.cost} energy`,
    move.uses !== null && (typeof left === 'number' ? `${left} left` : plural(move.uses, 'use')),
  ]
    .filter(Boolean)
    .join(', ');
}
