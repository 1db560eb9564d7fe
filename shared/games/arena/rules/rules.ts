import { listedDice, type Dice } from '../../../battle/dice';
import { plural } from '../../../basics/phrases';
import type { Choice, Rules } from '../../../battle/rules';
import type { RecordedMove, TurnIn } from '../../../battle/turn';
import { itemAt } from '../../../basics/item-at';
import { byDice } from './randomness';
import { barOn, openingOf, positions, type ArenaPosition } from './position';
import { resolve, type Resolution } from './resolve';
import type { Arena, ArenaMove } from './scenario';

/** A move's action is its place in the fighter's list, counted from 1, as its key is. */
export const actionAt = (index: number): string => String(index + 1);
export const indexOf = (action: string): number => Number(action) - 1;

export const moveOf = ({ fighters }: Arena, { mover }: ArenaPosition, action: string): ArenaMove =>
  itemAt(fighters[mover].moves, indexOf(action));

/** The moves that can be made now. */
export const movesAt = ({ fighters }: Arena, position: ArenaPosition): { index: number; move: ArenaMove }[] =>
  fighters[position.mover].moves
    .map((move, index) => ({ index, move }))
    .filter(({ index, move }) => !barOn(position, position.mover, index, move));

function choices({ fighters }: Arena, position: ArenaPosition): Choice[] {
  const { mover, energy, cooldowns } = position;
  const fighter = fighters[mover];
  return fighter.moves.map((move, index) => {
    const action = actionAt(index);
    const bar = barOn(position, mover, index, move);
    if (!bar) return { action };
    const why = {
      uses: 'has no uses left',
      cooldown: `is ready again after ${plural(cooldowns?.[mover][index] ?? 0, 'other move')}`,
      cost: `needs ${move.cost} energy, and ${fighter.name} has ${energy[mover]}`,
    }[bar];
    return { action, barred: `${move.name} ${why}.` };
  });
}

function play(arena: Arena, before: ArenaPosition, action: string, dice: Dice): TurnIn<ArenaPosition> {
  const rolls: number[] = [];
  const { event, after } = resolve(arena, before, indexOf(action), byDice(dice, rolls));
  return { action, rolls, event, before, after };
}

/** All that happened in a turn, from its rolls. */
export const recount = (
  arena: Arena,
  { before, action, rolls }: RecordedMove & { before: ArenaPosition },
): Resolution => resolve(arena, before, indexOf(action), byDice(listedDice(rolls)));

export const arenaRules: Omit<Rules<Arena, ArenaPosition>, 'voice'> = {
  step: 'move',
  opening: openingOf,
  positions,
  choices,
  play,
};
