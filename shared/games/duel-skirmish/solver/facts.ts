import { meanOf } from '../../../battle/dice';
import type { MoveFacts } from '../../../odds/solver';
import type { DuelSkirmishPosition } from '../rules/rules';
import type { DuelSkirmish } from '../rules/scenario';

export function duelSkirmishFacts(
  matchup: DuelSkirmish,
  { mover, potions }: DuelSkirmishPosition,
  action: string,
): MoveFacts {
  if (action === 'ability') return { name: matchup.fighters[mover].ability };
  if (action === 'potion')
    return { name: 'Potion', heals: meanOf(matchup.potion), isEmpty: potions[mover] === 0 };
  return { name: matchup.game === 'duel' ? 'Attack' : 'Fight' };
}
