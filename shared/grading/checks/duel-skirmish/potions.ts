/** The checks of how far, and how often, a fighter can heal. */

import { SIDES, type Side } from '../../../basics/sides';
import { notChecked, pass, type Finding } from '../exercise';
import { POTIONS } from '../../../games/duel-skirmish/rules/rules';
import type { Examiner } from './examiner';
import { LARGE_POTION } from '../../conversation/probes';
import { rollsIn } from './rolls';
import { repeated } from '../../conversation/probe-files';
import { failAt, failAtChange, type SeenMove, type PlayedBattle } from '../../conversation/played-battle';
import type { Entry } from '../../conversation/protocol';

export async function potionCap(examiner: Examiner): Promise<Finding> {
  const { action } = await examiner.strike();
  // Either fighter may be the one with less, in case both are held to one start.
  for (const isSwapped of [false, true])
    for (const lead of [[action, action], []]) {
      const entries: Entry[] = [...lead, 'potion', 'potion', 'potion', 'potion', action];
      const battle = await examiner.play(
        { potion: LARGE_POTION, hp: ([first, second]) => (isSwapped ? [second, first] : [first, second]) },
        entries,
      );
      const over = battle.changes.find(({ side, to }) => to > battle.matchup.fighters[side].hp);
      if (!over) continue;
      const { name, hp } = battle.matchup.fighters[over.side];
      return failAtChange(battle, over, {
        message: `${name} started with ${hp} health, and reached ${over.to} after a potion.`,
        expected: `At most ${hp}`,
        seen: String(over.to),
      });
    }
  return pass('No potion took either fighter past their starting health.');
}

/** One fighter drinks at every turn, and the other strikes, so that there is always something to heal. */
export async function drinkOn(
  examiner: Examiner,
  side: Side,
  isFirstAtFull: boolean,
): Promise<{ battle: PlayedBattle; drinks: SeenMove[] }> {
  const { action } = await examiner.strike();
  const battle = await examiner.play({ potion: LARGE_POTION }, [
    ...(await examiner.until(side, isFirstAtFull ? 'potion' : action)),
    ...(isFirstAtFull ? [] : [action, action]),
    ...repeated<Entry>(['potion', action], POTIONS + 1),
  ]);
  return { battle, drinks: battle.moves.filter(({ entry, mover }) => entry === 'potion' && mover === side) };
}

/** Whether a drink left more health than the blows since would have. Undefined if that cannot be seen. */
function hasHealed(
  battle: PlayedBattle,
  drink: SeenMove | undefined,
  leastBlow: number,
): boolean | undefined {
  const change = battle.changes.find(({ causes }) => drink && causes.includes(drink));
  const blows = change?.causes.filter(({ entry }) => entry !== 'potion').length ?? 0;
  return change && change.to - change.from > -blows * leastBlow;
}

export async function potionLimit(examiner: Examiner): Promise<Finding> {
  const { action, isHeavy, isSound } = await examiner.strike();
  const { layout } = await examiner.known();
  const both = await examiner.play({}, [
    ...repeated([action], 8),
    ...repeated(['potion' as const], 2 * POTIONS + 2),
    action,
  ]);
  const drunk = (side: Side, move: SeenMove | undefined): number =>
    both.moves.filter(
      ({ entry, mover, number }) => entry === 'potion' && mover === side && number <= Number(move?.number),
    ).length;
  const rolls = rollsIn(both, 'potion').map((each) => ({
    ...each,
    count: drunk(each.change.side, each.change.causes[0]),
  }));
  if (!rolls.some(({ roll }) => roll > 0)) return notChecked('This needs a potion that is seen to heal.');

  const wrong = rolls.find(({ roll, count, change }) =>
    count > POTIONS
      ? roll > 0
      : roll === 0 && count > 1 && change.from < both.matchup.fighters[change.side].hp,
  );
  if (wrong) {
    const { name } = both.matchup.fighters[wrong.change.side];
    const seen = `Potion ${wrong.count} healed ${wrong.roll || 'nothing'}`;
    return failAtChange(both, wrong.change, {
      message: `Both fighters drank in turn, and ${name}’s ${seen.toLowerCase()}.`,
      expected: `${POTIONS} potions each`,
      seen,
    });
  }

  for (const isFirstAtFull of [false, true])
    for (const side of SIDES) {
      const { battle, drinks } = await drinkOn(examiner, side, isFirstAtFull);
      const [first, , third, fourth] = drinks;
      if (!third || !fourth) continue;
      const heals = (drink: SeenMove | undefined): boolean | undefined =>
        hasHealed(battle, drink, isHeavy ? battle.matchup[action].min : 0);
      const { name } = battle.matchup.fighters[side];
      const complaint = (message: string, expected: string, seen: string): Finding =>
        failAt(battle, fourth.number, fourth.number + 1, { message, expected, seen });
      if (isSound && !isFirstAtFull && heals(first) && heals(third) === false)
        return failAt(battle, third.number, third.number + 1, {
          message: `${name}’s third potion healed nothing.`,
          expected: `${POTIONS} potions each`,
          seen: 'Fewer',
        });
      if (heals(fourth))
        return complaint(
          `${name}’s fourth potion healed, after three that were ${isFirstAtFull ? 'drunk at or near' : 'capped at'} full health.`,
          'Each potion to be spent, capped or not',
          'A fourth that heals',
        );
      const passesTurn = ({ number, mover }: SeenMove): boolean => battle.movers[number] !== mover;
      const doOthersPass = battle.moves.slice(0, fourth.number - 1).every(passesTurn);
      if (examiner.game === 'duel' && layout.markers[0].length > 0 && doOthersPass && !passesTurn(fourth))
        return complaint(
          `With no potions left, ${name} is asked again instead of losing the turn.`,
          'The turn to pass',
          `${name} again`,
        );
    }
  return pass('Each fighter has three potions of their own, and a fourth heals nothing.');
}
