/** The checks of what each action rolls. */

import { isInRange, type Range } from '../../../battle/dice';
import { foeOf, SIDES } from '../../../basics/sides';
import { notChecked, pass, type Finding, type CheckJudgement } from '../exercise';
import { ACTIONS, type Action } from '../../../games/duel-skirmish/rules/scenario';
import type { Examiner } from './examiner';
import type { Strike } from '../../conversation/learnt-program';
import { WIDE } from '../../conversation/probes';
import { numbersIn, repeated } from '../../conversation/probe-files';
import { messageIn, varyingIn, type SeenChange, type PlayedBattle } from '../../conversation/played-battle';
import { failAt, failAtChange } from './fail-at';
import { endOf } from '../evidence';
import { brokeDown } from './turns';

export interface Roll {
  readonly battle: PlayedBattle;
  readonly change: SeenChange;
  readonly roll: number;
}

export const rangeText = ({ min, max }: Range): string => `${min} to ${max}`;

/** The changes that one move of this kind alone can have made. */
export const rollsIn = (battle: PlayedBattle, action: Action): Roll[] =>
  battle.changes
    .filter(({ causes }) => causes.length === 1 && causes[0]?.entry === action)
    .map((change) => ({ battle, change, roll: (change.from - change.to) * (action === 'potion' ? -1 : 1) }));

/** A health that changed when, by the rules, only the other could have. */
export function strayChange(examiner: Examiner, battle: PlayedBattle, action: Action): Finding | undefined {
  const stray = battle.changes.find(
    ({ from, to, causes, moves }) =>
      from !== to && causes.length === 0 && moves.every(({ entry }) => entry === action),
  );
  const name = stray && battle.matchup.fighters[stray.side].name;
  return (
    stray &&
    failAtChange(battle, stray, {
      message: `${String(name)}’s health was shown as ${stray.from} and then as ${stray.to}. In between there was only ${battle.matchup.fighters[stray.last.mover].name}’s ${examiner.nameOf(action)}.`,
      expected: `${String(name)} to stay at ${stray.from}`,
      seen: String(stray.to),
    })
  );
}

export function outOfRange(
  examiner: Examiner,
  action: Action,
  { battle, change, roll }: Roll,
  all: readonly Roll[],
): Finding {
  const range = battle.matchup[action];
  const own = all.filter((each) => each.change.side === change.side).map((each) => each.roll);
  const [other, alike] = ACTIONS.filter((each) => own.every((one) => isInRange(battle.matchup[each], one)));
  const cause =
    other && !alike && own.length > 2
      ? `All ${own.length} such changes of ${battle.matchup.fighters[change.side].name}’s health were of ${rangeText(battle.matchup[other])}, which is the ${examiner.nameOf(other)}’s range in this file.`
      : undefined;
  const { name, hp } = battle.matchup.fighters[change.side];
  const isForgotten =
    own.length > 2 &&
    all.every((each) => each.change.side !== change.side || isInRange(range, hp - each.change.to));
  if (isForgotten)
    return failAtChange(battle, change, {
      message: `${name}’s health does not stay down. After each of ${own.length} blows it was ${hp}, where it began, less one roll.`,
      expected: `${change.from} less ${rangeText(range)}`,
      seen: String(change.to),
      changes: [{ name, from: hp, to: change.to }],
    });
  const message = `${name} went from ${change.from} to ${change.to} health by one ${examiner.nameOf(action)}, whose range is ${rangeText(range)}.`;
  return failAtChange(battle, change, { message, expected: rangeText(range), seen: String(roll), cause });
}

export async function judgeRolls(
  examiner: Examiner,
  action: Action,
  rolls: readonly Roll[],
): Promise<Finding> {
  const range = rolls[0]?.battle.matchup[action];
  if (!range) return notChecked('Too few of its rolls could be seen.');
  const outside = rolls.find(({ roll }) => !isInRange(range, roll));
  if (outside) return outOfRange(examiner, action, outside, rolls);
  for (const side of SIDES) {
    const own = rolls.filter(({ change }) => change.side === side);
    const isCopy = ({ battle, change, roll }: Roll): boolean =>
      rolls.some(
        (each) =>
          each.battle === battle &&
          each.roll === roll &&
          each.change.causes[0]?.number === (change.causes[0]?.number ?? 0) - 1,
      );
    if (
      own[0] &&
      own.length >= examiner.draws &&
      own.every(isCopy) &&
      new Set(own.map(({ roll }) => roll)).size > 1
    ) {
      await examiner.needsVariedRolls();
      return failAtChange(own[0].battle, own[0].change, {
        message: `In all of ${own.length} rolls, the ${examiner.nameOf(action)} came to the same as on the move before.`,
        expected: 'A roll of its own',
        seen: `${own[0].roll} again`,
      });
    }
    const end = (['max', 'min'] as const).find((each) => !own.some(({ roll }) => roll === range[each]));
    if (!own[0] || own.length < examiner.draws - 1 || !end) continue;
    await examiner.needsVariedRolls();
    return failAtChange(own[0].battle, own[0].change, {
      message: `In ${own.length} rolls of ${rangeText(range)}, the ${examiner.nameOf(action)} never came to ${range[end]}.`,
      expected: `Both ${range.min} and ${range.max}`,
      seen: `Only ${own[0].roll}`,
    });
  }
  return new Set(rolls.map(({ roll }) => roll)).size < 2
    ? notChecked('Too few of its rolls could be seen.')
    : pass(`${rolls.length} rolls were in range, and both ends came up.`);
}

