/** The check that a program says what happens, and says it truly. */

import { isInRange } from '../../../battle/dice';
import { quote } from '../../../text/values';
import { foeOf, SIDES } from '../../../basics/sides';
import { pass, type Finding, type Judgement } from '../exercise';
import { ACTIONS, type Action } from '../../../games/duel-skirmish/rules/scenario';
import type { Examiner } from './examiner';
import { drinkOn } from './potion-limits';
import { LARGE_POTION, LARGEST_COUNT, LEAST_HEALTH, STATED, WIDE_FIGHT } from '../../conversation/probes';
import { rangeText, rollsIn } from './rolls';
import { linesOf, numbersIn, repeated, shapeOf, sidesIn, wordingOf } from '../../conversation/probe-files';
import {
  failAt,
  failAtChange,
  messageIn,
  varyingIn,
  type ScreenLayout,
  type PlayedBattle,
  type SeenMove,
} from '../../conversation/played-battle';
import { wrongEntries } from './turns';

/** Words that give the fighter before them their part in a move, beyond doubt. */
const DOES =
  /^(?:\w+ )?@name(\d) (?:attacks|attacked|hits|strikes|casts|uses|used|drinks|drank|deals|dealt)\b(?! by)/;
const SUFFERS =
  /^@name(\d) (?:takes|took|suffers|loses|lost) (?:points of )?(?:damage|hp|health|hit points)\b/;

const DOES_TO =
  /^@name(\d) (?!is|was|has|vs|versus|takes|suffers|blocks|resists|endures|absorbs|feels)\w+(?:s|ed) (?:at |on |into )?@name(?!\1)/;

/** The lines that tell of a move and name someone: those with its amount or, failing any, those with no health in them. */
function tellingOf({ layout, matchup, screens }: PlayedBattle, move: SeenMove, action: Action): string[] {
  // A screen may keep a log of the last few moves.
  const old = linesOf(screens[move.number - 1]?.text ?? '');
  const named = messageIn(layout, move.text).filter(
    (line) => shapeOf(line).includes('@name') && !old.includes(line),
  );
  const stating = named.filter((line) =>
    numbersIn(line).some((number) => isInRange(matchup[action], number)),
  );
  const bare = named.filter(
    (line) =>
      numbersIn(line).every((number) => number < LEAST_HEALTH) && !layout.standing.includes(shapeOf(line)),
  );
  return [...new Set([...stating, ...bare])];
}

/** A line that has a fighter in the other's place. `other` is the foe's move of the same kind. */
function misnamed(
  battle: PlayedBattle,
  action: Action,
  move: SeenMove,
  other: SeenMove | undefined,
): string | undefined {
  const theirs = other ? tellingOf(battle, other, action).map(wordingOf) : [];
  const own = tellingOf(battle, move, action);
  const isOne = (line: string): boolean => own.filter((each) => shapeOf(each) === shapeOf(line)).length === 1;
  return own.find((line) => {
    const wording = wordingOf(line);
    if (DOES.exec(wording)?.[1] === String(foeOf(move.mover))) return true;
    if (action !== 'potion' && SUFFERS.exec(wording)?.[1] === String(move.mover)) return true;
    const hasAmount = numbersIn(line).some((each) => isInRange(battle.matchup[action], each));
    if (hasAmount && DOES_TO.exec(wording)?.[1] === String(foeOf(move.mover))) return true;
    // Only the one who drinks has any part in a potion.
    if (
      hasAmount &&
      action === 'potion' &&
      !own.some((each) => wordingOf(each).includes(`@name${move.mover}`))
    )
      return !/\byour?\b/.test(wording);
    // Told in the very same names whoever made it, it is wrong for one of them.
    const isFixed = theirs.includes(wording) && isOne(line) && !/\byour?\b/.test(wording) && move.mover === 1;
    return isFixed && (sidesIn(wording).length === 1 || hasAmount);
  });
}

