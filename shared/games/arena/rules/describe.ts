import { writeAmount } from './amount';
import { amountOf, termsOf } from './moves';
import type { ArenaMove, Cast, ArenaFighter } from './scenario';
import { TERM_KEYS, TERMS, textOfTerm, type Term, type TermKey } from './terms';
import { poolOf, textOfTrait, TRAIT_KEYS, TRAITS, type TraitKey, type Traits } from './traits';

const ROLES: readonly Term['role'][] = ['blow', 'effect', 'duration', 'price', 'phase', 'script'];

/** A move's terms in the order in which they are told: what it does, and then what it takes. */
export function listTerms(move: ArenaMove, user: Traits): { key: TermKey; words: string; brief: string }[] {
  const terms = termsOf(move);
  return TERM_KEYS.filter((key) => terms[key] !== undefined)
    .sort((a, b) => ROLES.indexOf(TERMS[a].role) - ROLES.indexOf(TERMS[b].role))
    .map((key) => {
      const { words, brief = words } = TERMS[key];
      const said = [Number(terms[key]), textOfTerm(key, terms), poolOf(user)] as const;
      return { key, words: words(...said), brief: brief(...said) };
    });
}

/** All that a move does and needs, in words. `left` is its uses left, in a battle. */
export function describeTerms(move: ArenaMove, user: Traits, left?: number | null): string {
  const amount = amountOf(move);
  const rolled = amount ? writeAmount(amount) : '';
  return [
    ...{ damage: [`${rolled} damage`], heal: [`heals ${rolled}`], parry: ['parries'], effect: [] }[move.kind],
    ...listTerms(move, user).map(({ key, words }) =>
      key === 'uses' && typeof left === 'number' ? `${left} left` : words,
    ),
  ].join(', ');
}

export const describeTraits = (traits: Traits, keys: readonly TraitKey[] = TRAIT_KEYS): string[] =>
  keys.flatMap((key) => {
    const text = textOfTrait(key, traits);
    return text === '' || (text === '0' && key !== 'regen') ? [] : TRAITS[key].words(text, poolOf(traits));
  });

const describeFighter = (fighter: ArenaFighter): string[] => [
  `  ${fighter.name}: ${[`${fighter.hp} health`, ...describeTraits(fighter)].join(', ')}`,
  ...fighter.moves.map((move) => `    ${move.name}: ${describeTerms(move, fighter)}`),
];

export const describeCast = ({ location, fighters }: Cast): string[] => [
  location === undefined ? 'Arena' : `Arena at ${location}`,
  ...fighters.flatMap(describeFighter),
];
