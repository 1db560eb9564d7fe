import { listedDice, type Dice } from '../../../battle/dice';
import { plural } from '../../../basics/phrases';
import type { Choice, Rules } from '../../../battle/rules';
import type { RecordedMove, TurnIn } from '../../../battle/turn';
import { itemAt } from '../../../basics/item-at';
import { byDice } from './randomness';
import { barOn, openingOf, positions, type ArenaPosition } from './position';
import { resolve, type Resolution } from './resolve';
import { isScripted, type Arena, type ArenaMove } from './scenario';
import { poolOf } from './traits';

/** A move's action is its place in the fighter's list, counted from 1, as its key is. */
export const actionAt = (index: number): string => String(index + 1);
export const indexOf = (action: string): number => Number(action) - 1;

export const moveOf = ({ fighters }: Arena, { mover }: ArenaPosition, action: string): ArenaMove =>
  itemAt(fighters[mover].moves, indexOf(action));

/** The moves that can be made now. */
export const movesAt = (arena: Arena, position: ArenaPosition): { index: number; move: ArenaMove }[] =>
  arena.fighters[position.mover].moves
    .map((move, index) => ({ index, move }))
    .filter(({ index, move }) => !barOn(arena, position, position.mover, index, move));

/** Where the mover follows a script: the chance that it draws each action. */
export function scriptAt(arena: Arena, position: ArenaPosition): Record<string, number> | undefined {
  if (!isScripted(arena.fighters[position.mover])) return undefined;
  const open = movesAt(arena, position);
  const total = open.reduce((sum, { move }) => sum + (move.weight ?? 1), 0);
  return Object.fromEntries(open.map(({ index, move }) => [actionAt(index), (move.weight ?? 1) / total]));
}

/** For a move that this health bars, the healths that allow the move: "at 10 health or less". */
export function phaseMissed({ below = 100, above = 0 }: ArenaMove, health: number, full: number): string {
  return health * 100 > below * full
    ? `at ${Math.floor((below * full) / 100)} health or less`
    : `above ${Math.floor((above * full) / 100)} health`;
}

function choices(arena: Arena, position: ArenaPosition): Choice[] {
  const { mover, hp, energy, cooldowns } = position;
  const fighter = arena.fighters[mover];
  return fighter.moves.map((move, index) => {
    const action = actionAt(index);
    const bar = barOn(arena, position, mover, index, move);
    if (!bar) return { action };
    const why = {
      phase: `can be made only ${phaseMissed(move, hp[mover], fighter.hp)}`,
      uses: 'has no uses left',
      cooldown: `is ready again after ${plural(cooldowns?.[mover][index] ?? 0, 'other move')}`,
      cost: `needs ${move.cost} ${poolOf(fighter)}, and ${fighter.name} has ${energy[mover]}`,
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
export const resolutionOf = (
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