async function wrongNames(examiner: Examiner, layout: ScreenLayout): Promise<Judgement | undefined> {
  const battle = await examiner.play({ attack: WIDE_FIGHT }, [
    'ability',
    'ability',
    'potion',
    'potion',
    ...repeated(['attack' as const], 6),
  ]);
  for (const action of ACTIONS)
    for (const side of SIDES) {
      const all = battle.moves.filter(
        ({ entry, number }) => entry === action && !(battle.isOver && number === battle.moves.length),
      );
      const moves = all.filter(({ mover }) => mover === side);
      const [move] = moves;
      if (!move) continue;
      const whose = `${battle.matchup.fighters[side].name}’s ${examiner.nameOf(action)}`;
      // A drawn Fight need name nobody.
      if (
        !moves.some(({ text }) => messageIn(layout, text).some((line) => shapeOf(line).includes('@name')))
      ) {
        const [said] = messageIn(layout, move.text);
        const nameless = failAt(battle, move.number, move.number, {
          message: `Nothing that is said of ${whose} names either fighter.`,
          expected: 'A message with a fighter’s name',
          seen: said ?? 'No message',
          about: 'words',
        });
        const isIdle = rollsIn(battle, action).every(({ roll }) => roll === 0);
        return isIdle || !examiner.program.finder.showsFile(battle.opening)
          ? { ...nameless, needs: [action] }
          : nameless;
      }
      const wrong = examiner.isFight(action)
        ? undefined
        : misnamed(
            battle,
            action,
            move,
            all.find(({ mover }) => mover !== side),
          );
      if (wrong !== undefined)
        return failAt(battle, move.number, move.number, {
          message: `${whose} is told with a fighter in the wrong place: ${quote(wrong)}.`,
          expected: `A message about ${whose}`,
          seen: wrong,
          about: 'words',
          lines: [wrong],
        });
    }
  return undefined;
}

/** The amounts that a move's message states. Rounds and counts are smaller, and healths larger. */
function statedIn(layout: ScreenLayout, move: SeenMove | undefined, below = LEAST_HEALTH): number[] {
  const said = varyingIn(layout, messageIn(layout, move?.text ?? '').join('\n')).join('\n');
  return numbersIn(said.replace(/[\d.]+ ?%/g, '')).filter(
    (number) => number > LARGEST_COUNT && number < below,
  );
}

/** A potion that is capped may be told by its roll or by what it healed. */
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
    const told = rollsIn(battle, action).flatMap(({ change, roll }) => {
      // A Fight's rolls are larger than its damage.
      const stated = statedIn(layout, change.causes[0], isFight ? min : LEAST_HEALTH);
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

async function silence(examiner: Examiner, layout: ScreenLayout): Promise<Finding | undefined> {
  const canStrike = await examiner.strike().then(Boolean, () => false);
  for (const side of canStrike ? SIDES : []) {
    const { battle, drinks } = await drinkOn(examiner, side, false);
    const extra = drinks[examiner.potions];
    const message = `Nothing is said when ${battle.matchup.fighters[side].name} has no potions left.`;
    if (extra && isSilent(layout, battle, extra.text))
      return failAt(battle, extra.number, extra.number, {
        message,
        expected: 'A message',
        seen: 'Only the next menu',
      });
  }
  const wrongs = await wrongEntries(examiner);
  for (const wrong of examiner.conversation.spareRuns > 0 ? wrongs : wrongs.slice(-2)) {
    const battle = await examiner.play({}, [{ wrong }]);
    if (!battle.isOver && battle.moves[0] && isSilent(layout, battle, battle.moves[0].text))
      return failAt(battle, 1, 1, {
        message: `Nothing is said of the wrong entry “${wrong}”.`,
        expected: 'A message',
        seen: 'Only the menu again',
        about: 'entry',
      });
  }
  return undefined;
}

export async function messages(examiner: Examiner): Promise<Judgement> {
  const { layout } = await examiner.known();
  return (
    (await wrongNames(examiner, layout)) ??
    (await falseDamage(examiner, layout)) ??
    (await falseHealing(examiner, layout)) ??
    (await silence(examiner, layout)) ??
    pass('Every action, an empty potion and a wrong entry each get a true message.')
  );
}
