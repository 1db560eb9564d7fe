/** What the Arena's move cards say. */

import { plural, withSide, type Side } from '#engine/basics';
import { outcomeOf } from '#engine/battle';
import { gameOf, type MatchupOf, type PositionOf } from '#engine/games';
import {
  asIfToMove,
  barOn,
  energyAfter,
  finishing,
  listTerms,
  phaseMissed,
  EFFECTS,
  scriptAt,
  sizeOf,
  preview,
  EFFECT_KINDS,
  type ArenaFighter,
  type ArenaMove,
} from '#engine/games/arena';
import type { IconName } from '../../ui/art/catalogue';
import { abilityIconOf } from '../../ui/art/match';
import type { MoveFace, Tag } from '../../ui/cards';
import { capitalised, describeRange } from '../../ui/words';
import { LOOKS } from './looks';

export type Arena = MatchupOf<'arena'>;
export type ArenaPosition = PositionOf<'arena'>;

export function iconOf(move: ArenaMove): IconName {
  if (move.kind === 'damage')
    return abilityIconOf(`${move.name} ${move.element ?? ''}`, move.cost > 0 ? 'quick-slash' : 'broadsword');
  if (move.effect) return LOOKS[move.effect.kind].icon;
  return move.kind === 'heal' ? 'health-potion' : 'shield-reflect';
}

/** A move's one large number: what it would deal or heal as things stand. */
function figureOf(
  arena: Arena,
  position: ArenaPosition,
  move: ArenaMove,
  index: number,
): Pick<MoveFace, 'figure' | 'unit'> {
  if (move.kind === 'heal') return { figure: `+${describeRange(move)}`, unit: 'health' };
  if (move.kind === 'damage')
    return {
      figure: describeRange(preview(arena, position, index, move).damage),
      unit: move.hits ? `in ${move.hits} hits` : 'damage',
    };
  const { effect } = move;
  return effect
    ? {
        figure: `${EFFECTS[effect.kind].label} ${sizeOf(effect)}`,
        unit: EFFECTS[effect.kind].costsTurn ? '' : plural(effect.turns, 'turn'),
      }
    : { figure: 'Parry', unit: '' };
}

const tagsOf = (terms: ReturnType<typeof listTerms>, keys: readonly string[]): Tag[] =>
  terms.filter(({ key }) => keys.includes(key)).map(({ brief }) => ({ text: capitalised(brief) }));

/** What tells a move from a plain one of its kind, whatever the position. */
function termTagsOf(arena: Arena, position: ArenaPosition, move: ArenaMove, index: number): Tag[] {
  if (move.kind !== 'damage') return [];
  const { chance, taken } = preview(arena, position, index, move);
  const terms = listTerms(move, arena.fighters[position.mover]);
  return [
    ...(taken === 100
      ? []
      : [taken > 100 ? ({ text: 'Weak spot', tone: 'good' } as const) : { text: 'Resisted' }]),
    ...tagsOf(terms, EFFECT_KINDS),
    ...(chance < 100 ? [{ text: `Hit ${chance}%` }] : []),
    ...tagsOf(terms, ['pierce', 'crit', 'drain', 'lifesteal']),
  ];
}

/** What would come of a move if it were made now, where that is news. */
function outlookOf(arena: Arena, position: ArenaPosition, move: ArenaMove, index: number): Tag | undefined {
  const { mover, hp, cooldowns } = position;
  const fighter = arena.fighters[mover];
  const bar = barOn(arena, position, mover, index, move);
  if (bar === 'phase') return { text: `Only ${phaseMissed(move, hp[mover], fighter.hp)}` };
  if (bar === 'cooldown') return { text: `Ready in ${plural(cooldowns?.[mover][index] ?? 0, 'move')}` };
  if (bar) return undefined;
  const missing = fighter.hp - hp[mover];
  if (move.kind === 'heal' && missing < move.min)
    return { text: missing ? `Heals only ${missing}` : 'At full health', tone: 'bad' };
  if (move.kind !== 'damage') return undefined;
  if (preview(arena, position, index, move).isReturned) return { text: 'Would be parried', tone: 'bad' };
  const finishes = finishing(arena, position, index);
  return finishes === 'never'
    ? undefined
    : { text: finishes === 'surely' ? 'Wins' : 'Could win', tone: 'gold', icon: 'tombstone' };
}

function priceOf(fighter: ArenaFighter, move: ArenaMove, pool: number): Pick<MoveFace, 'cost' | 'price'> {
  const { cost } = move;
  const gain = cost > 0 ? 0 : energyAfter(fighter, move, pool) - pool;
  const short = cost > pool ? `${cost - pool} short` : '';
  if (fighter.mana)
    return {
      price: [cost > 0 && `${cost} mana`, short, gain > 0 && `+${gain} mana`].filter(Boolean).join(', '),
    };
  return cost > 0
    ? { cost: { held: Math.min(cost, pool), most: cost, label: `Costs ${cost} energy` }, price: short }
    : {
        cost: gain > 0 ? { held: gain, most: gain, label: `${gain} energy` } : undefined,
        price: gain > 0 ? 'gained' : '',
      };
}

function faceOf(arena: Arena, position: ArenaPosition, move: ArenaMove, index: number): MoveFace {
  const fighter = arena.fighters[position.mover];
  const left = position.uses[position.mover][index] ?? null;
  const terms = listTerms(move, fighter).filter(({ key }) => key !== 'weight');
  return {
    choice: String(index + 1),
    icon: iconOf(move),
    label: move.name,
    ...figureOf(arena, position, move, index),
    tags: [
      ...termTagsOf(arena, position, move, index),
      ...(left === null ? [] : [{ text: `${left || 'None'} left` }]),
    ],
    ...priceOf(fighter, move, position.energy[position.mover]),
    terms: terms.some(({ key }) => !['cost', 'uses', 'element'].includes(key))
      ? terms.map(({ words }) => capitalised(words)).join('\n')
      : undefined,
  };
}

export function buttonsOf(arena: Arena, now: ArenaPosition, side: Side): MoveFace[] {
  const position = asIfToMove(now, side);
  const script = outcomeOf(now) === null ? scriptAt(arena, position) : undefined;
  return arena.fighters[side].moves.map((move, index) => {
    const face = faceOf(arena, position, move, index);
    const outlook = outlookOf(arena, position, move, index);
    return {
      ...face,
      tags: outlook ? [outlook, ...face.tags] : face.tags,
      isBarred: barOn(arena, position, side, index, move) !== undefined,
      isDeadly: outlook?.tone === 'gold',
      chance: script?.[face.choice],
    };
  });
}

/** The moves as they are against a foe with no armor, dodge or weak spot. */
export function sheetOf({ fighters }: Arena, side: Side): MoveFace[] {
  const fighter = fighters[side];
  const plain: Arena = { game: 'arena', fighters: [fighter, { ...fighter, armor: 0, dodge: 0, takes: [] }] };
  const opening = gameOf(plain).rules.opening(plain);
  const position = { ...opening, energy: withSide(opening.energy, 0, fighter.mana ?? fighter.energy) };
  return fighter.moves.map((move, index) => {
    const face = faceOf(plain, position, move, index);
    const terms = listTerms(move, fighter);
    const tags = [
      ...tagsOf(terms, ['element', 'below', 'above']),
      ...face.tags,
      ...tagsOf(terms, ['cooldown']),
    ];
    return { ...face, tags };
  });
}
