/** The check of the results file. Its words may differ from the screen's, so it is searched for the battle's numbers too. */

import { plural } from '../../../basics/phrases';
import { isInRange } from '../../../battle/dice';
import { foeOf, SIDES, withSide, type Side } from '../../../basics/sides';
import { fail, type Complaint } from '../evidence';
import { notChecked, pass, type Finding, type Judgement } from '../exercise';
import { quote } from '../../../text/values';
import { lastWords, particular } from './ending';
import type { Examiner } from './examiner';
import { FULL_BATTLE, LARGEST_COUNT } from '../../conversation/probes';
import {
  linesOf,
  numbersIn,
  repeated,
  shapeOf,
  shapesIn,
  wordingOf,
  type Values,
} from '../../conversation/probe-files';
import {
  messageIn,
  type ScreenLayout,
  type SeenMove,
  type PlayedBattle,
} from '../../conversation/played-battle';

import { keysShownIn, type Entry, type InputProtocol } from '../../conversation/protocol';
import { fileOf, contradiction } from './results-numbers';

const EVERY_ACTION = ['ability', 'ability', 'potion', 'potion', 'attack', 'attack'] as const;

/** Every action by both, and then one blow that must end it: entries left over, typed ahead, might start another battle. */
async function battleWonBy(
  examiner: Examiner,
  winner: Side,
  moves: readonly Entry[] = EVERY_ACTION,
): Promise<PlayedBattle> {
  const { action, isFight } = await examiner.strike();
  const values: Values = {
    ...FULL_BATTLE,
    ...(action === 'attack' && !isFight && { attack: FULL_BATTLE.ability, ability: FULL_BATTLE.attack }),
    hp: (usual) => withSide(usual, foeOf(winner), FULL_BATTLE.loserHealth),
  };
  const play = (last: Entry[]): Promise<PlayedBattle> =>
    examiner.play(values, [...moves, ...last], { mayEnd: true });
  const battle = await play([...(await examiner.until(winner, action)), action]);
  return battle.isOver ? battle : play(repeated([action], isFight ? 120 : 40));
}

/** The battle in which one potion too many, tried by each, left no more in the file than the last real one did. */
async function withoutEmptyPotion(examiner: Examiner): Promise<PlayedBattle | undefined> {
  const drinking = (times: number): Promise<PlayedBattle> =>
    battleWonBy(examiner, 0, ['ability', 'ability', ...repeated(['potion' as const], 2 * times)]);
  const thirsty = await drinking(examiner.potions + 1);
  const empty = thirsty.moves[2 + 2 * examiner.potions];
  // A Skirmish may ask again, and then it was no action.
  if (!empty || thirsty.movers[empty.number] === empty.mover || !thirsty.isOver) return undefined;
  const sated = await drinking(examiner.potions);
  const told = (battle: PlayedBattle): string[] =>
    messageIn(battle.layout, fileOf(battle).join('\n')).map(shapeOf).filter(Boolean);
  const isNew = (shape: string): boolean => !told(sated).includes(shape);
  return sated.isOver && !told(thirsty).some(isNew) && told(thirsty).length <= told(sated).length
    ? thirsty
    : undefined;
}

/** Whether the file tells of a move: in the screen's words, by its roll, or by a number that it was the first to show. */
function tellsOf(layout: ScreenLayout, battle: PlayedBattle, move: SeenMove): boolean {
  const file = fileOf(battle).filter((line) => !layout.recurring.includes(shapeOf(line)));
  const said = messageIn(layout, move.text).map(wordingOf);
  const earlier = battle.screens.slice(0, move.number).flatMap(({ text }) => numbersIn(text));
  const fresh = numbersIn(move.text).filter((number) => number > LARGEST_COUNT && !earlier.includes(number));
  // Two moves may roll alike. The ranges lie apart, so a roll still says which action it was.
  const range = typeof move.entry === 'string' && battle.matchup[move.entry];
  const rolls = numbersIn(move.text).filter((number) => range && isInRange(range, number));
  const told = messageIn(layout, file.join('\n'));
  // Its own words, with no number, cannot be matched to a move. They are taken for one if they come again.
  const shown = battle.screens.flatMap(({ text }) => shapesIn(text));
  const isRetold = (line: string): boolean =>
    !shown.some((shape) => shapeOf(line).includes(shape) && shape.includes(' ')) &&
    !numbersIn(line).some((number) => number >= FULL_BATTLE.potion[0]) &&
    told.filter((other) => shapeOf(other) === shapeOf(line)).length > 1;
  return (
    fresh.length === 0 ||
    told.some(
      (line) =>
        numbersIn(line).some((number) => fresh.includes(number) || rolls.includes(number)) ||
        (shapeOf(line).includes('@name') && (said.includes(wordingOf(line)) || isRetold(line))),
    )
  );
}

function hasOpening(battle: PlayedBattle): boolean {
  const later = new Set(battle.moves.flatMap(({ text }) => shapesIn(text)));
  const isBanner = (line: string): boolean => !later.has(shapeOf(line));
  const names = (line: string): boolean => /@name|@place/.test(shapeOf(line));
  const first = battle.moves[0];
  const isAction = (line: string): boolean =>
    first !== undefined &&
    numbersIn(line).some(
      (number) =>
        number > LARGEST_COUNT &&
        numbersIn(first.text).includes(number) &&
        !numbersIn(battle.opening).includes(number),
    );
  const file = fileOf(battle);
  const head = file
    .slice(0, Math.max(0, file.findIndex(isAction)) || (isAction(file[0] ?? '') ? 0 : undefined))
    .filter(names);
  // A program whose only opening is its scoreboard may have the same in the file.
  return linesOf(battle.opening).filter(names).some(isBanner)
    ? head.some(isBanner)
    : head.some((line) => isBanner(line) || shapesIn(battle.opening).includes(shapeOf(line)));
}