/** The failure for an action whose result is never shown, as happens when it has not been written yet. */
export function unshown(
  examiner: Examiner,
  battle: PlayedBattle,
  action: Action,
  rolls: readonly Roll[],
): CheckJudgement | undefined {
  const seen = rolls.some(({ roll }) => roll !== 0) ? rolls : [];
  const move = battle.moves.find(
    ({ entry, mover }) => entry === action && !seen.some(({ change }) => change.causes[0]?.mover === mover),
  );
  if (!move) return undefined;
  const { fighters } = battle.matchup;
  const side = action === 'potion' ? move.mover : foeOf(move.mover);
  const { name, hp } = fighters[side];
  const before =
    battle.changes.findLast((change) => change.side === side && change.last.number < move.number)?.to ?? hp;
  if (action === 'potion' && before === hp)
    return notChecked('This needs each fighter to be struck.', ['turn-order']);
  const { min, max } = battle.matchup[action];
  const isStill = battle.moves
    .slice(move.number - 1, move.number + 1)
    .some(({ text }) => numbersIn(text).includes(before));
  const ended = battle.isOver && move.number === battle.moves.length ? ` ${endOf(battle.run)}` : '';
  const failed = failAt(battle, move.number, move.number, {
    message: `After ${fighters[move.mover].name}’s ${examiner.nameOf(action)}, ${isStill ? `${name}’s health is still ${before}` : `no health near ${before} is shown for ${name}`}.${ended}`,
    expected: `${name}’s new health, ${rangeText(action === 'potion' ? { min: before + min, max: before + max } : { min: before - max, max: before - min })}`,
    seen: isStill ? String(before) : (messageIn(battle.layout, move.text)[0] ?? 'Nothing about this move'),
  });
  if (!numbersIn(battle.opening).includes(hp)) return { ...failed, needs: ['reads-file'] };
  // If no health near this fighter's is ever shown again after a potion, it may have been cut to a wrong cap.
  const isLost = !battle.changes.some((change) => change.side === side && change.last.number >= move.number);
  return action === 'potion' && isLost ? { ...failed, needs: ['potion-cap'] } : failed;
}

/** A program that stops after its first moves gives few rolls a run, so it is run more often. */
async function rollsOfUnfinished(
  examiner: Examiner,
  action: Strike,
  { length }: readonly unknown[],
): Promise<CheckJudgement> {
  const rolls: Roll[] = [];
  for (let run = 0; run < examiner.draws; run++)
    rolls.push(...rollsIn(await examiner.play({}, repeated([action], length)), action));
  // Dice that start alike in each run cannot show both ends of a range. The `random` check reports that.
  const isFrozen = rolls.every(
    (each, at) => each.roll === rolls[at % length]?.roll && isInRange(each.battle.matchup[action], each.roll),
  );
  return isFrozen
    ? notChecked('This needs more rolls.', ['turn-order'])
    : judgeRolls(examiner, action, rolls);
}

export const strikes =
  (action: Strike) =>
  async (examiner: Examiner): Promise<CheckJudgement> => {
    const { stopped } = await examiner.known();
    const battle = await examiner.rolls(action);
    const rolls = rollsIn(battle, action);
    const isRead = numbersIn(battle.opening).includes(battle.matchup.fighters[1].hp);
    return (
      strayChange(examiner, battle, action) ??
      (battle.run.hasBrokenDown || (isRead && !stopped) ? brokeDown(battle) : undefined) ??
      unshown(examiner, battle, action, rolls) ??
      (stopped ? rollsOfUnfinished(examiner, action, stopped.moves) : judgeRolls(examiner, action, rolls))
    );
  };

export async function random(examiner: Examiner): Promise<CheckJudgement> {
  const { layout, stopped } = await examiner.known();
  const play = (isLater: boolean): Promise<PlayedBattle> =>
    examiner.play(
      { attack: WIDE, ability: WIDE },
      repeated(['ability' as const, 'attack' as const, 'attack' as const], 3).slice(0, stopped?.moves.length),
      { isLater },
    );
  const rolled = ({ moves, matchup }: PlayedBattle): string =>
    moves
      .flatMap(({ text }) => numbersIn(varyingIn(layout, text).join('\n')))
      .filter((number) => number >= WIDE[0] && number <= matchup.fighters[0].hp)
      .join();
  const first = await play(false);
  let second = await play(true);
  // A few rolls may agree by chance.
  for (let run = 0; stopped && run < 4 && rolled(first) === rolled(second); run++) second = await play(true);
  if (rolled(first) !== rolled(second)) return pass('Two runs at different times rolled differently.');
  await examiner.strike();
  if (rolled(first) === '') return notChecked('This needs a roll that can be seen.', ['ability', 'attack']);
  return failAt(second, 1, 2, {
    message: 'Two runs at different times rolled exactly the same.',
    expected: 'Other rolls in each run',
    seen: 'The same rolls twice',
    about: 'dice',
  });
}
