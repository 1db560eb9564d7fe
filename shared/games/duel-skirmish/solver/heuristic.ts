/** A heuristic player for the Duel and the Skirmish. It breaks the solver's ties, and plays the battles that have no odds. */

import { chanceOfAtLeast, meanOf } from '../../../battle/dice';
import { itemAt } from '../../../basics/item-at';
import { foeOf } from '../../../basics/sides';
import type { Finishing } from '../../../odds/solver';
import { isFightAlwaysDrawn, type DuelSkirmishPosition as Position } from '../rules/rules';
import type { Action, DuelSkirmish } from '../rules/scenario';

/** The chance that one blow takes at least this much health. */
function killChance(matchup: DuelSkirmish, action: 'attack' | 'ability', hp: number): number {
  const { min, max } = matchup[action];
  const faces = max - min + 1;
  if (action === 'attack' && matchup.game === 'skirmish') {
    const gaps = Math.max(0, faces - hp);
    return (gaps * (gaps + 1)) / 2 / faces ** 2;
  }
  return chanceOfAtLeast(matchup[action], hp);
}

/** What a blow gains on average. A Fight hurts either side alike, so it gains nothing. */
const gainOf = (matchup: DuelSkirmish, action: 'attack' | 'ability'): number =>
  action === 'attack' && matchup.game === 'skirmish' ? 0 : meanOf(matchup[action]);

export const bestGain = (matchup: DuelSkirmish): number =>
  Math.max(gainOf(matchup, 'attack'), gainOf(matchup, 'ability'));

/** The two blows, the likelier to finish the fight first, and otherwise the harder. */
function blowsByPromise(
  matchup: DuelSkirmish,
  { hp, mover }: Position,
): ['attack' | 'ability', 'attack' | 'ability'] {
  const finish = (action: 'attack' | 'ability'): number => {
    const backfire =
      action === 'attack' && matchup.game === 'skirmish' ? killChance(matchup, action, hp[mover]) : 0;
    return killChance(matchup, action, hp[foeOf(mover)]) - backfire;
  };
  const edge = finish('attack') - finish('ability') || gainOf(matchup, 'attack') - gainOf(matchup, 'ability');
  return edge > 0 ? ['attack', 'ability'] : ['ability', 'attack'];
}

/** A potion is worth a turn when it restores more than a blow would take. */
function shouldDrink(
  matchup: DuelSkirmish,
  { hp, potions, mover }: Position,
  blow: 'attack' | 'ability',
): boolean {
  const missing = matchup.fighters[mover].hp - hp[mover];
  const inDanger = killChance(matchup, blow, hp[mover]) > 0;
  const heals = Math.min(missing, meanOf(matchup.potion));
  const canFinish = killChance(matchup, blow, hp[foeOf(mover)]) >= 0.5;
  return (
    potions[mover] > 0 &&
    !canFinish &&
    heals > bestGain(matchup) &&
    (missing >= matchup.potion.max || inDanger)
  );
}

export function sensibleActions(matchup: DuelSkirmish, position: Position): [Action, ...Action[]] {
  const { hp, potions, mover } = position;
  const canHeal = potions[mover] > 0 && matchup.potion.max > 0 && hp[mover] < matchup.fighters[mover].hp;
  const blows = isFightAlwaysDrawn(matchup) ? (['ability'] as const) : blowsByPromise(matchup, position);
  return canHeal ? [...blows, 'potion'] : [...blows];
}

export function finishing(matchup: DuelSkirmish, { hp, mover }: Position, action: string): Finishing {
  const chance =
    action === 'attack' || action === 'ability' ? killChance(matchup, action, hp[foeOf(mover)]) : 0;
  return chance === 1 ? 'surely' : chance > 0 ? 'perhaps' : 'never';
}

export function heuristic(matchup: DuelSkirmish, position: Position): Action {
  const [blow] = blowsByPromise(matchup, position);
  return shouldDrink(matchup, position, blow) ? 'potion' : blow;
}

/** A fighter who has lost drinks a potion once none of it would be wasted, or before a blow that may be the last. */
export function breakTie(
  matchup: DuelSkirmish,
  { hp, mover, potions }: Position,
  equals: readonly string[],
  isAhead: boolean,
): string {
  const isInDanger = (['attack', 'ability'] as const).some(
    (blow) => killChance(matchup, blow, hp[mover]) > 0,
  );
  const canHeal = potions[mover] > 0 && matchup.potion.max > 0 && hp[mover] < matchup.fighters[mover].hp;
  const hasRoom = matchup.fighters[mover].hp - hp[mover] >= matchup.potion.max;
  return !isAhead && canHeal && equals.includes('potion') && (hasRoom || isInDanger)
    ? 'potion'
    : itemAt(equals, 0);
}
