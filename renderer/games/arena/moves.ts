import { plural } from '#engine/basics';
import type { MatchupOf, PositionOf } from '#engine/games';
import { barOn, listTerms, preview, TERMS, type ArenaMove, type TermKey } from '#engine/games/arena';
import type { IconName } from '../../ui/art/catalogue';
import { abilityIconOf } from '../../ui/art/match';
import { capitalised, describeRange } from '../../ui/words';
import type { Button } from '../game';
import { LOOKS } from './looks';

export type Arena = MatchupOf<'arena'>;
export type ArenaPosition = PositionOf<'arena'>;

export function iconOf(move: ArenaMove): IconName {
  if (move.kind === 'damage') return abilityIconOf(move.name, move.cost > 0 ? 'quick-slash' : 'broadsword');
  if (move.effect) return LOOKS[move.effect.kind].icon;
  return move.kind === 'heal' ? 'health-potion' : 'shield-reflect';
}

/** A move's terms in few words, but for those left out. */
export const briefsOf = (move: ArenaMove, leftOut: readonly TermKey[]): string[] =>
  listTerms(move)
    .filter(({ key }) => !leftOut.includes(key))
    .map(({ brief, value }) => brief(value).replace(' ', '\u00a0'));

/** What a move would do if it were made now. */
function outlookOf(
  arena: Arena,
  position: ArenaPosition,
  move: ArenaMove,
  index: number,
): NonNullable<Button['now']> {
  const { mover, hp, uses, cooldowns, parrying } = position;
  const bar = barOn(position, mover, index, move);
  const wait = plural(cooldowns?.[mover][index] ?? 0, 'move');
  if (bar)
    return {
      text: { uses: 'None left', cooldown: `Ready in ${wait}`, cost: `Needs ${move.cost} energy` }[bar],
      tone: 'barred',
    };

  const left = uses[mover][index] ?? null;
  const plain = { text: left === null ? '' : `${left} left`, tone: 'plain' } as const;
  if (move.kind === 'effect') return plain;
  if (move.kind === 'parry') return { ...plain, text: plain.text || 'Returns the next blow' };
  if (move.kind === 'heal') {
    const missing = arena.fighters[mover].hp - hp[mover];
    return missing < move.min
      ? { text: missing ? `Would heal only ${missing}` : 'Already at full health', tone: 'bad' }
      : plain;
  }
  const { isReturned, finishes } = preview(arena, position, index, move);
  if (isReturned) return { text: 'Would hit you instead', tone: 'bad' };
  if (finishes !== 'never')
    return { text: finishes === 'surely' ? 'Finishes them' : 'May finish them', tone: 'good' };
  return parrying ? { text: 'Goes through the parry', tone: 'good' } : plain;
}

function mainOf(arena: Arena, position: ArenaPosition, move: ArenaMove, index: number): string[] {
  if (move.kind === 'damage')
    return [`Deals\u00a0${describeRange(preview(arena, position, index, move).damage)}`];
  if (move.kind === 'heal') return [`Heals\u00a0${describeRange(move)}`];
  return move.kind === 'parry' ? ['Parry'] : [];
}

export function buttonsOf(arena: Arena, position: ArenaPosition): Button[] {
  const { moves, energy } = arena.fighters[position.mover];
  const gain = position.energy[position.mover] < energy ? ['gains\u00a0◆'] : [];
  return moves.map((move, index) => {
    const price = move.cost > 0 ? [`costs\u00a0${TERMS.cost.brief(move.cost)}`] : gain;
    return {
      choice: String(index + 1),
      icon: iconOf(move),
      label: move.name,
      detail: capitalised(
        [...mainOf(arena, position, move, index), ...briefsOf(move, ['cost', 'uses']), ...price].join(' · '),
      ),
      now: outlookOf(arena, position, move, index),
    };
  });
}
