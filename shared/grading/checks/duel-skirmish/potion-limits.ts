/** The checks of how far, and how often, a fighter can heal. */

import { SIDES, type Side } from '../../../basics/sides';
import { notChecked, pass, type Finding, type CheckJudgement } from '../exercise';
import type { Examiner } from './examiner';
import { LARGE_POTION, SMALL } from '../../conversation/probes';
import { rollsIn } from './rolls';
import { drinksAtSmallHealth } from './small-health';
import { numbersIn, repeated } from '../../conversation/probe-files';
import { type SeenMove, type PlayedBattle } from '../../conversation/played-battle';
import { failAt, failAtChange } from './fail-at';
import type { MenuEntry } from '../../conversation/protocol';

const KEPT = 'Each fighter has potions of their own, and one too many heals nothing.';

async function passesSmallStart(examiner: Examiner, side: Side): Promise<Finding | undefined> {
  const small = await drinksAtSmallHealth(examiner, side, 1);
  const [drink] = small?.drinks ?? [];
  if (!small || drink?.after === undefined) return undefined;
  const { name, hp } = small.battle.matchup.fighters[side];
  if (drink.after < hp) return undefined;
  const reached = numbersIn(small.battle.moves[drink.move - 1]?.text ?? '').findLast(
    (each) => each > hp && each <= SMALL.most,
  );
  const before = [hp - SMALL.blow[0], hp - SMALL.blow[1]];
  return failAt(small.battle, drink.move, drink.move + 1, {
    message: `${name} started with ${hp} health, and had ${drink.after} after a potion and another blow.`,
    expected: `At most ${hp}`,
    seen: String(drink.after),
    changes: reached === undefined ? undefined : before.map((from) => ({ name, from, to: reached })),
  });
}

export async function potionCap(examiner: Examiner): Promise<CheckJudgement> {
  const { action, values } = await examiner.strike();
  let hasHealed = false;
  // Each fighter in turn is given the lower starting health, in case the program caps both at the same one.
  for (const isSwapped of [false, true])
    for (const lead of [await examiner.wounding(2), ...(isSwapped ? [] : [[]])]) {
      const entries: MenuEntry[] = [...lead, 'potion', 'potion', 'potion', 'potion', action];
      const battle = await examiner.play(
        {
          ...values,
          potion: LARGE_POTION,
          hp: ([first, second]) => (isSwapped ? [second, first] : [first, second]),
        },
        entries,
      );
      hasHealed ||= battle.changes.some(({ from, to }) => to > from);
      const over = battle.changes.find(({ side, to }) => to > battle.matchup.fighters[side].hp);
      if (!over) continue;
      const { name, hp } = battle.matchup.fighters[over.side];
      return failAtChange(battle, over, {
        message: `${name} started with ${hp} health, and reached ${over.to} after a potion.`,
        expected: `At most ${hp}`,
        seen: String(over.to),
      });
    }
  const small = (await passesSmallStart(examiner, 0)) ?? (await passesSmallStart(examiner, 1));
  if (small) return small;
  return hasHealed
    ? pass('No potion took either fighter past their starting health.')
    : notChecked('This needs a potion that is seen to heal.', ['potion']);
}

