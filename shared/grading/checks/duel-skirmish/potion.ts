/** The check of what one potion does. */

import { SIDES } from '../../../basics/sides';
import { type PlayedBattle } from '../../conversation/played-battle';
import { failAt, failAtChange } from './fail-at';
import { repeated } from '../../conversation/probe-files';
import { BLOW_BEFORE_POTION, LARGE_POTION, NEARLY_FILLING, USUAL } from '../../conversation/probes';
import type { Finding, CheckJudgement } from '../exercise';
import type { Examiner } from './examiner';
import { judgeRolls, outOfRange, rollsIn, strayChange, unshown, type Roll } from './rolls';
import { brokeDown } from './turns';

const MOST_LEADS = 14;

/** Where both drink in turn, a potion that heals the foe can look right. So one drinks alone, and is then struck. */
async function healsNobody(examiner: Examiner): Promise<Finding | undefined> {
  const { action, isSound } = await examiner.strike();
  for (const side of isSound ? SIDES : []) {
    const lead = [...repeated([action], 4), ...(await examiner.until(side, action))];
    const battle = await examiner.play({}, [...lead, 'potion', action]);
    const { name, hp } = battle.matchup.fighters[side];
    const last = battle.changes.findLast((change) => change.side === side);
    const blows = battle.moves.filter(({ entry, mover }) => entry === action && mover !== side).length;
    const unhealed = hp - blows * battle.matchup[action].min;
    if (battle.movers[lead.length] !== side || last?.last.number !== lead.length + 2 || last.to > unhealed)
      continue;
    return failAt(battle, lead.length + 1, lead.length + 2, {
      message: `${name} drank a potion, but has ${last.to} health, which is what the blows alone would leave.`,
      expected: `More than ${unhealed}`,
      seen: String(last.to),
    });
  }
  return undefined;
}

/** One blow short of full health, a potion that fits heals all of its roll, and a larger one fills the gap. */
async function nearFull(examiner: Examiner): Promise<Finding | undefined> {
  const { action, isSound } = await examiner.strike();
  for (const potion of isSound ? [NEARLY_FILLING, LARGE_POTION] : []) {
    const battle = await examiner.play({ [action]: USUAL.ability, potion }, [
      action,
      action,
      'potion',
      'potion',
      action,
    ]);
    const { min, max } = battle.matchup.potion;
    for (const { change } of rollsIn(battle, 'potion')) {
      const { from, to, side } = change;
      const { name, hp } = battle.matchup.fighters[side];
      const least = Math.min(hp, from + min);
      // Healing past full health is for the check of the cap to report.
      if (to > hp || (to >= least && to <= from + max)) continue;
      return failAtChange(battle, change, {
        message: `${name} had ${from} of ${hp} health, and a potion of ${min} to ${max} left them with ${to}.`,
        expected: least === hp ? String(hp) : `${least} or ${from + max}`,
        seen: String(to),
      });
    }
  }
  return undefined;
}

export async function potion(examiner: Examiner): Promise<CheckJudgement> {
  const { action, values } = await examiner.strike();
  // More blows before the drink move the dice on, in case they start alike in each run.
  const drink = async (lead: number): Promise<PlayedBattle> =>
    examiner.play({ ability: BLOW_BEFORE_POTION, ...values }, [
      ...(await examiner.wounding(4 + 6 * lead)),
      ...repeated(['potion' as const], 6),
      action,
    ]);
  const isFull = ({ battle, change }: Roll): boolean => change.to === battle.matchup.fighters[change.side].hp;
  const battle = await drink(0);
  const first = rollsIn(battle, 'potion');
  const useless = first.find(
    (each) =>
      each.roll === 0 &&
      !isFull(each) &&
      each === first.find(({ change }) => change.side === each.change.side),
  );
  const fault =
    strayChange(examiner, battle, 'potion') ??
    brokeDown(battle) ??
    unshown(examiner, battle, 'potion', first) ??
    (useless && outOfRange(examiner, 'potion', useless, first)) ??
    (await healsNobody(examiner));
  if (fault) return fault;

  // A later potion that heals nothing is for the check of the limit to report. A small one that reaches full health may
  // have been capped.
  const healing = (rolls: Roll[]): Roll[] =>
    rolls.filter((each) => each.roll !== 0 && !(isFull(each) && each.roll <= battle.matchup.potion.max));
  const rolls = healing(first);
  const isShort = (side: number): boolean =>
    rolls.filter(({ change }) => change.side === side).length < examiner.draws;
  for (let lead = 1; lead < MOST_LEADS && SIDES.some(isShort); lead++)
    rolls.push(...healing(rollsIn(await drink(lead), 'potion')));
  const finding = await judgeRolls(examiner, 'potion', rolls);
  return finding.status === 'fail' ? finding : ((await nearFull(examiner)) ?? finding);
}
