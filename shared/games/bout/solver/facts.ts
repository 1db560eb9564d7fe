import { meanOf } from '../../../battle/dice';
import { say } from '../../../battle/spans';
import type { MoveFacts, OwnReason } from '../../../odds/solver';
import type { BoutPosition } from '../rules';
import type { Bout } from '../scenario';

export function boutFacts(bout: Bout, { mover, potions }: BoutPosition, action: string): MoveFacts {
  if (action === 'ability') return { name: bout.fighters[mover].ability, harm: meanOf(bout.ability) };
  if (action === 'potion')
    return { name: 'Potion', heals: meanOf(bout.potion), isEmpty: potions[mover] === 0 };
  return bout.game === 'duel' ? { name: 'Attack', harm: meanOf(bout.attack) } : { name: 'Fight' };
}

export function boutReason(bout: Bout, position: BoutPosition, chosen: string): OwnReason | undefined {
  const { name, isEmpty } = boutFacts(bout, position, chosen);
  const sentence = say`${bout.fighters[position.mover].name} had no ${name} left, so the turn was lost.`;
  return isEmpty ? { reason: { kind: 'healing', sentence }, isPlain: true } : undefined;
}
