/** Whether each action's message names the right fighters. */

import { isInRange } from '../../../battle/dice';
import { quote } from '../../../text/values';
import { foeOf, SIDES } from '../../../basics/sides';
import { type Judgement } from '../exercise';
import { ACTIONS, type Action } from '../../../games/duel-skirmish/rules/scenario';
import type { Examiner } from './examiner';
import { LEAST_HEALTH, WIDE_FIGHT } from '../../conversation/probes';
import { rollsIn } from './rolls';
import { linesOf, numbersIn, repeated, shapeOf, sidesIn, wordingOf } from '../../conversation/probe-files';
import {
  messageIn,
  type ScreenLayout,
  type PlayedBattle,
  type SeenMove,
} from '../../conversation/played-battle';
import { failAt } from './fail-at';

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

export async function wrongNames(examiner: Examiner, layout: ScreenLayout): Promise<Judgement | undefined> {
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
