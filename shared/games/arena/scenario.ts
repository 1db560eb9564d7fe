import * as v from 'valibot';
import type { Range } from '../../battle/dice';
import { forBoth, type Pair } from '../../battle/sides';
import { pairOf, type Schema } from '../../schemas';
import type { Cell } from '../../text/cells';

export const MOST = { moves: 5, energy: 5, uses: 9, drain: 5 } as const;
export const USUAL_ENERGY = 3;

interface Terms {
  readonly name: string;
  readonly cost: number;
  /** Null for no limit. */
  readonly uses: number | null;
}

export interface Blow extends Terms, Range {
  readonly kind: 'damage';
  /** Out of 100. */
  readonly chance: number;
  readonly pierce: boolean;
  readonly drain: number;
}

export type ArenaMove =
  Blow | (Terms & Range & { readonly kind: 'heal' }) | (Terms & { readonly kind: 'parry' });

export interface Champion {
  readonly name: string;
  readonly hp: number;
  /** The most that they can hold. */
  readonly energy: number;
  readonly portrait?: string;
  readonly moves: readonly ArenaMove[];
}

export interface Arena {
  readonly game: 'arena';
  readonly location?: string;
  readonly fighters: Pair<Champion>;
}

/** A move that can always be made. The rules see to it that each fighter has one, and that it hurts. */
export const isFree = ({ cost, uses }: Terms): boolean => cost === 0 && uses === null;

/** A blank cell takes its default, and one that the kind has no use for is ignored. `origin` is its place in the file's list. */
export type MoveDraft = Record<keyof Blow, Cell> & { readonly origin?: number };

export type ChampionDraft = Record<'name' | 'hp' | 'energy' | 'portrait', Cell> & { moves: MoveDraft[] };

export interface ArenaDraft {
  game: 'arena';
  location: Cell;
  fighters: Pair<ChampionDraft>;
}

const terms = { name: v.string(), cost: v.number(), uses: v.nullable(v.number()) };
const range = { min: v.number(), max: v.number() };
const move = v.variant('kind', [
  v.object({
    kind: v.literal('damage'),
    ...terms,
    ...range,
    chance: v.number(),
    pierce: v.boolean(),
    drain: v.number(),
  }),
  v.object({ kind: v.literal('heal'), ...terms, ...range }),
  v.object({ kind: v.literal('parry'), ...terms }),
]);

export const arenaShape: Schema<Arena> = v.object({
  game: v.literal('arena'),
  location: v.optional(v.string()),
  fighters: pairOf(
    v.object({
      name: v.string(),
      hp: v.number(),
      energy: v.number(),
      portrait: v.optional(v.string()),
      moves: v.array(move),
    }),
  ),
});

const cell = (value?: string | number | boolean | null, usual?: number | boolean): Cell => ({
  text: value === usual ? '' : String(value ?? ''),
});

function draftOfMove(move: ArenaMove): MoveDraft {
  const terms: Partial<Omit<Blow, 'kind'>> = move;
  return {
    name: cell(move.name),
    kind: cell(move.kind),
    min: cell(terms.min),
    max: cell(terms.max),
    cost: cell(move.cost, 0),
    uses: cell(move.uses),
    chance: cell(terms.chance, 100),
    pierce: cell(terms.pierce, false),
    drain: cell(terms.drain, 0),
  };
}

export const draftOfArena = ({ location, fighters }: Arena): ArenaDraft => ({
  game: 'arena',
  location: cell(location),
  fighters: forBoth((side) => {
    const { name, hp, energy, portrait, moves } = fighters[side];
    return {
      name: cell(name),
      hp: cell(hp),
      energy: cell(energy),
      portrait: cell(portrait),
      moves: moves.map(draftOfMove),
    };
  }),
});
