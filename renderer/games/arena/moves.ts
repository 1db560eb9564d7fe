import { plural, type Side } from '#engine/basics';
import type { MatchupOf, PositionOf } from '#engine/games';
import {
  asIfToMove,
  barOn,
  energyAfter,
  finishing,
  listTerms,
  phaseMissed,
  poolOf,
  preview,
  TERMS,
  type ArenaFighter,
  type ArenaMove,
  type TermKey,
} from '#engine/games/arena';
import type { IconName } from '../../ui/art/catalogue';
import { abilityIconOf } from '../../ui/art/match';
import { capitalised, describeRange } from '../../ui/words';
import type { Button } from '../game';
import { LOOKS } from './looks';

export type Arena = MatchupOf<'arena'>;
export type ArenaPosition = PositionOf<'arena'>;

export function iconOf(move: ArenaMove): IconName {
  if (move.kind === 'damage')
    return abilityIconOf(`${move.name} ${move.element ?? ''}`, move.cost > 0 ? 'quick-slash' : 'broadsword');
  if (move.effect) return LOOKS[move.effect.kind].icon;
  return move.kind === 'heal' ? 'health-potion' : 'shield-reflect';
}

const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

/** A move's terms in few words, but for those left out. */
export const briefsOf = (move: ArenaMove, user: ArenaFighter, leftOut: readonly TermKey[]): string[] =>
  listTerms(move, user).flatMap(({ key, brief }) => (leftOut.includes(key) ? [] : unbroken(brief)));

/** What the mover's move would deal or heal as things stand, and its chance to hit. */
export function effectNow(
  arena: Arena,
  position: ArenaPosition,
  move: ArenaMove,
  index: number,
): { range: string; hit: string[] } {
  if (move.kind !== 'damage') return { range: move.kind === 'heal' ? describeRange(move) : '', hit: [] };
  const { damage, chance } = preview(arena, position, index, move);
  return { range: describeRange(damage), hit: chance < 100 ? [unbroken(`hit ${chance}%`)] : [] };
}

/** What a move would do if it were made now. */
function outlookOf(
  arena: Arena,
  position: ArenaPosition,
  move: ArenaMove,
  index: number,
): NonNullable<Button['now']> {
  const { mover, hp, uses, cooldowns, parrying } = position;
  const fighter = arena.fighters[mover];
  const bar = barOn(arena, position, mover, index, move);
  const wait = plural(cooldowns?.[mover][index] ?? 0, 'move');
  if (bar)
    return {
      text: {
        uses: 'None left',
        cooldown: `Ready in ${wait}`,
        cost: `Needs ${move.cost} ${poolOf(fighter)}`,
        phase: `Only ${phaseMissed(move, hp[mover], fighter.hp)}`,
      }[bar],
      tone: 'barred',
    };

  const left = uses[mover][index] ?? null;
  const plain = { text: left === null ? '' : `${left} left`, tone: 'plain' } as const;
  if (move.kind === 'effect') return plain;
  if (move.kind === 'parry') return { ...plain, text: plain.text || 'Returns the next blow' };
  if (move.kind === 'heal') {
    const missing = fighter.hp - hp[mover];
    return missing < move.min
      ? { text: missing ? `Would heal only ${missing}` : 'Already at full health', tone: 'bad' }
      : plain;
  }
  const { isReturned, taken } = preview(arena, position, index, move);
  const finishes = finishing(arena, position, index);
  if (isReturned) return { text: 'Would hit you instead', tone: 'bad' };
  if (finishes !== 'never')
    return { text: finishes === 'surely' ? 'Finishes them' : 'May finish them', tone: 'good' };
  if (parrying) return { text: 'Goes through the parry', tone: 'good' };
  if (taken === 100) return plain;
  return taken > 100 ? { text: 'Finds a weak spot', tone: 'good' } : { text: 'Is resisted', tone: 'bad' };
}

function priceOf(fighter: ArenaFighter, move: ArenaMove, energy: number): string[] {
  const change = move.cost > 0 ? move.cost : energyAfter(fighter, move, energy) - energy;
  return change > 0
    ? [unbroken(`${move.cost > 0 ? 'costs' : 'gains'} ${TERMS.cost.brief(change, '', poolOf(fighter))}`)]
    : [];
}

export function buttonsOf(arena: Arena, now: ArenaPosition, side: Side): Button[] {
  const position = asIfToMove(now, side);
  const fighter = arena.fighters[side];
  return fighter.moves.map((move, index) => {
    const { range, hit } = effectNow(arena, position, move, index);
    const main = { damage: [`Deals ${range}`], heal: [`Heals ${range}`], parry: ['Parry'], effect: [] }[
      move.kind
    ];
    const briefs = briefsOf(move, fighter, ['cost', 'uses', 'chance', 'weight', 'below', 'above']);
    return {
      choice: String(index + 1),
      icon: iconOf(move),
      label: move.name,
      detail: capitalised(
        [...main.map(unbroken), ...hit, ...briefs, ...priceOf(fighter, move, position.energy[side])].join(
          ' · ',
        ),
      ),
      now: outlookOf(arena, position, move, index),
    };
  });
}
