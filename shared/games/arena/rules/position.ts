import * as v from 'valibot';
import { foeOf, forBoth, type Pair, type Side } from '../../../basics/sides';
import type { BasePosition } from '../../../battle/turn';
import { healthsOf, pairOf, sideSchema, upTo, type Schema } from '../../../basics/schemas';
import {
  effectShape,
  isInPhase,
  type Arena,
  type ArenaMove,
  type ArenaFighter,
  type Effect,
} from './scenario';
import { EFFECT_KINDS, EFFECTS, type EffectKind } from './terms';
import { poolSizeOf, regenOf } from './traits';

export interface ArenaPosition extends BasePosition {
  /** Each fighter's energy, or their mana if they have that instead. */
  readonly energy: Pair<number>;
  /** For each of a fighter's moves, the uses left, or null if it has no limit. */
  readonly uses: Pair<readonly (number | null)[]>;
  /** Whether the fighter who has just moved is parrying. The mover never is. */
  readonly parrying: boolean;
  /** For each move, how many others must come first. Left out until there has been a cooldown. */
  readonly cooldowns?: Pair<readonly number[]>;
  /** What each fighter bears, in the order of their names. Left out until there has been an effect. */
  readonly effects?: Pair<readonly Effect[]>;
}

export const openingOf = ({ fighters }: Arena): ArenaPosition => ({
  hp: forBoth((side) => fighters[side].hp),
  energy: forBoth((side) => fighters[side].mana ?? 0),
  uses: forBoth((side) => fighters[side].moves.map(({ uses }) => uses)),
  parrying: false,
  mover: (fighters[1].speed ?? 0) > (fighters[0].speed ?? 0) ? 1 : 0,
});

/** The position as it would be if it were this side's turn now. A fighter's own parry ends as their turn comes. */
export const asIfToMove = (position: ArenaPosition, side: Side): ArenaPosition =>
  side === position.mover ? position : { ...position, mover: side, parrying: false };

export const effectOn = (
  { effects }: Pick<ArenaPosition, 'effects'>,
  side: Side,
  kind: EffectKind,
): Effect | undefined => effects?.[side].find((effect) => effect.kind === kind);

export const bearerOf = ({ kind }: Effect, user: Side): Side => (EFFECTS[kind].isOnUser ? user : foeOf(user));

/** The price that keeps a fighter from making a move, if one does. */
export function unpaidPrice(
  { energy, uses, cooldowns }: ArenaPosition,
  side: Side,
  index: number,
  { cost }: ArenaMove,
): 'uses' | 'cooldown' | 'cost' | undefined {
  if (uses[side][index] === 0) return 'uses';
  if (cooldowns?.[side][index]) return 'cooldown';
  return cost > energy[side] ? 'cost' : undefined;
}

/** Whatever keeps a fighter from making a move, if anything does. */
export const barOn = (
  { fighters }: Arena,
  position: ArenaPosition,
  side: Side,
  index: number,
  move: ArenaMove,
): 'phase' | ReturnType<typeof unpaidPrice> =>
  isInPhase(move, position.hp[side], fighters[side].hp) ? unpaidPrice(position, side, index, move) : 'phase';

export const energyAfter = (fighter: ArenaFighter, { cost }: ArenaMove, energy: number): number =>
  cost > 0 ? energy - cost : Math.min(poolSizeOf(fighter), energy + regenOf(fighter));

export const cooldownsAfter = (
  { moves }: ArenaFighter,
  made: number,
  waits: readonly number[] = [],
): number[] =>
  moves.map(({ cooldown = 0 }, index) => (index === made ? cooldown : Math.max(0, (waits[index] ?? 0) - 1)));

export function positions({ fighters }: Arena): Schema<ArenaPosition> {
  const perMove = <T>(itemOf: (move: ArenaMove) => Schema<T>): Schema<Pair<T[]>> =>
    pairOf(...forBoth((side): Schema<T[]> => v.strictTuple(fighters[side].moves.map(itemOf))));
  const given = fighters.flatMap(({ moves }) => moves.flatMap(({ effect }) => effect ?? []));
  const borne = v.pipe(
    v.object({ ...effectShape.entries, turns: upTo(9) }),
    v.check(
      ({ kind, amount, turns, isShare }) =>
        !EFFECTS[kind].costsTurn &&
        turns > 0 &&
        given.some(
          (each) =>
            each.kind === kind && each.amount === amount && each.isShare === isShare && each.turns >= turns,
        ),
    ),
  );
  const couldParry = (fighter: ArenaFighter, energy: number): boolean =>
    fighter.moves.some(({ kind, cost }) => kind === 'parry' && energy + cost <= poolSizeOf(fighter));
  return v.pipe(
    v.object({
      hp: healthsOf(fighters),
      energy: pairOf(...forBoth((side) => upTo(poolSizeOf(fighters[side])))),
      uses: perMove(({ uses }): Schema<number | null> => (uses === null ? v.null() : upTo(uses))),
      parrying: v.boolean(),
      mover: sideSchema,
      cooldowns: v.optional(perMove(({ cooldown = 0 }) => upTo(cooldown))),
      effects: v.optional(pairOf(v.pipe(v.array(borne), v.maxLength(EFFECT_KINDS.length)))),
    }),
    v.check(
      ({ parrying, energy, mover }) => !parrying || couldParry(fighters[foeOf(mover)], energy[foeOf(mover)]),
    ),
  );
}
