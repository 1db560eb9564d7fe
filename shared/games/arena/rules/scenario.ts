import * as v from 'valibot';
import type { Pair } from '../../../basics/sides';
import type { Schema } from '../../../basics/schemas';
import type { Amount } from './amount';
import { EFFECT_KINDS, type EffectKind, type TermKey } from './terms';
import { TRAIT_KEYS, type Traits } from './traits';

export const USUAL_ENERGY = 3;

export interface Effect {
  readonly kind: EffectKind;
  /** The effect's size. For a stun, it is the chance out of 100. */
  readonly amount: number;
  /** How many turns the effect lasts. On a fighter who bears it, how many are left. */
  readonly turns: number;
  /** The amount is a percentage. */
  readonly isShare?: true;
}

/** The numbers that a move has only where its file gives them, and that are no part of its effect. */
export const EXTRAS = [
  'cooldown',
  'crit',
  'lifesteal',
  'hits',
  'below',
  'above',
  'weight',
] as const satisfies TermKey[];
type Extra = (typeof EXTRAS)[number];

interface Common extends Readonly<Partial<Record<Extra, number>>> {
  readonly name: string;
  readonly cost: number;
  /** Null for no limit. */
  readonly uses: number | null;
  readonly effect?: Effect;
  readonly element?: string;
}

export interface Blow extends Common, Amount {
  readonly kind: 'damage';
  /** The chance to hit, out of 100. */
  readonly chance: number;
  readonly pierce: boolean;
  readonly drain: number;
}

export type ArenaMove =
  | Blow
  | (Common & Amount & { readonly kind: 'heal' })
  | (Common & { readonly kind: 'parry' })
  | (Common & { readonly kind: 'effect' });

export interface ArenaFighter extends Readonly<Traits> {
  readonly name: string;
  readonly hp: number;
  /** The most energy that the fighter can hold. It is 0 for a fighter who has mana. */
  readonly energy: number;
  readonly portrait?: string;
  readonly moves: readonly ArenaMove[];
}

/** A whole file. Its first two fighters meet unless others are picked. */
export interface Cast {
  readonly game: 'arena';
  readonly location?: string;
  readonly fighters: readonly [ArenaFighter, ArenaFighter, ...ArenaFighter[]];
}

/** The two fighters of one battle. */
export interface Arena extends Cast {
  readonly fighters: Pair<ArenaFighter>;
}

/** A move with no price. At every health a fighter has one, and it is a blow. */
export const isFree = ({ cost, uses, cooldown }: ArenaMove): boolean =>
  cost === 0 && uses === null && !cooldown;

/** Whether a move's phase allows it at this health. */
export const isInPhase = ({ below = 100, above = 0 }: ArenaMove, health: number, full: number): boolean =>
  health * 100 <= below * full && health * 100 > above * full;

export const hasPhase = ({ below = 100, above = 0 }: ArenaMove): boolean => below < 100 || above > 0;

/** A fighter whose moves are drawn by weight. */
export const isScripted = ({ moves }: ArenaFighter): boolean => moves.some(({ weight }) => weight);

export const effectShape = v.object({
  kind: v.picklist(EFFECT_KINDS),
  amount: v.number(),
  turns: v.number(),
  isShare: v.optional(v.literal(true)),
});

const common = {
  name: v.string(),
  cost: v.number(),
  uses: v.nullable(v.number()),
  ...v.entriesFromList(EXTRAS, v.optional(v.number())),
  effect: v.optional(effectShape),
  element: v.optional(v.string()),
};
const amount = {
  min: v.number(),
  max: v.number(),
  dice: v.optional(v.object({ count: v.number(), sides: v.number() })),
};
const move = v.variant('kind', [
  v.object({
    kind: v.literal('damage'),
    ...common,
    ...amount,
    chance: v.number(),
    pierce: v.boolean(),
    drain: v.number(),
  }),
  v.object({ kind: v.literal('heal'), ...common, ...amount }),
  v.object({ kind: v.literal('parry'), ...common }),
  v.object({ kind: v.literal('effect'), ...common }),
]);
const fighter = v.object({
  name: v.string(),
  hp: v.number(),
  ...v.entriesFromList(TRAIT_KEYS, v.optional(v.number())),
  energy: v.number(),
  takes: v.optional(v.array(v.object({ element: v.string(), share: v.number() }))),
  portrait: v.optional(v.string()),
  moves: v.array(move),
});

export const castShape: Schema<Cast> = v.object({
  game: v.literal('arena'),
  location: v.optional(v.string()),
  fighters: v.tupleWithRest([fighter, fighter], fighter),
});
