import * as v from 'valibot';
import type { Dice } from '../../../battle/dice';
import type { Rules } from '../../../battle/rules';
import { foeOf, forBoth, withSide, type Pair, type Side } from '../../../basics/sides';
import type { BasePosition, TurnIn } from '../../../battle/turn';
import { healthsOf, pairOf, sideSchema, upTo } from '../../../basics/schemas';
import { ACTIONS, type Action, type DuelSkirmish } from './scenario';

export const POTIONS = 3;

export interface DuelSkirmishPosition extends BasePosition {
  readonly potions: Pair<number>;
}

type Turn = TurnIn<DuelSkirmishPosition>;
type Event = 'attack' | 'fight' | 'ability' | 'potion' | 'no-potion';

/** A Fight over a range of one number does nothing but give up the turn. */
export const isFightAlwaysDrawn = ({ game, attack }: DuelSkirmish): boolean =>
  game === 'skirmish' && attack.min === attack.max;

function playAction(matchup: DuelSkirmish, before: DuelSkirmishPosition, action: Action, dice: Dice): Turn {
  const { mover, hp, potions } = before;
  const foe = foeOf(mover);

  const turn = (event: Event, rolls: number[], change: Partial<DuelSkirmishPosition>): Turn => ({
    action,
    rolls,
    event,
    before,
    after: { ...before, ...change, mover: foe },
  });
  const wound = (side: Side, damage: number): Partial<DuelSkirmishPosition> => ({
    hp: withSide(hp, side, hp[side] - damage),
  });
  const strike = (event: 'attack' | 'ability'): Turn => {
    const roll = dice.roll(matchup[event]);
    return turn(event, [roll], wound(foe, roll));
  };
  const fight = (): Turn => {
    const first = dice.roll(matchup.attack);
    const second = dice.roll(matchup.attack);
    return turn('fight', [first, second], wound(first < second ? 0 : 1, Math.abs(first - second)));
  };
  const drink = (): Turn => {
    const roll = dice.roll(matchup.potion);
    return turn('potion', [roll], {
      hp: withSide(hp, mover, Math.min(hp[mover] + roll, matchup.fighters[mover].hp)),
      potions: withSide(potions, mover, potions[mover] - 1),
    });
  };

  switch (action) {
    case 'attack':
      return matchup.game === 'skirmish' ? fight() : strike('attack');
    case 'ability':
      return strike('ability');
    case 'potion':
      return potions[mover] > 0 ? drink() : turn('no-potion', [], {});
  }
}

const ACTION = v.picklist(ACTIONS);

/** A potion may be chosen with none left, at the cost of the turn. */
const CHOICES = ACTIONS.map((action) => ({ action }));

export const duelSkirmishRules: Omit<Rules<DuelSkirmish, DuelSkirmishPosition>, 'voice'> = {
  step: 'move',
  opening: ({ fighters }) => ({
    hp: forBoth((side) => fighters[side].hp),
    potions: [POTIONS, POTIONS],
    mover: 0,
  }),
  positions: ({ fighters }) =>
    v.object({ hp: healthsOf(fighters), potions: pairOf(upTo(POTIONS)), mover: sideSchema }),
  choices: () => CHOICES,
  play: (matchup, position, action, dice) => playAction(matchup, position, v.parse(ACTION, action), dice),
};
