/** The one table of terms. Reading, checking, writing, describing and the editor's controls all come from it. */

import { plural } from '../../../basics/phrases';
import { LIMITS } from '../../../basics/limits';

export const KINDS = ['damage', 'heal', 'parry', 'effect'] as const;
export type Kind = (typeof KINDS)[number];

export const MOST = { fighters: 12, moves: 5, energy: 10, uses: 9, drain: 10 } as const;

export interface Term {
  readonly label: string;
  /** What it does, for someone who is about to add it. */
  readonly about: string;
  /** A price says when a move can be made. A move has one effect at most. */
  readonly role: 'blow' | 'effect' | 'duration' | 'price';
  readonly on: readonly Kind[];
  /** A flag is 1 when it is set. */
  readonly unit: 'number' | 'percent' | 'flag';
  readonly bounds: readonly [least: number, most: number];
  /** The value that is the same as leaving it out. */
  readonly usual?: number;
  /** The value that the editor starts it at. */
  readonly start: number;
  readonly words: (value: number) => string;
  /** The same where there is little room. */
  readonly brief: (value: number) => string;
}

const PRICE = { role: 'price', on: KINDS, unit: 'number' } as const;
const BLOW = { role: 'blow', on: ['damage'] } as const;
const EFFECT = {
  role: 'effect',
  on: ['damage', 'effect'],
  unit: 'number',
  bounds: [1, LIMITS.number],
} as const;
const PERCENT = { unit: 'percent', bounds: [1, 100] } as const;

/** In the order in which a file lists them. */
const TABLE = {
  poison: {
    ...EFFECT,
    label: 'Poison',
    about: 'The foe loses health after each of their turns',
    start: 2,
    words: (amount) => `poisons for ${amount} a turn`,
    brief: (amount) => `poison ${amount}`,
  },
  weaken: {
    ...EFFECT,
    label: 'Weaken',
    about: 'The foe’s blows deal less',
    start: 3,
    words: (amount) => `weakens the foe by ${amount}`,
    brief: (amount) => `weaken ${amount}`,
  },
  power: {
    ...EFFECT,
    label: 'Power',
    about: 'The user’s blows deal more',
    start: 4,
    words: (amount) => `adds ${amount} to blows`,
    brief: (amount) => `power ${amount}`,
  },
  shield: {
    ...EFFECT,
    label: 'Shield',
    about: 'Blows that the user takes deal less',
    start: 4,
    words: (amount) => `shields from ${amount}`,
    brief: (amount) => `shield ${amount}`,
  },
  stun: {
    ...EFFECT,
    ...PERCENT,
    label: 'Stun',
    about: 'A chance that the foe loses a turn',
    start: 50,
    words: (chance) => (chance < 100 ? `${chance}% to stun` : 'stuns'),
    brief: (chance) => (chance < 100 ? `stun ${chance}%` : 'stun'),
  },
  turns: {
    ...EFFECT,
    role: 'duration',
    label: 'Turns',
    about: 'How long the effect holds',
    bounds: [1, 9],
    start: 2,
    words: (turns) => `lasts ${plural(turns, 'turn')}`,
    brief: (turns) => plural(turns, 'turn'),
  },
  cost: {
    ...PRICE,
    label: 'Cost',
    about: 'Needs and spends energy',
    bounds: [0, MOST.energy],
    usual: 0,
    start: 1,
    words: (energy) => `costs ${energy} energy`,
    brief: (energy) => (energy > 3 ? `◆${energy}` : '◆'.repeat(energy)),
  },
  uses: {
    ...PRICE,
    label: 'Uses',
    about: 'Only so many times a battle',
    bounds: [1, MOST.uses],
    start: 2,
    words: (uses) => plural(uses, 'use'),
    brief: (uses) => `×${uses}`,
  },
  cooldown: {
    ...PRICE,
    label: 'Cooldown',
    about: 'Other moves must come before it is made again',
    bounds: [1, 9],
    start: 2,
    words: (moves) => `cooldown ${moves}`,
    brief: (moves) => `cooldown ${moves}`,
  },
  chance: {
    ...BLOW,
    ...PERCENT,
    label: 'Hit',
    about: 'It may miss',
    usual: 100,
    start: 90,
    words: (chance) => `${chance}% to hit`,
    brief: (chance) => `hit ${chance}%`,
  },
  crit: {
    ...BLOW,
    ...PERCENT,
    label: 'Crit',
    about: 'A chance that its roll counts double',
    start: 20,
    words: (chance) => `${chance}% to crit`,
    brief: (chance) => `crit ${chance}%`,
  },
  pierce: {
    ...BLOW,
    label: 'Pierce',
    about: 'Ignores a parry, armor and a shield',
    unit: 'flag',
    bounds: [0, 1],
    usual: 0,
    start: 1,
    words: () => 'pierces',
    brief: () => 'pierces',
  },
  drain: {
    ...BLOW,
    label: 'Drain',
    about: 'The foe also loses energy',
    unit: 'number',
    bounds: [1, MOST.drain],
    usual: 0,
    start: 1,
    words: (energy) => `drains ${energy} energy`,
    brief: (energy) => `drains ${energy}`,
  },
  lifesteal: {
    ...BLOW,
    ...PERCENT,
    label: 'Lifesteal',
    about: 'The attacker gains a share of the damage',
    start: 50,
    words: (share) => `steals ${share}% as health`,
    brief: (share) => `steals ${share}%`,
  },
} as const satisfies Record<string, Term>;

export type TermKey = keyof typeof TABLE;
export type EffectKind = { [K in TermKey]: (typeof TABLE)[K]['role'] extends 'effect' ? K : never }[TermKey];

/** The terms that a move has. */
export type Terms = Partial<Record<TermKey, number>>;

export const TERMS: Readonly<Record<TermKey, Term>> = TABLE;
export const isTerm = (key: string): key is TermKey => Object.hasOwn(TERMS, key);
export const TERM_KEYS = Object.keys(TERMS).filter(isTerm);
export const EFFECT_KINDS = TERM_KEYS.filter((key): key is EffectKind => TERMS[key].role === 'effect');

export const forTerms = <T>(valueOf: (key: TermKey) => T): Record<TermKey, T> =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- fromEntries forgets its keys.
  Object.fromEntries(TERM_KEYS.map((key) => [key, valueOf(key)])) as Record<TermKey, T>;

/** A term's value as a file has it. */
export function textOfTerm(key: TermKey, value: number): string {
  return { number: `${value}`, percent: `${value}%`, flag: 'true' }[TERMS[key].unit];
}
