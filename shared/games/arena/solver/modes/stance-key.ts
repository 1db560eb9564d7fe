/** A stance (a position without its healths and pools) as a short text. Half a million of these fit in memory, where as many positions would not. */

import { forBoth, SIDES } from '../../../../basics/sides';
import { itemAt } from '../../../../basics/item-at';
import type { ArenaPosition } from '../../rules/position';
import type { Arena } from '../../rules/scenario';
import { EFFECT_KINDS } from '../../rules/terms';

export function keyOf({ mover, parrying, uses, cooldowns, effects }: ArenaPosition): string {
  const codes = [mover, Number(parrying)];
  for (const side of SIDES) for (const left of uses[side]) if (left !== null) codes.push(left);
  for (const side of SIDES)
    for (let index = 0; index < uses[side].length; index++) codes.push(cooldowns?.[side][index] ?? 0);
  for (const side of SIDES) {
    codes.push(effects?.[side].length ?? 0);
    for (const { kind, amount, turns, isShare } of effects?.[side] ?? [])
      codes.push(EFFECT_KINDS.indexOf(kind), amount >> 16, amount & 0xffff, turns, isShare ? 1 : 0);
  }
  return String.fromCharCode(...codes);
}

/** The stance that has this key, with endless health and pools. */
export function stanceOf({ fighters }: Arena, key: string): ArenaPosition {
  let at = 0;
  const next = (): number => key.charCodeAt(at++);
  return {
    hp: [Infinity, Infinity],
    mover: next() === 0 ? 0 : 1,
    parrying: next() === 1,
    energy: [Infinity, Infinity],
    uses: forBoth((side) => fighters[side].moves.map(({ uses }) => (uses === null ? null : next()))),
    cooldowns: forBoth((side) => fighters[side].moves.map(next)),
    effects: forBoth(() =>
      Array.from({ length: next() }, () => ({
        kind: itemAt(EFFECT_KINDS, next()),
        amount: (next() << 16) + next(),
        turns: next(),
        ...(next() === 1 && { isShare: true }),
      })),
    ),
  };
}
