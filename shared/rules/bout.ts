import { ACTIONS, foeOf, withSide, type Action, type Bout, type Side } from '../scenario/scenario';
import type { Dice } from './dice';
import type { Position, Turn } from './turn';

export const POTIONS = 3;

/** The action that a menu entry stands for: 1, 2 or 3, after trimming. */
export const actionOfEntry = (entry: string): Action | undefined =>
  ACTIONS.find((_, index) => entry.trim() === String(index + 1));

/** A Fight over a range of one number does nothing but give up the turn. */
export const isFightAlwaysDrawn = ({ game, attack }: Bout): boolean =>
  game === 'skirmish' && attack.min === attack.max;

/** Plays one action of a Duel or a Skirmish. */
export function playAction(bout: Bout, before: Position, action: Action, dice: Dice): Turn {
  const { mover, hp, potions } = before;
  const foe = foeOf(mover);

  const turn = (event: Turn['event'], rolls: number[], change: Partial<Position>): Turn => ({
    action,
    rolls,
    event,
    before,
    after: { ...before, ...change, mover: foe },
  });
  const wound = (side: Side, damage: number): Partial<Position> => ({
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
