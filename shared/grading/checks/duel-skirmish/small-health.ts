/** A battle in which one fighter has as little health as in a sample file, where a limit copied from one would show. */

import { withSide, type Side } from '../../../basics/sides';
import { varyingIn, type PlayedBattle } from '../../conversation/played-battle';

import { numbersIn, repeated } from '../../conversation/probe-files';
import { SMALL } from '../../conversation/probes';
import type { MenuEntry } from '../../conversation/protocol';
import type { Examiner } from './examiner';

export interface Drink {
  readonly move: number;
  /** The fighter's health once the foe has struck again. */
  readonly after: number | undefined;
}

/**
 * The fighter is struck, and then drinks and is struck, `times` over. Gives nothing unless the program has a blow that
 * keeps to its range.
 */
export async function drinksAtSmallHealth(
  examiner: Examiner,
  side: Side,
  times: number,
): Promise<{ battle: PlayedBattle; drinks: Drink[] } | undefined> {
  const { layout } = await examiner.known();
  const { action, isSound } = await examiner.strike();
  if (!isSound) return undefined;
  const lead = [...(await examiner.until(side, action)), ...(side === layout.opener ? [action, action] : [])];
  const battle = await examiner.play(
    {
      [action]: SMALL.blow,
      potion: SMALL.potion,
      hp: (usual) => withSide(usual, side, SMALL.health + examiner.variant * 4),
    },
    [...lead, ...repeated<MenuEntry>(['potion', action], times)],
  );
  const drinks = battle.moves.flatMap(({ entry, mover, number }) => {
    const text = varyingIn(layout, battle.moves[number]?.text ?? '').join('\n');
    const healths = numbersIn(text.replace(/[\d.]+ ?%/g, '')).filter(
      (each) => each >= SMALL.least && each <= SMALL.most && each !== battle.matchup.fighters[side].hp,
    );
    // The health before the blow may be shown too, and is higher.
    const after = healths.length > 0 && battle.movers[number + 1] === side ? Math.min(...healths) : undefined;
    return entry === 'potion' && mover === side ? { move: number, after } : [];
  });
  return { battle, drinks };
}
