/** The check that a program says what happens, and says it truly. */

import { isInRange } from '../../../battle/dice';
import { SIDES } from '../../../basics/sides';
import { pass, type Finding, type CheckJudgement } from '../exercise';
import type { Examiner } from './examiner';
import { drinkOn } from './potion-limits';
import { LARGE_POTION, LARGEST_COUNT, LEAST_HEALTH, STATED } from '../../conversation/probes';
import { rangeText, rollsIn, type Roll } from './rolls';
import { linesOf, numbersIn, repeated, shapeOf, sidesIn, wordingOf } from '../../conversation/probe-files';
import {
  messageIn,
  tellingsOf,
  varyingIn,
  type ScreenLayout,
  type PlayedBattle,
  type SeenMove,
} from '../../conversation/played-battle';
import { failAt, failAtChange } from './fail-at';
import { wrongEntries } from './turns';
import { besideWrongName, falseHealth, misplacedIn } from './misplaced';
import { promptLinesAt } from './prompt';
import { quote } from '../../../text/values';
import type { MenuEntry } from '../../conversation/protocol';
import { ofKind, traceOf } from '../../conversation/trace';

/** The amounts that a move's message states. Rounds and counts are smaller, and healths larger. */
function statedIn(layout: ScreenLayout, move: SeenMove | undefined, below = LEAST_HEALTH): number[] {
  const said = varyingIn(layout, messageIn(layout, move?.text ?? '').join('\n')).join('\n');
  return numbersIn(said.replace(/[\d.]+ ?%/g, '')).filter(
    (number) => number > LARGEST_COUNT && number < below,
  );
}

/** Checks the amount in a potion's message. A capped potion may give either its roll or what it healed. */
async function falseHealing(examiner: Examiner, layout: ScreenLayout): Promise<Finding | undefined> {
  const blow = await examiner.strike().catch(() => undefined);
  for (const isCapped of blow?.isSound ? [true, false] : []) {
    const action = blow?.action ?? 'ability';
    const battle = await examiner.play(
      isCapped ? { potion: LARGE_POTION } : { [action]: STATED.blow, potion: STATED.potion },
      [...repeated([action], isCapped ? 2 : 6), ...repeated(['potion' as const], isCapped ? 2 : 4), action],
    );
    const drinks = rollsIn(battle, 'potion').filter(({ roll }) => roll > LARGEST_COUNT);
    const lies = drinks.filter(({ change, roll }) => {
      const stated = change.moves.flatMap((move) => statedIn(layout, move));
      return (
        stated.length > 0 &&
        !stated.some((each) => each === roll || (isCapped && isInRange(battle.matchup.potion, each)))
      );
    });
    if (!lies[0] || lies.length < 2) continue;
    const { change, roll } = lies[0];
    const stated = statedIn(layout, change.causes[0]);
    return failAtChange(battle, change, {
      message: `The message gives ${stated.join(' and ')}, but ${battle.matchup.fighters[change.side].name} gained ${roll} health, from a potion of ${rangeText(battle.matchup.potion)}.`,
      expected: isCapped ? `${roll}, or the roll` : String(roll),
      seen: stated.join(', '),
      about: 'words',
    });
  }
  return undefined;
}

