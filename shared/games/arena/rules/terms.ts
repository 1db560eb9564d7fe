/** The one table of a move's terms. Reading, checking, writing, describing and the editor's controls all come from it. */

import { plural } from '../../../basics/phrases';
import { keysOf } from '../../../basics/records';
import { LIMITS } from '../../../basics/limits';

export const KINDS = ['damage', 'heal', 'parry', 'effect'] as const;
export type Kind = (typeof KINDS)[number];

export const MOST = { fighters: 12, moves: 5, energy: 10, mana: 9999, uses: 9, drain: 10 } as const;

/** What a fighter pays costs from. */
export type Pool = 'energy' | 'mana';

export interface Term {
  readonly label: string;
  /** The editor's one-line description of the term. */
  readonly about: string;
  /** A price and a phase say when a move can be made. A move has one effect at most. */
  readonly role: 'blow' | 'effect' | 'duration' | 'price' | 'phase' | 'script';
  readonly on: readonly Kind[];
  /** A flag is 1 when it is set. */
  readonly unit: 'number' | 'percent' | 'flag' | 'word';
  readonly bounds: readonly [least: number, most: number];
  /** For a term that may be a percentage in place of an amount: the largest percentage. */
  readonly mostShare?: number;
  /** A number that people also type with a percent sign, as a share of 100. */
  readonly allowsPercentSign?: true;
  /** The value that `true` or `yes` stands for. */
  readonly ifTrue?: number;
  /** The value that is the same as leaving it out. */
  readonly usual?: number;
  /** The value that the editor starts it at. */
  readonly start: number | string;
  /** `text` is the value as a file has it. */
  readonly words: (value: number, text: string, pool: Pool) => string;
  /** Shorter words, for a tag on the move's card. */
  readonly brief?: Term['words'];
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
const PHASE = { role: 'phase', on: KINDS, unit: 'percent', start: 50 } as const;

/** All that the rules, the narration and the review know of an effect. A sign says whether its amount adds or subtracts. */
export interface EffectRule extends Term {
  /** The words for its bearer ("poisoned") and for its amount ("damage a turn"). */
  readonly state: string;
  readonly measure: string;
  readonly isOnUser?: true;
  /** How the effect's amount counts towards the blows that its bearer deals. */
  readonly dealt?: 1 | -1;
  /**
   * How the amount counts towards the blows that the bearer takes, unless they pierce. Such an effect counts the other
   * fighter's turns.
   */
  readonly taken?: 1 | -1;
  /**
   * How the amount counts towards the bearer's health after each of their turns. A gain is not allowed, or a battle
   * might never end.
   */
  readonly eachTurn?: -1;
  /** The effect makes its bearer lose a turn. Its amount is the chance of that, and it does not last. */
  readonly costsTurn?: true;
}

const EFFECT_TABLE = {
  poison: {
    ...EFFECT,
    label: 'Poison',
    about: 'The foe loses health after each of their turns',
    start: 2,
    state: 'poisoned',
    measure: 'damage a turn',
    eachTurn: -1,
    words: (amount) => `poisons for ${amount} a turn`,
    brief: (amount) => `poison ${amount}`,
  },
  weaken: {
    ...EFFECT,
    label: 'Weaken',
    about: 'The foe’s blows deal less, by an amount or a percentage',
    mostShare: 90,
    start: 3,
    state: 'weakened',
    measure: 'less damage',
    dealt: -1,
    words: (_, text) => `weakens the foe by ${text}`,
    brief: (_, text) => `weaken ${text}`,
  },
  power: {
    ...EFFECT,
    label: 'Power',
    about: 'The user’s blows deal more, by an amount or a percentage',
    mostShare: 400,
    start: 4,
    state: 'empowered',
    measure: 'more damage',
    isOnUser: true,
    dealt: 1,
    words: (_, text) => `adds ${text} to blows`,
    brief: (_, text) => `power ${text}`,
  },
  shield: {
    ...EFFECT,
    label: 'Shield',
    about: 'Blows that the user takes deal less, by an amount or a percentage',
    mostShare: 90,
    start: 4,
    state: 'shielded',
    measure: 'less damage taken',
    isOnUser: true,
    taken: -1,
    words: (_, text) => `shields from ${text}`,
    brief: (_, text) => `shield ${text}`,
  },
  stun: {
    ...EFFECT,
    ...PERCENT,
    label: 'Stun',
    about: 'A chance that the foe loses a turn',
    ifTrue: 100,
    start: 50,
    state: 'stunned',
    measure: 'and loses a turn',
    costsTurn: true,
    words: (chance) => (chance < 100 ? `${chance}% to stun` : 'stuns'),
    brief: (chance) => (chance < 100 ? `stun ${chance}%` : 'stun'),
  },
} as const satisfies Record<string, EffectRule>;

/** The terms, in the order in which a file lists them. */
const TABLE = {
  ...EFFECT_TABLE,
  turns: {
    ...EFFECT,
    role: 'duration',
    label: 'Turns',
    about: 'How long the effect holds',
    bounds: [1, 9],
    start: 2,
    words: (turns) => `lasts ${plural(turns, 'turn')}`,
  },
  cost: {
    ...PRICE,
    label: 'Cost',
    about: 'Needs and spends energy or mana',
    bounds: [0, MOST.mana],
    usual: 0,
    start: 1,
    words: (cost, _, pool) => `costs ${cost} ${pool}`,
  },
  uses: {
    ...PRICE,
    label: 'Uses',
    about: 'Only so many times a battle',
    bounds: [1, MOST.uses],
    start: 2,
    words: (uses) => plural(uses, 'use'),
  },
  cooldown: {
    ...PRICE,
    label: 'Cooldown',
    about: 'Other moves must come before it is made again',
    bounds: [1, 9],
    start: 2,
    words: (moves) => `cooldown ${moves}`,
  },
  chance: {
    ...BLOW,
    ...PERCENT,
    label: 'Hit',
    about: 'It may miss',
    usual: 100,
    start: 90,
    words: (chance) => `${chance}% to hit`,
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
  },
  drain: {
    ...BLOW,
    label: 'Drain',
    about: 'The foe also loses energy or mana',
    unit: 'number',
    bounds: [1, MOST.drain],
    usual: 0,
    start: 1,
    words: (amount) => `drains ${amount} energy or mana`,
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
  hits: {
    ...BLOW,
    label: 'Hits',
    about: 'It strikes several times, and armor counts each time',
    unit: 'number',
    bounds: [1, 5],
    usual: 1,
    start: 2,
    words: (hits) => `${hits} hits`,
  },
  element: {
    ...BLOW,
    label: 'Element',
    about: 'A word, such as fire, that a fighter may take more or less of',
    unit: 'word',
    bounds: [1, 30],
    start: 'fire',
    words: (_, text) => text,
  },
  below: {
    ...PHASE,
    label: 'Below',
    about: 'Only at this share of health or less',
    bounds: [1, 100],
    words: (share) => `only at ${share}% health or less`,
    brief: (share) => `health ≤ ${share}%`,
  },
  above: {
    ...PHASE,
    label: 'Above',
    about: 'Only at more than this share of health',
    bounds: [0, 99],
    words: (share) => `only above ${share}% health`,
    brief: (share) => `health > ${share}%`,
  },
  weight: {
    role: 'script',
    on: KINDS,
    label: 'Weight',
    about: 'The computer draws this fighter’s moves by weight, and does not think',
    unit: 'number',
    allowsPercentSign: true,
    bounds: [1, 100],
    start: 2,
    words: (weight) => `weight ${weight}`,
  },
} as const satisfies Record<string, Term>;

export type TermKey = keyof typeof TABLE;
export type EffectKind = keyof typeof EFFECT_TABLE;

/** The terms that a move has. */
export interface Terms extends Partial<Record<Exclude<TermKey, 'element'>, number>> {
  element?: string;
  /** The effect's amount is a percentage. */
  isShare?: boolean;
}

export const TERMS: Readonly<Record<TermKey, Term>> = TABLE;
export const EFFECTS: Readonly<Record<EffectKind, EffectRule>> = EFFECT_TABLE;
export const TERM_KEYS = keysOf(TERMS);
export const EFFECT_KINDS = TERM_KEYS.filter((key): key is EffectKind => TERMS[key].role === 'effect');

/** A term's value as a file has it. */
export function textOfTerm(key: TermKey, terms: Terms): string {
  const { unit, mostShare } = TERMS[key];
  const value = terms[key];
  if (value === undefined) return '';
  if (unit === 'flag') return 'true';
  return unit === 'percent' || (mostShare && terms.isShare) ? `${value}%` : `${value}`;
}
