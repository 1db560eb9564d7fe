import { meanOf } from '../../../battle/dice';
import type { MoveFacts } from '../../../odds/solver';
import type { BoutPosition } from '../rules';
import type { Bout } from '../scenario';

export function boutFacts(bout: Bout, { mover, potions }: BoutPosition, action: string): MoveFacts {
  if (action === 'ability') return { name: bout.fighters[mover].ability };
  if (action === 'potion')
    return { name: 'Potion', heals: meanOf(bout.potion), isEmpty: potions[mover] === 0 };
  return { name: bout.game === 'duel' ? 'Attack' : 'Fight' };
}
