import { writeAmount } from './amount';
import { amountOf, termsOf } from './moves';
import type { ArenaMove, Cast, ArenaFighter } from './scenario';
import { TERM_KEYS, TERMS, type Term, type TermKey } from './terms';

const ROLES: readonly Term['role'][] = ['blow', 'effect', 'duration', 'price'];

/** A move's terms in the order in which they are told: what it does, and then what it takes. */
export function listTerms(move: ArenaMove): (Term & { key: TermKey; value: number })[] {
  const terms = termsOf(move);
  return TERM_KEYS.flatMap((key) =>
    terms[key] === undefined ? [] : { ...TERMS[key], key, value: terms[key] },
  ).sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}

/** All that a move does and needs, in words. `left` is its uses left, in a battle. */
export function describeTerms(move: ArenaMove, left?: number | null): string {
  const amount = amountOf(move);
  const rolled = amount ? writeAmount(amount) : '';
  return [
    ...{ damage: [`${rolled} damage`], heal: [`heals ${rolled}`], parry: ['parries'], effect: [] }[move.kind],
    ...listTerms(move).map(({ key, value, words }) =>
      key === 'uses' && typeof left === 'number' ? `${left} left` : words(value),
    ),
  ].join(', ');
}

const describeFighter = ({ name, hp, energy, armor, moves }: ArenaFighter): string[] => [
  `  ${name}: ${hp} health, up to ${energy} energy${armor ? `, ${armor} armor` : ''}`,
  ...moves.map((move) => `    ${move.name}: ${describeTerms(move)}`),
];

export const describeCast = ({ location, fighters }: Cast): string[] => [
  location === undefined ? 'Arena' : `Arena at ${location}`,
  ...fighters.flatMap(describeFighter),
];
