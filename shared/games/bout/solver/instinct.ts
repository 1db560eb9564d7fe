/** Rules of thumb. They break the solver's ties, and they play the battles that it has no number for. */

import { chanceOfAtLeast, meanOf } from '../../../battle/dice';
import { foeOf } from '../../../battle/sides';
import { isFightAlwaysDrawn, type BoutPosition as Position } from '../rules';
import type { Action, Bout } from '../scenario';

/** The chance that one blow takes at least this much health. */
function killChance(bout: Bout, action: 'attack' | 'ability', hp: number): number {
  const { min, max } = bout[action];
  const faces = max - min + 1;
  if (action === 'attack' && bout.game === 'skirmish') {
    const gaps = Math.max(0, faces - hp);
    return (gaps * (gaps + 1)) / 2 / faces ** 2;
  }
  return chanceOfAtLeast(bout[action], hp);
}

/** What a blow gains on average. A Fight hurts either side alike, so it gains nothing. */
const gainOf = (bout: Bout, action: 'attack' | 'ability'): number =>
  action === 'attack' && bout.game === 'skirmish' ? 0 : meanOf(bout[action]);

export const bestGain = (bout: Bout): number => Math.max(gainOf(bout, 'attack'), gainOf(bout, 'ability'));

/** The two blows, the likelier to finish the fight first, and otherwise the harder. */
function blowsByPromise(bout: Bout, { hp, mover }: Position): ['attack' | 'ability', 'attack' | 'ability'] {
  const finish = (action: 'attack' | 'ability'): number => {
    const backfire =
      action === 'attack' && bout.game === 'skirmish' ? killChance(bout, action, hp[mover]) : 0;
    return killChance(bout, action, hp[foeOf(mover)]) - backfire;
  };
  const edge = finish('attack') - finish('ability') || gainOf(bout, 'attack') - gainOf(bout, 'ability');
  return edge > 0 ? ['attack', 'ability'] : ['ability', 'attack'];
}

/** A potion is worth a turn when it restores more than a blow would take. */
function shouldDrink(bout: Bout, { hp, potions, mover }: Position, blow: 'attack' | 'ability'): boolean {
  const missing = bout.fighters[mover].hp - hp[mover];
  const inDanger = killChance(bout, blow, hp[mover]) > 0;
  const heals = Math.min(missing, meanOf(bout.potion));
  const canFinish = killChance(bout, blow, hp[foeOf(mover)]) >= 0.5;
  return (
    potions[mover] > 0 && !canFinish && heals > bestGain(bout) && (missing >= bout.potion.max || inDanger)
  );
}

export function sensibleActions(bout: Bout, position: Position): [Action, ...Action[]] {
  const { hp, potions, mover } = position;
  const canHeal = potions[mover] > 0 && bout.potion.max > 0 && hp[mover] < bout.fighters[mover].hp;
  const blows = isFightAlwaysDrawn(bout) ? (['ability'] as const) : blowsByPromise(bout, position);
  return canHeal ? [...blows, 'potion'] : [...blows];
}

export function finisher(bout: Bout, position: Position): Action | undefined {
  const [blow] = blowsByPromise(bout, position);
  return killChance(bout, blow, position.hp[foeOf(position.mover)]) === 1 ? blow : undefined;
}

export function instinct(bout: Bout, position: Position): Action {
  const [blow] = blowsByPromise(bout, position);
  return shouldDrink(bout, position, blow) ? 'potion' : blow;
}
