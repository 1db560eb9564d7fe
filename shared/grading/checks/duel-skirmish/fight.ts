/** The check of a Skirmish's Fight, which must be judged by its damage, since its two rolls need not be shown. */

import { foeOf, SIDES, type Side } from '../../../basics/sides';
import { endOf } from '../evidence';
import { pass, type Finding, type CheckJudgement } from '../exercise';
import type { Examiner } from './examiner';
import { LEAST_HEALTH, SLIGHT_BLOW, WIDE_FIGHT } from '../../conversation/probes';
import { rangeText } from './rolls';
import { numbersIn, repeated, wordingOf, type Values } from '../../conversation/probe-files';
import {
  messageIn,
  type SeenChange,
  type ScreenLayout,
  type PlayedBattle,
} from '../../conversation/played-battle';
import { failAt, failAtChange } from './fail-at';
import { brokeDown } from './turns';

/**
 * How many Fights of two values are played. A fighter wins one in four, so a correct program wins none of twice this
 * many once in 10⁸.
 */
const NARROW_FIGHTS = 32;
const WIDE_FIGHTS = 24;

/** The least and the most that the Fights in a change can have taken, once the weapon's blows are allowed for. */
function lossIn(
  { matchup: { ability } }: PlayedBattle,
  { from, to, causes }: SeenChange,
): { least: number; most: number; fights: number } {
  const blows = causes.filter(({ entry }) => entry === 'ability').length;
  return {
    least: from - to - blows * ability.max,
    most: from - to - blows * ability.min,
    fights: causes.length - blows,
  };
}

function impossibleLoss(battle: PlayedBattle): Finding | undefined {
  const { attack, fighters } = battle.matchup;
  const change = battle.changes.find((each) => {
    const { least, most, fights } = lossIn(battle, each);
    return fights > 0 && (most < 0 || least > fights * (attack.max - attack.min));
  });
  const message =
    change &&
    `${fighters[change.side].name} went from ${change.from} to ${change.to} health, which two rolls of ${rangeText(attack)} cannot differ by.`;
  return message
    ? failAtChange(battle, change, {
        message,
        expected: `A loss of 0 to ${attack.max - attack.min}`,
        seen: String(change.from - change.to),
      })
    : undefined;
}

/** Where two numbers in the message differ by the damage, they are the rolls, and are held to the rule too. */
function wrongRolls(layout: ScreenLayout, battle: PlayedBattle): Finding | undefined {
  const { attack } = battle.matchup;
  const fights = battle.changes.flatMap((change) => {
    const [fight, other] = change.causes;
    if (fight?.entry !== 'attack' || other || change.to >= change.from) return [];
    const lines = messageIn(layout, fight.text);
    const rolls = numbersIn(lines.join('\n')).filter((number) => number < LEAST_HEALTH);
    const low = rolls.find(
      (roll) =>
        roll > SLIGHT_BLOW &&
        roll !== change.from - change.to &&
        rolls.includes(roll + change.from - change.to),
    );
    // In "Ada 17, Bo 12", each roll belongs to the name beside it.
    const owners = lines
      .join(' ')
      .split(/\d+/)
      .map((between) => /@name(\d)(?!.*@name)/.exec(wordingOf(between))?.[1]);
    const ownerOf = (roll: number): string | undefined => owners[numbersIn(lines.join(' ')).indexOf(roll)];
    const high = Number(low) + change.from - change.to;
    const isUpset =
      low !== undefined &&
      ownerOf(high) === String(change.side) &&
      ownerOf(low) === String(foeOf(change.side));
    return { change, low, isOutside: low !== undefined && (low < attack.min || high > attack.max), isUpset };
  });
  const most = (test: (fight: (typeof fights)[number]) => boolean): SeenChange | undefined =>
    fights.length >= 6 && fights.filter(test).length * 4 >= fights.length * 3
      ? fights.find(test)?.change
      : undefined;
  const outside = most(({ isOutside }) => isOutside);
  if (outside)
    return failAtChange(battle, outside, {
      message: `The Fight’s rolls are not in its range, ${rangeText(attack)}.`,
      expected: rangeText(attack),
      seen: 'Rolls outside it',
    });
  const upset = most(({ isUpset }) => isUpset);
  return (
    upset &&
    failAtChange(battle, upset, {
      message: 'The fighter with the higher roll lost the Fight.',
      expected: 'The lower roller to lose',
      seen: 'The higher one lost',
    })
  );
}