/** A line of the file that is the menu's, if between them such lines offer every key. */
function menuIn({ keys, menus }: InputProtocol, battle: PlayedBattle): string | undefined {
  const own = Object.values(keys).map((key) => key.toLowerCase());
  const offered = (line: string): string[] =>
    [...keysShownIn(line), ...wordingOf(line).split(' ')]
      .map((key) => key.toLowerCase())
      .filter((key) => own.includes(key));
  const copied = fileOf(battle).filter(
    (line) => menus.some(({ shapes }) => shapes.includes(shapeOf(line))) && offered(line).length > 0,
  );
  return new Set(copied.flatMap(offered)).size === own.length ? copied[0] : undefined;
}

export async function resultsFile(examiner: Examiner): Promise<Judgement> {
  const { protocol, layout } = await examiner.known();
  const { results } = examiner.program.files;
  const battles = await Promise.all([battleWonBy(examiner, 0), battleWonBy(examiner, 1)]);
  const ended = battles.filter(
    ({ isOver, run }) => isOver && (run.end === 'exited' || (run.end !== 'crashed' && run.results)),
  );
  if (ended.length === 0)
    return notChecked('This needs a battle that ends, and a program that then exits.', [
      'ending',
      'attack',
      'ability',
      'potion',
    ]);
  const complaint = (battle: PlayedBattle, found: Complaint): Finding =>
    fail(battle, { about: 'results', ...found }, [{ printed: `${results}:\n${fileOf(battle).join('\n')}` }]);
  const lacks = (battle: PlayedBattle, what: string, move?: SeenMove): Finding =>
    complaint(battle, {
      message: `${results} lacks ${what}.`,
      expected: `A line for ${what}`,
      seen: `${plural(fileOf(battle).length, 'line')}, none of them about it`,
      lines: move && messageIn(layout, move.text),
    });

  for (const battle of ended) {
    const [other] = battle.run.otherFiles;
    if (battle.run.results === null)
      return complaint(battle, {
        message: `The program writes ${other ? `“${other}”, and ` : ''}no ${results}.`,
        expected: results,
        seen: other ?? 'No file',
      });
    if (!hasOpening(battle)) return lacks(battle, 'the opening');
    const moves = battle.moves.slice(0, Math.min(EVERY_ACTION.length, battle.moves.length - 1));
    const untold = moves.find((move) => !tellsOf(layout, battle, move));
    if (untold && typeof untold.entry === 'string')
      return lacks(
        battle,
        `${battle.matchup.fighters[untold.mover].name}’s ${examiner.nameOf(untold.entry)}, move ${untold.number}`,
        untold,
      );
    const [shown, written] = contradiction(battle, moves) ?? [];
    if (shown !== undefined && written !== undefined)
      return complaint(battle, {
        message: `The screen says ${quote(shown)}, but ${results} has other numbers for it.`,
        expected: shown,
        seen: written,
        lines: [shown],
      });
    const option = menuIn(protocol, battle);
    if (option)
      return complaint(battle, { message: `${results} holds the menu.`, expected: 'No menu', seen: option });
  }

  // An ending is what the file has once only, and not when the other fighter wins.
  const closing = (battle: PlayedBattle): string[] => {
    const shapes = fileOf(battle).map(shapeOf);
    const ordinary = battles.flatMap(({ moves }) => moves.slice(0, -1)).flatMap(({ text }) => shapesIn(text));
    const from = shapes.findLastIndex(
      (shape, at) =>
        shape &&
        (ordinary.includes(shape) || shapes.indexOf(shape) < at) &&
        !lastWords(battle, battles).map(shapeOf).includes(shape),
    );
    return fileOf(battle).filter(
      (line, at) =>
        wordingOf(line) &&
        (at > from ||
          lastWords(battle, battles).includes(line) ||
          (at > from - 6 && shapes.indexOf(shapeOf(line)) === at && !ordinary.includes(shapeOf(line)))),
    );
  };
  const [first, second] = battles;
  const isSaid = (side: Side): boolean =>
    particular([lastWords(first, battles), lastWords(second, battles)], side).length > 0;
  const unsaid = SIDES.find(
    (side) =>
      ended.length === 2 &&
      SIDES.every(isSaid) &&
      particular([closing(first), closing(second)], side).length === 0,
  );
  if (unsaid !== undefined) return lacks(battles[unsaid], 'the ending', battles[unsaid].moves.at(-1));
  const thirsty = await withoutEmptyPotion(examiner);
  const empty = thirsty?.moves[2 + 2 * examiner.potions];
  if (!thirsty || !empty)
    return pass(`${results} holds the opening, the actions and the ending, and no menu.`);
  const lacking = lacks(thirsty, 'the turn on which there were no potions left', empty);
  // What is not said on the screen either is first a fault of the message.
  return messageIn(layout, empty.text).length > 0
    ? lacking
    : pass(`${results} holds all that the screen tells.`);
}
