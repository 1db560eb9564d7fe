/** The numbers of a fighter that can be turned to make a fight fair. */

import { LIMITS } from '../basics/limits';
import { withSide, type Side } from '../basics/sides';
import { writeAmount, type Amount } from '../games/arena/rules/amount';
import { amountOf, termsOf, withTerms } from '../games/arena/rules/moves';
import { isScripted, type Arena, type ArenaFighter, type ArenaMove } from '../games/arena/rules/scenario';
import { flawsOf } from '../games/arena/rules/stalling';
import { TERM_KEYS, TERMS, textOfTerm, type TermKey } from '../games/arena/rules/terms';
import { poolSizeOf, textOfTrait, TRAIT_KEYS, TRAITS } from '../games/arena/rules/traits';
import type { Matchup } from '../games/table';
import { withHealth } from '../odds/odds';

export interface Knob<Subject = Matchup> {
  /** Tells this knob from the fighter's others, even where two moves share a name. */
  readonly id: string;
  /** Where a file has the number: its key, after the move's name if it belongs to a move. */
  readonly path: readonly string[];
  /** The number as it is now. For a range, that is its low end. */
  readonly value: number;
  readonly bounds: readonly [least: number, most: number];
  /** 1 if more is better for its owner, -1 if less is, and 0 if that cannot be told. */
  readonly sign: number;
  /** A value as a file has it. */
  readonly textOf: (value: number) => string;
  /** The fighter or matchup with the number changed, or undefined if the rules forbid that value. */
  readonly turnedTo: (value: number) => Subject | undefined;
}

/** The keys that can be tuned even where the file leaves them out. */
const OPTIONAL = ['cost', 'chance', 'crit', 'cooldown', 'armor', 'dodge', 'speed'];
const PRICES = ['cost', 'cooldown', 'above'];

const isLegal = (fighter: ArenaFighter): boolean =>
  fighter.moves.length > 0 &&
  fighter.moves.every(({ cost, above = 0, below = 100 }) => cost <= poolSizeOf(fighter) && above < below) &&
  flawsOf(fighter).length === 0;

export const withFighter = (arena: Arena, side: Side, fighter: ArenaFighter): Arena | undefined =>
  isLegal(fighter) ? { ...arena, fighters: withSide(arena.fighters, side, fighter) } : undefined;

const movedTo = (amount: Amount, min: number): Amount => ({
  ...amount,
  min,
  max: amount.max - amount.min + min,
});

function moveKnobs(move: ArenaMove, index: number): Knob<ArenaMove>[] {
  const named = (key: string): Pick<Knob, 'id' | 'path'> => ({
    id: `${index}.${key}`,
    path: [move.name, key],
  });
  const terms = termsOf(move);
  function termKnob(key: TermKey): Knob<ArenaMove> | [] {
    const { bounds, usual, mostShare, on, unit } = TERMS[key];
    const value = terms[key] ?? (OPTIONAL.includes(key) && on.includes(move.kind) && (usual ?? 0));
    if (typeof value !== 'number' || unit === 'flag') return [];
    return {
      ...named(key),
      value,
      bounds: [OPTIONAL.includes(key) && !usual ? 0 : bounds[0], (terms.isShare && mostShare) || bounds[1]],
      textOf: (to) => textOfTerm(key, { ...terms, [key]: to }),
      sign: PRICES.includes(key) ? -1 : 1,
      turnedTo: (to) => withTerms(move, { [key]: to || undefined }),
    };
  }
  const amounts = [amountOf(move) ?? []].flat().map((amount): Knob<ArenaMove> => ({
    ...named(move.kind),
    value: amount.min,
    bounds: [amount.min === amount.max ? 1 : 0, LIMITS.number - amount.max + amount.min],
    sign: 1,
    textOf: (min) => writeAmount(movedTo(amount, min)),
    turnedTo: (min) => withTerms(move, {}, movedTo(amount, min)),
  }));
  return [...amounts, ...TERM_KEYS.flatMap(termKnob)];
}

function fighterKnobs(fighter: ArenaFighter): Knob<ArenaFighter>[] {
  const { takes = [], moves, mana } = fighter;
  const traits = TRAIT_KEYS.flatMap((key): Knob<ArenaFighter> | [] => {
    const value = fighter[key] ?? (OPTIONAL.includes(key) && 0);
    if (typeof value !== 'number' || (key === 'energy' && mana)) return [];
    const [least, most] = TRAITS[key].bounds;
    const bounds = [OPTIONAL.includes(key) ? 0 : least, most] as const;
    const turnedTo = (to: number): ArenaFighter => ({
      ...fighter,
      [key]: to === 0 && least > 0 ? undefined : to,
    });
    return {
      id: key,
      path: [key],
      value,
      bounds,
      sign: key === 'speed' ? 0 : 1,
      textOf: (to) => textOfTrait(key, { [key]: to }),
      turnedTo,
    };
  });
  const elements = takes.map(({ element, share }, at): Knob<ArenaFighter> => ({
    id: `takes.${at}`,
    path: ['takes', element],
    value: share,
    bounds: TRAITS.takes.bounds,
    sign: -1,
    textOf: (to) => `${to}%`,
    turnedTo: (to) => ({ ...fighter, takes: takes.with(at, { element, share: to }) }),
  }));
  const ofMoves = moves.flatMap((move, index) =>
    moveKnobs(move, index).map((knob) => ({
      ...knob,
      // A script makes a move whether or not it is any good, so a higher price may well help.
      sign: isScripted(fighter) && !knob.id.endsWith(move.kind) ? 0 : knob.sign,
      turnedTo: (to: number) => ({ ...fighter, moves: moves.with(index, knob.turnedTo(to) ?? move) }),
    })),
  );
  return [...traits, ...elements, ...ofMoves];
}

/** A fighter's knobs, with health first. In a classic game, health is the only one. */
export function knobsOf(matchup: Matchup, side: Side): [Knob, ...Knob[]] {
  const health: Knob = {
    id: 'health',
    path: ['health'],
    value: matchup.fighters[side].hp,
    bounds: [1, LIMITS.number],
    sign: 1,
    textOf: String,
    turnedTo: (hp) => withHealth(matchup, side, hp),
  };
  if (matchup.game !== 'arena') return [health];
  const fighter = matchup.fighters[side];
  return [
    health,
    ...fighterKnobs(fighter).map((knob) => ({
      ...knob,
      turnedTo: (to: number) => withFighter(matchup, side, knob.turnedTo(to) ?? fighter),
    })),
  ];
}
