/** An arena as it is typed. */

import { recordOf } from '../../../basics/records';
import { cellFor, type Cell } from '../../../text/cells';
import { quote } from '../../../text/values';
import { endsOf, writeAmount } from '../rules/amount';
import { amountOf, termsOf } from '../rules/moves';
import type { ArenaMove, Cast, ArenaFighter } from '../rules/scenario';
import { TERM_KEYS, TERMS, textOfTerm, type TermKey } from '../rules/terms';
import { TRAIT_KEYS, isSameElement, textOfTrait, TRAITS, type TraitKey } from '../rules/traits';
import { pairsIn } from './values';

/** `origin` is an entry's index in the file's list, if it was read from a file. */
interface Listed {
  readonly origin?: number;
}

/** A blank term is left out, and so is one that does not fit the kind. With no `max`, `min` holds the whole amount. */
export type MoveDraft = Record<'name' | 'kind' | 'min' | 'max' | TermKey, Cell> & Listed;

export type FighterDraft = Record<'name' | 'hp' | 'portrait' | TraitKey, Cell> &
  Listed & { moves: MoveDraft[] };

export interface ArenaDraft {
  game: 'arena';
  location: Cell;
  fighters: FighterDraft[];
}

export const fittingTerms = (move: MoveDraft): TermKey[] =>
  TERM_KEYS.filter((key) => TERMS[key].on.some((each) => each === move.kind.text));

export const typedAmount = ({ min, max }: MoveDraft): string =>
  max.text === '' || max.text.trim() === min.text.trim() ? min.text : `${min.text.trim()}-${max.text.trim()}`;

/** A notice for each element that a fighter takes more or less of, and that no move of the cast has. */
export function idleAffinities({ name, takes }: FighterDraft, cast: readonly FighterDraft[]): string[] {
  const blows = cast.flatMap(({ moves }) => moves.filter(({ kind }) => kind.text === 'damage'));
  const elements = blows.map(({ element }) => element.text.normalize('NFC').trim());
  return pairsIn(takes.text.normalize('NFC'))
    .filter(([element, share]) => share && !elements.some((each) => isSameElement(each, element)))
    .map(
      ([element]) =>
        `No move has the element ${quote(element)}, so what ${name.text} takes of it changes nothing.`,
    );
}

/** The editor shows a percentage's sign beside its field. */
const bare = (unit: string, text: string): Cell => cellFor(unit === 'percent' ? text.replace('%', '') : text);

export function draftOfMove(move: ArenaMove): MoveDraft {
  const amount = amountOf(move);
  const { min, max } = endsOf(amount ? writeAmount(amount) : '');
  const terms = termsOf(move);
  return {
    name: cellFor(move.name),
    kind: cellFor(move.kind),
    min: cellFor(min),
    max: cellFor(max),
    ...recordOf(TERM_KEYS, (key) => bare(TERMS[key].unit, textOfTerm(key, terms))),
  };
}

export const draftOfFighter = (fighter: ArenaFighter): FighterDraft => ({
  name: cellFor(fighter.name),
  hp: cellFor(fighter.hp),
  ...recordOf(TRAIT_KEYS, (key) => bare(TRAITS[key].unit, textOfTrait(key, fighter))),
  portrait: cellFor(fighter.portrait),
  moves: fighter.moves.map(draftOfMove),
});

export const draftOfCast = ({ location, fighters }: Cast): ArenaDraft => ({
  game: 'arena',
  location: cellFor(location),
  fighters: fighters.map(draftOfFighter),
});
