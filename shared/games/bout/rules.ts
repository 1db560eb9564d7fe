import * as v from 'valibot';
import type { Dice } from '../../battle/dice';
import type { Rules } from '../../battle/rules';
import { foeOf, forBoth, withSide, type Pair, type Side } from '../../battle/sides';
import type { BasePosition, TurnIn } from '../../battle/turn';
import { healthsOf, pairOf, sideSchema, upTo } from '../../schemas';
import { ACTIONS, type Action, type Bout } from './scenario';

export const POTIONS = 3;

export interface BoutPosition extends BasePosition {
  readonly potions: Pair<number>;
}

type Turn = TurnIn<BoutPosition>;
type Event = 'attack' | 'fight' | 'ability' | 'potion' | 'no-potion';

/** A Fight over a range of one number does nothing but give up the turn. */
export const isFightAlwaysDrawn = ({ game, attack }: Bout): boolean =>
  game === 'skirmish' && attack.min === attack.max;

function playAction(bout: Bout, before: BoutPosition, action: Action, dice: Dice): Turn {
  const { mover, hp, potions } = before;
  const foe = foeOf(mover);

  const turn = (event: Event, rolls: number[], change: Partial<BoutPosition>): Turn => ({
    action,
    rolls,
    event,
    before,
    after: { ...before, ...change, mover: foe },
  });
  const wound = (side: Side, damage: number): Partial<BoutPosition> => ({
    hp: withSide(hp, side, hp[side] - damage),
  });
  const strike = (event: 'attack' | 'ability'): Turn => {
    const roll = dice.roll(bout[event]);
    return turn(event, [roll], wound(foe, roll));
  };
  const fight = (): Turn => {
    const first = dice.roll(bout.attack);
    const second = dice.roll(bout.attack);
    return turn('fight', [first, second], wound(first < second ? 0 : 1, Math.abs(first - second)));
  };
  const drink = (): Turn => {
    const roll = dice.roll(bout.potion);
    return turn('potion', [roll], {
      hp: withSide(hp, mover, Math.min(hp[mover] + roll, bout.fighters[mover].hp)),
      potions: withSide(potions, mover, potions[mover] - 1),
    });
  };

  switch (action) {
    case 'attack':
      return bout.game === 'skirmish' ? fight() : strike('attack');
    case 'ability':
      return strike('ability');
    case 'potion':
      return potions[mover] > 0 ? drink() : turn('no-potion', [], {});
  }
}

const ACTION = v.picklist(ACTIONS);

/** A potion may be chosen with none left, at the cost of the turn. */
const CHOICES = ACTIONS.map((action) => ({ action }));

export const boutRules: Omit<Rules<Bout, BoutPosition>, 'voice'> = {
  step: 'move',
  opening: ({ fighters }) => ({
    hp: forBoth((side) => fighters[side].hp),
    potions: [POTIONS, POTIONS],
    mover: 0,
  }),
  positions: ({ fighters }) =>
    v.object({ hp: healthsOf(fighters), potions: pairOf(upTo(POTIONS)), mover: sideSchema }),
  choices: () => CHOICES,
  play: (bout, position, action, dice) => playAction(bout, position, v.parse(ACTION, action), dice),
};
