/** The check that a program says what happens, and says it truly. */

import { SIDES } from '../../../basics/sides';
import { pass, type Finding } from '../exercise';
import { POTIONS } from '../../../games/duel-skirmish/rules/rules';
import { ACTIONS } from '../../../games/duel-skirmish/rules/scenario';
import type { Examiner } from './examiner';
import { drinkOn } from './potions';
import { LARGEST_COUNT, LEAST_HEALTH, STATED, WIDE_FIGHT } from '../../conversation/probes';
import { rollsIn } from './rolls';
import { linesOf, numbersIn, repeated, shapeOf } from '../../conversation/probe-files';
import {
  failAt,
  failAtChange,
  messageIn,
  varyingIn,
  type ScreenLayout,
  type PlayedBattle,
} from '../../conversation/played-battle';
import { wrongEntries } from './turns';

async function namelessAction(examiner: Examiner, layout: ScreenLayout): Promise<Finding | undefined> {
  const battle = await examiner.play({ attack: WIDE_FIGHT }, [
    'ability',
    'ability',
    'potion',
    'potion',
    ...repeated(['attack' as const], 6),
  ]);
  for (const action of ACTIONS)
    for (const side of SIDES) {
      // A drawn Fight need name nobody.
      const moves = battle.moves.filter(({ entry, mover }) => entry === action && mover === side);
      if (
        !moves[0] ||
        moves.some(({ text }) => messageIn(layout, text).some((line) => shapeOf(line).includes('@name')))
      )
        continue;
      const message = `Nothing that is said of ${battle.matchup.fighters[side].name}’s ${examiner.nameOf(action)} names either fighter.`;
      return failAt(battle, moves[0].number, moves[0].number, {
        message,
        expected: 'A message with a fighter’s name',
        seen: messageIn(layout, moves[0].text)[0] ?? 'No message',
      });
    }
  return undefined;
}

async function falseDamage(examiner: Examiner, layout: ScreenLayout): Promise<Finding | undefined> {
  for (const action of ['ability', 'attack'] as const) {
    const isFight = action === 'attack' && examiner.game === 'skirmish';
    const battle = await examiner.play(
      { [action]: isFight ? STATED.fight : STATED.blow },
      repeated([action], isFight ? 16 : 8),
    );
    const { min } = battle.matchup[action];
    const told = rollsIn(battle, action).flatMap(({ change, roll }) => {
      const said = varyingIn(layout, messageIn(layout, change.causes[0]?.text ?? '').join('\n')).join('\n');
      // Rounds and counts are small, and healths and a Fight's rolls large.
      const stated = numbersIn(said.replace(/[\d.]+ ?%/g, '')).filter(
        (number) => number > LARGEST_COUNT && number < (isFight ? min : LEAST_HEALTH),
      );
      return roll > LARGEST_COUNT
        ? { change, roll, stated, isFalse: stated.length > 0 && !stated.includes(roll) }
        : [];
    });
    const lies = told.filter(({ isFalse }) => isFalse);
    if (!lies[0] || lies.length < 3 || lies.length * 3 < told.length) continue;
    const { change, roll, stated } = lies[0];
    return failAtChange(battle, change, {
      message: `The message gives ${stated.join(' and ')}, but ${battle.matchup.fighters[change.side].name} lost ${roll} health.`,
      expected: String(roll),
      seen: stated.join(', '),
      cause: 'The damage is rolled once for the message and again for the health.',
    });
  }
  return undefined;
}

/** Whether a screen has nothing that an ordinary turn's would not. */
const isSilent = ({ standing }: ScreenLayout, { opening, run }: PlayedBattle, text: string): boolean =>
  run.isInOrder &&
  linesOf(text).every((line) =>
    shapeOf(line)
      ? standing.includes(shapeOf(line))
      : /\d|(.)\1{3}/u.test(line) || linesOf(opening).includes(line),
  );

async function silence(examiner: Examiner, layout: ScreenLayout): Promise<Finding | undefined> {
  const canStrike = await examiner.strike().then(Boolean, () => false);
  for (const side of canStrike ? SIDES : []) {
    const { battle, drinks } = await drinkOn(examiner, side, false);
    const fourth = drinks[POTIONS];
    const message = `Nothing is said when ${battle.matchup.fighters[side].name} has no potions left.`;
    if (fourth && isSilent(layout, battle, fourth.text))
      return failAt(battle, fourth.number, fourth.number, { message, expected: 'A message', seen: 'None' });
  }
  for (const wrong of await wrongEntries(examiner)) {
    const battle = await examiner.play({}, [{ wrong }]);
    if (!battle.isOver && battle.moves[0] && isSilent(layout, battle, battle.moves[0].text))
      return failAt(battle, 1, 1, {
        message: `Nothing is said of the wrong entry “${wrong}”.`,
        expected: 'A message',
        seen: 'None',
      });
  }
  return undefined;
}

export async function messages(examiner: Examiner): Promise<Finding> {
  const { layout } = await examiner.known();
  return (
    (await namelessAction(examiner, layout)) ??
    (await falseDamage(examiner, layout)) ??
    (await silence(examiner, layout)) ??
    pass('Every action, an empty potion and a wrong entry each get a true message.')
  );
}
