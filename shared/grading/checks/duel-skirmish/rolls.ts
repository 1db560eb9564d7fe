/** The checks of what each action rolls. */

import { isInRange, type Range } from '../../../battle/dice';
import { SIDES } from '../../../basics/sides';
import { notChecked, pass, type Finding } from '../exercise';
import { ACTIONS, type Action } from '../../../games/duel-skirmish/rules/scenario';
import { type Examiner, type Strike } from './examiner';
import { BLOW_BEFORE_POTION, WIDE } from '../../conversation/probes';
import { numbersIn, repeated } from '../../conversation/probe-files';
import {
  failAt,
  failAtChange,
  varyingIn,
  type SeenChange,
  type PlayedBattle,
} from '../../conversation/played-battle';
import { brokeDown } from './turns';

const MOST_LEADS = 14;

interface Roll {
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
function strayChange(examiner: Examiner, battle: PlayedBattle, action: Action): Finding | undefined {
  const stray = battle.changes.find(
    ({ from, to, causes, moves }) =>
      from !== to && causes.length === 0 && moves.every(({ entry }) => entry === action),
  );
  const name = stray && battle.matchup.fighters[stray.side].name;
  return (
    stray &&
    failAtChange(battle, stray, {
      message: `The ${examiner.nameOf(action)} changed the wrong fighter’s health: ${String(name)}’s.`,
      expected: `${String(name)} to stay at ${stray.from}`,
      seen: String(stray.to),
    })
  );
}

function outOfRange(
  examiner: Examiner,
  action: Action,
  { battle, change, roll }: Roll,
  all: readonly Roll[],
): Finding {
  const range = battle.matchup[action];
  const own = all.filter((each) => each.change.side === change.side).map((each) => each.roll);
  const other = ACTIONS.find((each) => own.every((one) => isInRange(battle.matchup[each], one)));
  const cause = other
    ? `It is rolled from the ${examiner.nameOf(other)}’s range.`
    : Math.min(...own) >= range.min && new Set(own).size > range.max - range.min + 1
      ? 'The roll is spread over more values than the range holds.'
      : undefined;
  const message = `${battle.matchup.fighters[change.side].name} went from ${change.from} to ${change.to} health by one ${examiner.nameOf(action)}, whose range is ${rangeText(range)}.`;
  return failAtChange(battle, change, { message, expected: rangeText(range), seen: String(roll), cause });
}

/** Typed ahead, no time passes between entries, so a program that seeds its dice for every roll always rolls the same. */
export const ruleOutFrozenDice = (examiner: Examiner): Promise<void> =>
  examiner.conversation.ruleOutTypingAhead(
    'Typed ahead, every roll comes out the same. Test the source in the sandbox.',
    async () => {
      const { action } = await examiner.strike();
      const battle = await examiner.play({ [action]: WIDE }, repeated([action], 6));
      return new Set(rollsIn(battle, action).map(({ roll }) => roll)).size <= 1;
    },
  );

async function judgeRolls(examiner: Examiner, action: Action, rolls: readonly Roll[]): Promise<Finding> {
  const range = rolls[0]?.battle.matchup[action];
  if (!range) return notChecked('Too few of its rolls could be seen.');
  const outside = rolls.find(({ roll }) => !isInRange(range, roll));
  if (outside) return outOfRange(examiner, action, outside, rolls);
  for (const side of SIDES) {
    const own = rolls.filter(({ change }) => change.side === side);
    const end = (['max', 'min'] as const).find((each) => !own.some(({ roll }) => roll === range[each]));
    if (!own[0] || own.length < examiner.draws - 1 || !end) continue;
    await ruleOutFrozenDice(examiner);
    return failAtChange(own[0].battle, own[0].change, {
      message: `In ${own.length} rolls of ${rangeText(range)}, the ${examiner.nameOf(action)} never came to ${range[end]}.`,
      expected: `Both ${range.min} and ${range.max}`,
      seen: `Only ${own[0].roll}`,
      cause: `The ${end === 'max' ? 'top' : 'bottom'} of the range never comes up: a range holds one more value than its maximum less its minimum.`,
    });
  }
  return rolls.length < examiner.draws
    ? notChecked('Too few of its rolls could be seen.')
    : pass(`${rolls.length} rolls were in range, and both ends came up.`);
}

function unshown(
  examiner: Examiner,
  battle: PlayedBattle,
  action: Action,
  rolls: readonly Roll[],
): Finding | undefined {
  const move = battle.moves.find(
    ({ entry, mover }) => entry === action && !rolls.some(({ change }) => change.causes[0]?.mover === mover),
  );
  const message = `After ${move ? battle.matchup.fighters[move.mover].name : ''}’s ${examiner.nameOf(action)}, no new health is shown that it could have left.`;
  return (
    move &&
    failAt(battle, move.number, move.number, { message, expected: 'The new health', seen: 'None near it' })
  );
}

export const strikes =
  (action: Strike) =>
  async (examiner: Examiner): Promise<Finding> => {
    const battle = await examiner.rolls(action);
    const rolls = rollsIn(battle, action);
    return (
      strayChange(examiner, battle, action) ??
      brokeDown(battle) ??
      unshown(examiner, battle, action, rolls) ??
      judgeRolls(examiner, action, rolls)
    );
  };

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

export async function potion(examiner: Examiner): Promise<Finding> {
  const { action } = await examiner.strike();
  // A longer lead moves the dice on, in case they start alike each time.
  const drink = (lead: number): Promise<PlayedBattle> =>
    examiner.play({ ability: BLOW_BEFORE_POTION }, [
      ...repeated([action], 4 + 6 * lead),
      ...repeated(['potion' as const], 6),
      action,
    ]);
  const battle = await drink(0);
  const first = rollsIn(battle, 'potion');
  const useless = first.find(
    (each) =>
      each.roll === 0 &&
      each.change.from < battle.matchup.fighters[each.change.side].hp &&
      each === first.find(({ change }) => change.side === each.change.side),
  );
  const fault =
    strayChange(examiner, battle, 'potion') ??
    (useless && outOfRange(examiner, 'potion', useless, first)) ??
    brokeDown(battle) ??
    unshown(examiner, battle, 'potion', first) ??
    (await healsNobody(examiner));
  if (fault) return fault;

  // A later potion that heals nothing is for the limit to judge.
  const healing = (rolls: Roll[]): Roll[] => rolls.filter(({ roll }) => roll !== 0);
  const rolls = healing(first);
  const isShort = (): boolean =>
    SIDES.some((side) => rolls.filter(({ change }) => change.side === side).length < examiner.draws);
  for (let lead = 1; lead < MOST_LEADS && isShort(); lead++)
    rolls.push(...healing(rollsIn(await drink(lead), 'potion')));
  return judgeRolls(examiner, 'potion', rolls);
}

export async function random(examiner: Examiner): Promise<Finding> {
  const { layout } = await examiner.known();
  const play = (isLater: boolean): Promise<PlayedBattle> =>
    examiner.play(
      { attack: WIDE, ability: WIDE },
      repeated(['ability' as const, 'attack' as const, 'attack' as const], 3),
      { isLater },
    );
  const rolled = ({ moves, matchup }: PlayedBattle): string =>
    moves
      .flatMap(({ text }) => numbersIn(varyingIn(layout, text).join('\n')))
      .filter((number) => number >= WIDE[0] && number <= matchup.fighters[0].hp)
      .join();
  const first = await play(false);
  const second = await play(true);
  if (rolled(first) !== rolled(second)) return pass('Two runs at different times rolled differently.');
  return failAt(second, 1, 2, {
    message: 'Two runs at different times rolled exactly the same.',
    expected: 'Other rolls in each run',
    seen: `The same ${second.moves.length} moves twice`,
    cause: 'The generator is never seeded, or is seeded with the same number every time.',
  });
}
