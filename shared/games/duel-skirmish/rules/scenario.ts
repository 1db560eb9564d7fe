import * as v from 'valibot';
import type { Range } from '../../../battle/dice';
import { forBoth, type Pair } from '../../../basics/sides';
import { pairOf, type Schema } from '../../../basics/schemas';
import { cellFor, type Cell, type Cells } from '../../../text/cells';

/** The actions in menu order. Each is also the key of the range that it rolls. */
export const ACTIONS = ['attack', 'ability', 'potion'] as const;
export type Action = (typeof ACTIONS)[number];

export interface Fighter {
  readonly name: string;
  readonly hp: number;
  /** The spell in a Duel, the weapon in a Skirmish. */
  readonly ability: string;
}

/** A Duel or a Skirmish: the two games whose fighters share three ranges. */
export type DuelSkirmish = Readonly<Record<Action, Range>> & { readonly fighters: Pair<Fighter> } & (
    { readonly game: 'duel' } | { readonly game: 'skirmish'; readonly location: string }
  );

export interface DuelSkirmishDraft extends Record<Action, Cells<Range>> {
  game: DuelSkirmish['game'];
  /** Ignored in a Duel. */
  location: Cell;
  fighters: Pair<Cells<Fighter>>;
}

/** What the rules call each range. */
export const RANGE_NAMES: Record<DuelSkirmish['game'], Record<Action, string>> = {
  duel: { attack: 'attack', ability: 'spell', potion: 'potion' },
  skirmish: { attack: 'fight', ability: 'weapon', potion: 'potion' },
};

const range = v.object({ min: v.number(), max: v.number() });
const fighters = pairOf(v.object({ name: v.string(), hp: v.number(), ability: v.string() }));
const entries = { fighters, attack: range, ability: range, potion: range };

export const duelSkirmishShape: Schema<DuelSkirmish> = v.variant('game', [
  v.object({ game: v.literal('duel'), ...entries }),
  v.object({ game: v.literal('skirmish'), location: v.string(), ...entries }),
]);

const rangeCells = ({ min, max }: Range): Cells<Range> => ({ min: cellFor(min), max: cellFor(max) });

export const draftOfDuelSkirmish = (matchup: DuelSkirmish): DuelSkirmishDraft => ({
  game: matchup.game,
  location: { text: matchup.game === 'skirmish' ? matchup.location : '' },
  fighters: forBoth((side) => {
    const { name, hp, ability } = matchup.fighters[side];
    return { name: cellFor(name), hp: cellFor(hp), ability: cellFor(ability) };
  }),
  attack: rangeCells(matchup.attack),
  ability: rangeCells(matchup.ability),
  potion: rangeCells(matchup.potion),
});
