import type { Side } from '../../../../basics/sides';
import { meanOf } from '../../../../battle/dice';
import type { MoveFacts } from '../../../../odds/solver';
import { say, words, type Sentence } from '../../../../battle/spans';
import { barOn, type ArenaPosition } from '../../rules/position';
import { poolOf } from '../../rules/traits';
import { indexOf, moveOf } from '../../rules/rules';
import type { Arena } from '../../rules/scenario';

export function arenaFacts(arena: Arena, position: ArenaPosition, action: string): MoveFacts {
  const move = moveOf(arena, position, action);
  return { name: move.name, ...(move.kind === 'heal' && { heals: meanOf(move) }) };
}

/** What a fighter can run short of, each under the words for having less of it. */
export function stock(
  { fighters }: Arena,
  { energy, uses }: ArenaPosition,
  side: Side,
): Record<string, number> {
  const limited = fighters[side].moves.flatMap(({ name }, index) => {
    const left = uses[side][index];
    return typeof left === 'number' ? [[`fewer uses of ${name}`, left] as const] : [];
  });
  return { [`less ${poolOf(fighters[side])}`]: energy[side], ...Object.fromEntries(limited) };
}

/** Says how `chosen` left the fighter unable to make `wanted` later on. */
export function lack(
  arena: Arena,
  start: ArenaPosition,
  chosen: string,
  later: ArenaPosition,
  wanted: string,
): Sentence {
  const fighter = arena.fighters[start.mover];
  const made = moveOf(arena, start, chosen);
  const move = moveOf(arena, later, wanted);
  const pool = words(poolOf(fighter));
  const needed = chosen === wanted ? say`another ${move.name} needs` : say`${move.name} needs`;
  return {
    cost: [
      ...(made.cost > 0
        ? say`${made.name} spends the ${pool} that `
        : say`After ${made.name}, ${fighter.name} loses the ${pool} that `),
      ...needed,
    ],
    uses: say`That was the last ${move.name}, and ${fighter.name} needs one`,
    cooldown: say`${move.name} is still cooling down when ${fighter.name} needs it`,
    phase: say`After ${made.name}, ${fighter.name}’s health shuts out ${move.name}`,
  }[barOn(arena, later, later.mover, indexOf(wanted), move) ?? 'cost'];
}