async function falseDamage(examiner: Examiner, layout: ScreenLayout): Promise<Finding | undefined> {
  for (const action of ['ability', 'attack'] as const) {
    const isFight = examiner.isFight(action);
    const battle = await examiner.play(
      { [action]: isFight ? STATED.fight : STATED.blow },
      repeated([action], isFight ? 16 : 8),
    );
    const { min } = battle.matchup[action];
    const linesFor = ({ change }: Roll): string[] => messageIn(layout, change.causes[0]?.text ?? '');
    const stating = rollsIn(battle, action).flatMap((each) =>
      each.roll > LARGEST_COUNT
        ? linesFor(each)
            .filter((line) => numbersIn(line).includes(each.roll))
            .map(shapeOf)
        : [],
    );
    const told = rollsIn(battle, action).flatMap(({ change, roll }) => {
      // A Fight's rolls are larger than its damage.
      const amounts = statedIn(layout, change.causes[0], isFight ? min : LEAST_HEALTH);
      // A small number is an amount too, in words that elsewhere give the damage.
      const small = linesFor({ battle, change, roll })
        .filter((line) => stating.includes(shapeOf(line)))
        .flatMap(numbersIn)
        .filter((number) => number <= LARGEST_COUNT);
      const stated = amounts.length > 0 ? amounts : small;
      return roll > LARGEST_COUNT
        ? { change, roll, stated, isFalse: stated.length > 0 && !stated.includes(roll) }
        : [];
    });
    const lies = told.filter(({ isFalse }) => isFalse);
    if (!lies[0] || lies.length < 3 || lies.length * 5 < told.length) continue;
    const { change, roll, stated } = lies[0];
    return failAtChange(battle, change, {
      message: `The message gives ${stated.join(' and ')}, but ${battle.matchup.fighters[change.side].name} lost ${roll} health.`,
      expected: String(roll),
      seen: stated.join(', '),
      about: 'words',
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

async function emptyPotion(examiner: Examiner, layout: ScreenLayout): Promise<Finding | undefined> {
  const canStrike = await examiner.strike().then(Boolean, () => false);
  for (const side of canStrike ? SIDES : []) {
    const { battle, drinks } = await drinkOn(examiner, side, false);
    const extra = drinks[examiner.potions];
    if (!extra) continue;
    const { name } = battle.matchup.fighters[side];
    const lines = isSilent(layout, battle, extra.text)
      ? []
      : messageIn(layout, extra.text).filter(
          (line) => !layout.standing.includes(shapeOf(line)) && shapeOf(line),
        );
    if (
      lines.some((line) => sidesIn(wordingOf(line)).includes(side)) ||
      (lines.length === 0 && !battle.run.isInOrder)
    )
      continue;
    const [line] = lines;
    return failAt(battle, extra.number, extra.number, {
      message:
        line === undefined
          ? `Nothing is said when ${name} has no potions left.`
          : `When ${name} has no potions left, the message is ${quote(line)}, which lacks that name.`,
      expected: `A message with ${name}’s name`,
      seen: line ?? 'Only the next menu',
      about: line === undefined ? 'potions' : 'words',
      lines,
    });
  }
  return undefined;
}

async function silenceOnWrongEntry(examiner: Examiner, layout: ScreenLayout): Promise<Finding | undefined> {
  const wrongs = await wrongEntries(examiner);
  for (const [at, wrong] of [...wrongs, ...wrongs.slice(-1)].entries()) {
    // The second fighter's turn may be written apart from the first's.
    const lead: MenuEntry[] = at === wrongs.length ? ['ability'] : [];
    const battle = await examiner.play({}, [...lead, { wrong }]);
    const move = battle.moves[lead.length];
    if (!battle.isOver && move && isSilent(layout, battle, move.text))
      return failAt(battle, move.number, move.number, {
        message: `Nothing is said of the wrong entry “${wrong}”.`,
        expected: 'A message',
        seen: 'Only the menu again',
        about: 'entry',
      });
  }
  return undefined;
}

function nameless(examiner: Examiner, battle: PlayedBattle): CheckJudgement | undefined {
  const tellings = tellingsOf(battle).slice(0, battle.isOver ? -1 : undefined);
  for (const { move, lines } of tellings) {
    // A drawn Fight need name nobody, so it is enough that one such move by this fighter does.
    const alike = tellings.filter((each) => each.move.entry === move.entry && each.move.mover === move.mover);
    if (
      typeof move.entry !== 'string' ||
      alike.some((each) => each.lines.some((line) => shapeOf(line).includes('@name')))
    )
      continue;
    const failed = failAt(battle, move.number, move.number, {
      message: `Nothing that is said of ${battle.matchup.fighters[move.mover].name}’s ${examiner.nameOf(move.entry)} names either fighter.`,
      expected: 'A message with a fighter’s name',
      seen: lines[0] ?? 'No message',
      about: 'words',
    });
    const isIdle = rollsIn(battle, move.entry).every(({ roll }) => roll === 0);
    return isIdle || !examiner.program.finder.showsFile(battle.opening)
      ? { ...failed, needs: [move.entry] }
      : failed;
  }
  return undefined;
}

function misplaced(battle: PlayedBattle, isHealthKnown: boolean): Finding | undefined {
  const complaint = {
    expected: 'Each fighter’s name, ability and health in its own place',
    about: 'words',
  } as const;
  const tellings = tellingsOf(battle).slice(0, battle.isOver ? -1 : undefined);
  // A scoreboard is no part of any message, but must be as true.
  for (const { move } of tellings)
    for (const line of linesOf(move.text).filter(
      (each) => !promptLinesAt(battle, move.number).includes(each),
    )) {
      const fault =
        besideWrongName(battle.matchup, line) ??
        (isHealthKnown ? falseHealth(battle, move.number, line) : undefined);
      if (fault) return failAt(battle, move.number, move.number, { ...fault, ...complaint, seen: line });
    }
  const fault = misplacedIn(battle, tellings);
  const numbers = fault?.moves.map(({ number }) => number) ?? [];
  return (
    fault &&
    failAt(battle, Math.min(...numbers), Math.max(...numbers), {
      message: fault.message,
      lines: fault.lines,
      ...complaint,
      seen: fault.lines.join(' '),
    })
  );
}

export async function messages(examiner: Examiner): Promise<CheckJudgement> {
  const { layout } = await examiner.known();
  const battle = await examiner.everyAction();
  const blow =
    tellingsOf(battle)
      .find(({ move }) => move.entry === 'ability')
      ?.lines.join('\n') ?? '';
  // With a narrow range, many Fights are drawn.
  const draws = examiner.isFight('attack')
    ? await examiner.play({}, repeated(['attack' as const], 16))
    : undefined;
  const namesOne = new Set(ofKind('name', traceOf(battle.matchup, blow)).map(({ side }) => side)).size === 1;
  return (
    nameless(examiner, battle) ??
    misplaced(battle, await examiner.isHealthKnown()) ??
    (draws && misplaced(draws, false)) ??
    (await falseDamage(examiner, layout)) ??
    (await falseHealing(examiner, layout)) ??
    (await emptyPotion(examiner, layout)) ??
    (await silenceOnWrongEntry(examiner, layout)) ?? {
      ...pass('Every action, an empty potion and a wrong entry each get a true message.'),
      remark: namesOne
        ? `The message for a ${examiner.nameOf('ability')} names only one of the two fighters.`
        : undefined,
    }
  );
}
