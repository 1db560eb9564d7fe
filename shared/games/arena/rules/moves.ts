/** A move from its terms, and its terms from a move. */

import { meanOf } from '../../../battle/dice';
import type { Amount } from './amount';
import { EXTRAS, isFree, type ArenaFighter, type ArenaMove, type Blow } from './scenario';
import { EFFECT_KINDS, EFFECTS, TERM_KEYS, TERMS, type Kind, type TermKey, type Terms } from './terms';

const NO_AMOUNT: Amount = { min: 0, max: 0 };

const isGiven = (key: TermKey, value = NaN): boolean => !Number.isNaN(value) && value !== TERMS[key].usual;

export function moveFrom(name: string, kind: Kind, terms: Terms, { min, max, dice } = NO_AMOUNT): ArenaMove {
  const { cost = 0, uses = null, chance = 100, pierce = 0, drain = 0, turns = 1, element, isShare } = terms;
  const [effect] = EFFECT_KINDS.flatMap((each) =>
    terms[each] ? { kind: each, amount: terms[each], turns, ...(isShare && { isShare }) } : [],
  );
  const extras = {
    ...(dice && { dice }),
    ...Object.fromEntries(EXTRAS.flatMap((key) => (isGiven(key, terms[key]) ? [[key, terms[key]]] : []))),
    ...(element && { element }),
    ...(effect && { effect }),
  };
  if (kind === 'damage')
    return { name, kind, min, max, cost, uses, chance, pierce: pierce > 0, drain, ...extras };
  return kind === 'heal'
    ? { name, kind, min, max, cost, uses, ...extras }
    : { name, kind, cost, uses, ...extras };
}

/** A move's terms, without those that have their default value. */
export function termsOf(move: ArenaMove): Terms {
  const { effect, element, ...own }: Partial<Omit<Blow, 'kind'>> = move;
  const all: Partial<Record<string, unknown>> = {
    ...own,
    ...(effect && {
      [effect.kind]: effect.amount,
      turns: EFFECTS[effect.kind].costsTurn ? null : effect.turns,
    }),
  };
  const numbers = TERM_KEYS.map((key) => [key, Number(all[key] ?? NaN)] as const);
  return {
    ...Object.fromEntries(numbers.filter(([key, value]) => isGiven(key, value))),
    ...(element && { element }),
    ...(effect?.isShare && { isShare: true }),
  };
}

export const amountOf = (move: ArenaMove): Amount | undefined => ('min' in move ? move : undefined);

/** What a move deals on average, before anything that the foe has. */
export const meanDamageOf = (move: ArenaMove): number =>
  move.kind === 'damage'
    ? (meanOf(move) * (move.hits ?? 1) * move.chance * (100 + (move.crit ?? 0))) / 1e4
    : 0;

export const freeDamageOf = ({ moves }: ArenaFighter): number =>
  Math.max(...moves.filter(isFree).map(meanDamageOf));

export const withTerms = (move: ArenaMove, terms: Terms, amount = amountOf(move)): ArenaMove =>
  moveFrom(move.name, move.kind, { ...termsOf(move), ...terms }, amount);

// Short ways to write the moves of the samples, the ladder and the Gauntlet.

export const blow = (name: string, min: number, max: number, terms: Terms = {}): ArenaMove =>
  moveFrom(name, 'damage', terms, { min, max });

export const heal = (name: string, min: number, max: number, uses: number, cost = 0): ArenaMove =>
  moveFrom(name, 'heal', { cost, uses }, { min, max });

export const parry = (name: string, terms: Terms): ArenaMove => moveFrom(name, 'parry', terms);

export const effect = (name: string, terms: Terms): ArenaMove => moveFrom(name, 'effect', terms);
