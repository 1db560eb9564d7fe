import * as v from 'valibot';
import type { Dice } from '../../battle/dice';
import type { Choice, Rules } from '../../battle/rules';
import { foeOf, forBoth, withSide, type Pair, type Side } from '../../battle/sides';
import type { BasePosition, TurnIn } from '../../battle/turn';
import { itemAt } from '../../item-at';
import { healthsOf, pairOf, sideSchema, upTo, type Schema } from '../../schemas';
import type { Arena, ArenaMove, Champion } from './scenario';

export interface ArenaPosition extends BasePosition {
  readonly energy: Pair<number>;
  /** For each of a fighter's moves, the uses left, or null if it has no limit. */
  readonly uses: Pair<readonly (number | null)[]>;
  /** Whether the fighter who has just moved is parrying. The mover never is. */
  readonly parrying: boolean;
}

type Event = 'hit' | 'miss' | 'returned' | 'heal' | 'parry';

/** A move's action is its place in the fighter's list, counted from 1, as its key is. */
export const actionAt = (index: number): string => String(index + 1);
const indexOf = (action: string): number => Number(action) - 1;

export const moveOf = ({ fighters }: Arena, { mover }: ArenaPosition, action: string): ArenaMove =>
  itemAt(fighters[mover].moves, indexOf(action));

export const energyAfter = ({ energy: most }: Champion, { cost }: ArenaMove, energy: number): number =>
  cost > 0 ? energy - cost : Math.min(most, energy + 1);

/** Whether a parry can leave a fighter with this much energy. */
export const couldBeParrying = (fighter: Champion, energy: number): boolean =>
  fighter.moves.some(({ kind, cost }) => kind === 'parry' && energy + cost <= fighter.energy);

function choices({ fighters }: Arena, { mover, energy, uses }: ArenaPosition): Choice[] {
  const fighter = fighters[mover];
  return fighter.moves.map(({ name, cost }, index) => {
    const action = actionAt(index);
    if (uses[mover][index] === 0) return { action, barred: `${name} has no uses left.` };
    return cost > energy[mover]
      ? { action, barred: `${name} needs ${cost} energy, and ${fighter.name} has ${energy[mover]}.` }
      : { action };
  });
}

/** The moves that can be made now. */
export const movesAt = (arena: Arena, position: ArenaPosition): { action: string; move: ArenaMove }[] =>
  arena.fighters[position.mover].moves
    .map((move, index) => ({ action: actionAt(index), move, left: position.uses[position.mover][index] }))
    .filter(({ move, left }) => left !== 0 && move.cost <= position.energy[position.mover]);

/** The position once a move is paid for, before it does anything. */
export function paid(
  { fighters }: Arena,
  { hp, energy, uses, mover }: ArenaPosition,
  action: string,
  move: ArenaMove,
): ArenaPosition {
  const left = uses[mover].map((count, index) =>
    count !== null && index === indexOf(action) ? count - 1 : count,
  );
  return {
    hp,
    energy: withSide(energy, mover, energyAfter(fighters[mover], move, energy[mover])),
    uses: move.uses === null ? uses : withSide(uses, mover, left),
    parrying: move.kind === 'parry',
    mover: foeOf(mover),
  };
}

export const drained = (position: ArenaPosition, side: Side, drain: number): ArenaPosition => ({
  ...position,
  energy: withSide(position.energy, side, Math.max(0, position.energy[side] - drain)),
});

function play(arena: Arena, before: ArenaPosition, action: string, dice: Dice): TurnIn<ArenaPosition> {
  const { mover, hp } = before;
  const move = moveOf(arena, before, action);
  const next = paid(arena, before, action, move);
  const turn = (event: Event, rolls: number[], after: ArenaPosition): TurnIn<ArenaPosition> => ({
    action,
    rolls,
    event,
    before,
    after,
  });

  switch (move.kind) {
    case 'parry':
      return turn('parry', [], next);
    case 'heal': {
      const roll = dice.roll(move);
      return turn('heal', [roll], {
        ...next,
        hp: withSide(hp, mover, Math.min(hp[mover] + roll, arena.fighters[mover].hp)),
      });
    }
    case 'damage': {
      const aim = move.chance < 100 ? [dice.roll({ min: 1, max: 100 })] : [];
      if (aim.some((roll) => roll > move.chance)) return turn('miss', aim, next);
      const roll = dice.roll(move);
      const isReturned = before.parrying && !move.pierce;
      const victim = isReturned ? mover : foeOf(mover);
      const after = drained(
        { ...next, hp: withSide(hp, victim, hp[victim] - roll) },
        victim,
        isReturned ? 0 : move.drain,
      );
      return turn(isReturned ? 'returned' : 'hit', [...aim, roll], after);
    }
  }
}

function positions({ fighters }: Arena): Schema<ArenaPosition> {
  const usesOf = ({ moves }: Champion): Schema<(number | null)[]> =>
    v.strictTuple(moves.map(({ uses }) => (uses === null ? v.null() : upTo(uses))));
  return v.pipe(
    v.object({
      hp: healthsOf(fighters),
      energy: pairOf(upTo(fighters[0].energy), upTo(fighters[1].energy)),
      uses: pairOf(usesOf(fighters[0]), usesOf(fighters[1])),
      parrying: v.boolean(),
      mover: sideSchema,
    }),
    v.check(
      ({ parrying, energy, mover }) =>
        !parrying || couldBeParrying(fighters[foeOf(mover)], energy[foeOf(mover)]),
    ),
  );
}

export const arenaRules: Omit<Rules<Arena, ArenaPosition>, 'voice'> = {
  step: 'move',
  opening: ({ fighters }) => ({
    hp: forBoth((side) => fighters[side].hp),
    energy: [0, 0],
    uses: forBoth((side) => fighters[side].moves.map(({ uses }) => uses)),
    parrying: false,
    mover: 0,
  }),
  positions,
  choices,
  play,
};