const hasLost = (battle: PlayedBattle, side: Side): boolean =>
  battle.changes.some(
    (change) => change.side === side && lossIn(battle, change).least > 0 && lossIn(battle, change).fights > 0,
  );

export async function fight(examiner: Examiner): Promise<CheckJudgement> {
  const { layout, stopped } = await examiner.known();
  const fights = await examiner.rolls('attack');
  const isRead = numbersIn(fights.opening).includes(fights.matchup.fighters[1].hp);
  // A Fight may be drawn, so one that stops at once is given several.
  let isIdle = fights.changes.every(({ from, to }) => from === to);
  for (let run = 0; stopped && isIdle && run < 4; run++)
    isIdle = (await examiner.play({ attack: WIDE_FIGHT }, ['attack'])).changes.every(
      ({ from, to }) => from === to,
    );
  if (isIdle && !fights.run.hasBrokenDown) {
    if (fights.changes.length > 0) await examiner.needsVariedRolls();
    const idle = failAt(fights, 1, 2, {
      message: `No Fight was seen to change either fighter’s health.${fights.isOver ? ` ${endOf(fights.run)}` : ''}`,
      expected: 'The lower roller to lose the difference, and their new health',
      seen: 'No new health',
    });
    return isRead ? idle : { ...idle, needs: ['reads-file'] };
  }
  const isWeaponSound = await examiner.strike().then(
    ({ isSound }) => isSound,
    () => false,
  );
  for (const side of SIDES) {
    // The foe uses a weapon in between, so that each loss is known to come from this fighter's challenge.
    const filler = isWeaponSound ? 'ability' : 'attack';
    const lead = await examiner.until(side, filler);
    const play = (values: Values, times: number): Promise<PlayedBattle> =>
      examiner.play({ ability: SLIGHT_BLOW, ...values }, [
        ...lead,
        ...repeated(['attack', filler] as const, times),
      ]);
    const narrow = await play({}, NARROW_FIGHTS * (examiner.variant + 1));
    const wide = await play({ attack: WIDE_FIGHT }, isWeaponSound ? WIDE_FIGHTS : WIDE_FIGHTS / 2);
    const fault =
      impossibleLoss(narrow) ?? impossibleLoss(wide) ?? brokeDown(wide) ?? wrongRolls(layout, wide);
    if (fault) return fault;
    if (!wide.moves.some(({ mover, entry }) => mover === side && entry === 'attack')) continue;

    const { name } = wide.matchup.fighters[side];
    const never = (battle: PlayedBattle, what: string, expected: string): Finding =>
      failAt(battle, lead.length + 1, lead.length + 3, {
        message: `In all the Fights that ${name} began, with rolls of ${rangeText(battle.matchup.attack)}, ${what}.`,
        expected,
        seen: 'Never',
      });
    await examiner.needsVariedRolls();
    if (!hasLost(wide, foeOf(side)))
      return never(wide, 'the foe was never seen to lose health', 'The lower roller to lose the difference');
    if (!hasLost(wide, side)) return never(wide, 'they never lost', 'The challenger to lose about half');
    if (!hasLost(narrow, foeOf(side)))
      return never(narrow, 'they never rolled higher', 'Both ends of the range');
  }
  return pass('Either fighter can lose a Fight, by the difference of two rolls in range.');
}