/** One fighter drinks at every turn, and the other strikes, so that there is always something to heal. */
export async function drinkOn(
  examiner: Examiner,
  side: Side,
  isFirstAtFull: boolean,
): Promise<{ battle: PlayedBattle; drinks: SeenMove[] }> {
  const { action, values } = await examiner.strike();
  const battle = await examiner.play({ ...values, potion: LARGE_POTION }, [
    ...(await examiner.until(side, isFirstAtFull ? 'potion' : action)),
    ...(isFirstAtFull ? [] : [action, action]),
    ...repeated<MenuEntry>(['potion', action], examiner.potions + 1),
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

/** Checks the limit on potions with small healths, for a program whose potions show no effect on large ones. */
async function limitAtSmallHealth(examiner: Examiner): Promise<CheckJudgement> {
  for (const side of SIDES) {
    const small = await drinksAtSmallHealth(examiner, side, examiner.potions + 1);
    let before = (small?.battle.matchup.fighters[side].hp ?? 0) - SMALL.blow[0];
    const healed = (small?.drinks ?? []).flatMap(({ after }) => {
      const hasHealed = after === undefined ? [] : [after > before - SMALL.blow[0] + 1];
      before = after ?? before;
      return hasHealed;
    });
    if (!small || !healed[0] || healed.length <= examiner.potions)
      return notChecked('This needs a potion that is seen to heal.', ['potion']);
    const wrong = healed.findIndex((hasHealed, at) => hasHealed !== at < examiner.potions);
    const move = small.drinks[wrong]?.move;
    const seen = `Potion ${wrong + 1} healed${healed[wrong] ? '' : ' nothing'}`;
    if (move !== undefined)
      return failAt(small.battle, move, move + 1, {
        message: `${small.battle.matchup.fighters[side].name}’s ${seen.toLowerCase()}.`,
        expected: `${examiner.potions} potions each`,
        about: 'potions',
        seen,
      });
  }
  return pass(KEPT);
}

export async function potionLimit(examiner: Examiner): Promise<CheckJudgement> {
  const { action, isHeavy, isSound, isFight, values } = await examiner.strike();
  const { layout } = await examiner.known();
  const both = await examiner.play(values, [
    ...(await examiner.wounding(8)),
    ...repeated(['potion' as const], 2 * examiner.potions + 2),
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
  if (!rolls.some(({ roll }) => roll > 0)) return limitAtSmallHealth(examiner);

  const wrong = rolls.find(({ roll, count, change }) =>
    count > examiner.potions
      ? roll > 0
      : roll === 0 && count > 1 && change.from < both.matchup.fighters[change.side].hp,
  );
  if (wrong) {
    const { name } = both.matchup.fighters[wrong.change.side];
    const seen = `Potion ${wrong.count} healed ${wrong.roll || 'nothing'}`;
    return failAtChange(both, wrong.change, {
      message: `Both fighters drank in turn, and ${name}’s ${seen.toLowerCase()}.`,
      expected: `${examiner.potions} potions each`,
      about: 'potions',
      seen,
    });
  }

  for (const isFirstAtFull of isFight ? [] : [false, true])
    for (const side of SIDES) {
      const { battle, drinks } = await drinkOn(examiner, side, isFirstAtFull);
      const [first] = drinks;
      const [last, extra] = drinks.slice(examiner.potions - 1);
      if (!last || !extra) continue;
      const heals = (drink: SeenMove | undefined): boolean | undefined =>
        hasHealed(battle, drink, isHeavy ? battle.matchup[action].min : 0);
      const { name } = battle.matchup.fighters[side];
      const complaint = (message: string, expected: string, seen: string): Finding =>
        failAt(battle, extra.number, extra.number + 1, { message, expected, seen, about: 'potions' });
      if (isSound && !isFirstAtFull && heals(first) && heals(last) === false)
        return failAt(battle, last.number, last.number + 1, {
          message: `${name}’s potion ${examiner.potions} healed nothing.`,
          expected: `${examiner.potions} potions each`,
          about: 'potions',
          seen: 'Fewer',
        });
      if (heals(extra))
        return complaint(
          `${name}’s potion ${examiner.potions + 1} healed, after ${examiner.potions} that were ${isFirstAtFull ? 'drunk at or near' : 'capped at'} full health.`,
          'Each potion to be spent, capped or not',
          'One more that heals',
        );
      const passesTurn = ({ number, mover }: SeenMove): boolean => battle.movers[number] !== mover;
      const doOthersPass = battle.moves.slice(0, extra.number - 1).every(passesTurn);
      if (examiner.game === 'duel' && layout.markers[0].length > 0 && doOthersPass && !passesTurn(extra))
        return complaint(
          `With no potions left, ${name} is asked again instead of losing the turn.`,
          'The turn to pass',
          `${name} again`,
        );
    }
  return pass(KEPT);
}
