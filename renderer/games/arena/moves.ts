import type { ArenaMove, PositionOf, ScenarioOf } from '#engine';
import { foeOf } from '#engine';
import type { IconName } from '../../art/catalogue';
import { abilityIconOf } from '../../art/match';
import { describeRange } from '../../words';
import type { Button } from '../game';

export type Arena = ScenarioOf<'arena'>;
export type ArenaPosition = PositionOf<'arena'>;

export function iconOf(move: ArenaMove): IconName {
  if (move.kind === 'damage') return abilityIconOf(move.name, move.cost > 0 ? 'quick-slash' : 'broadsword');
  return move.kind === 'heal' ? 'health-potion' : 'shield-reflect';
}

export const pips = (count: number): string => (count > 3 ? `◆${count}` : '◆'.repeat(count));

export function effectOf(move: ArenaMove): string {
  if (move.kind === 'parry') return 'Parry';
  if (move.kind === 'heal') return `Heals ${describeRange(move)}`;
  const extras = [
    move.chance < 100 && `${move.chance}%`,
    move.pierce && 'pierces',
    move.drain > 0 && `drains ${move.drain}`,
  ];
  return [describeRange(move), ...extras].filter(Boolean).join(' · ');
}

/** What a move would do if it were made now. */
export function outlookOf(
  { fighters }: Arena,
  position: ArenaPosition,
  move: ArenaMove,
  index: number,
): NonNullable<Button['now']> {
  const { mover, hp, energy, uses, parrying } = position;
  const left = uses[mover][index] ?? null;
  if (left === 0) return { text: 'None left', tone: 'barred' };
  if (move.cost > energy[mover]) return { text: `Needs ${move.cost} energy`, tone: 'barred' };
  const plain = { text: left === null ? '' : `${left} left`, tone: 'plain' } as const;
  if (move.kind === 'parry') return { ...plain, text: plain.text || 'Returns the next blow' };
  if (move.kind === 'heal') {
    const missing = fighters[mover].hp - hp[mover];
    return missing < move.min
      ? { text: missing ? `Would heal only ${missing}` : 'Already at full health', tone: 'bad' }
      : plain;
  }
  if (parrying && !move.pierce) return { text: 'Would hit you instead', tone: 'bad' };
  const foe = hp[foeOf(mover)];
  if (move.max >= foe)
    return {
      text: move.min >= foe && move.chance === 100 ? 'Finishes them' : 'May finish them',
      tone: 'good',
    };
  return parrying ? { text: 'Goes through the parry', tone: 'good' } : plain;
}
