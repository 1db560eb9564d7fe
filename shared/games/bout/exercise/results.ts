/** The check of the results file. Its words may differ from the screen's, so it is searched for the battle's numbers too. */

import { isInRange } from '../../../battle/dice';
import { foeOf, SIDES, withSide, type Side } from '../../../battle/sides';
import { fail, readable, type Charge } from '../../../exercise/evidence';
import { notChecked, pass, type Finding } from '../../../exercise/exercise';
import { lastWords, particular } from './ending';
import type { Examiner } from './examiner';
import { FULL_BATTLE, LARGEST_COUNT } from './probes';
import { linesOf, numbersIn, repeated, shapeOf, shapesIn, wordingOf, type Values } from './setting';
import { messageIn, type Habits, type Move, type Story } from './story';
import { keysShownIn, type Entry, type Manner } from './talk';

const fileOf = ({ run }: Story): string[] => linesOf(readable(run.results ?? ''));

/** Every action by both, and then one blow that must end it: entries left over, typed ahead, might start another battle. */
async function battleWonBy(examiner: Examiner, winner: Side, strike: Entry): Promise<Story> {
  const values: Values = {
    ...FULL_BATTLE,
    hp: (usual) => withSide(usual, foeOf(winner), FULL_BATTLE.loserHealth),
  };
  const play = (last: Entry[]): Promise<Story> =>
    examiner.play(values, ['ability', 'ability', 'potion', 'potion', 'attack', 'attack', ...last], {
      mayEnd: true,
    });
  const story = await play([...(await examiner.until(winner, strike)), strike]);
  return story.isOver ? story : play(repeated([strike], 40));
}

/** Whether the file tells of a move: in the screen's words, by its roll, or by a number that it was the first to show. */
function tellsOf(habits: Habits, story: Story, move: Move): boolean {
  const file = fileOf(story).filter((line) => !habits.recurring.includes(shapeOf(line)));
  const said = messageIn(habits, move.text).map(wordingOf);
  const earlier = story.screens.slice(0, move.number).flatMap(({ text }) => numbersIn(text));
  const fresh = numbersIn(move.text).filter((number) => number > LARGEST_COUNT && !earlier.includes(number));
  // Two moves may roll alike. The ranges lie apart, so a roll still says which action it was.
  const range = typeof move.entry === 'string' && story.bout[move.entry];
  const rolls = numbersIn(move.text).filter((number) => range && isInRange(range, number));
  const told = messageIn(habits, file.join('\n'));
  // Its own words, with no number, cannot be matched to a move. They are taken for one if they come again.
  const shown = story.screens.flatMap(({ text }) => shapesIn(text));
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

function hasOpening(story: Story): boolean {
  const later = new Set(story.moves.flatMap(({ text }) => shapesIn(text)));
  const isBanner = (line: string): boolean => !later.has(shapeOf(line));
  const names = (line: string): boolean => /@name|@place/.test(shapeOf(line));
  const first = story.moves[0];
  const isAction = (line: string): boolean =>
    first !== undefined &&
    numbersIn(line).some(
      (number) =>
        number > LARGEST_COUNT && numbersIn(first.text).includes(number) && !numbersIn(story.opening).includes(number),
    );
  const file = fileOf(story);
  const head = file
    .slice(0, Math.max(0, file.findIndex(isAction)) || (isAction(file[0] ?? '') ? 0 : undefined))
    .filter(names);
  // A program whose only opening is its scoreboard may have the same in the file.
  return linesOf(story.opening).filter(names).some(isBanner)
    ? head.some(isBanner)
    : head.some((line) => isBanner(line) || shapesIn(story.opening).includes(shapeOf(line)));
}

/** A line of the file that is the menu's, if between them such lines offer every key. */
function menuIn({ keys, menus }: Manner, story: Story): string | undefined {
  const own = Object.values(keys).map((key) => key.toLowerCase());
  const offered = (line: string): string[] =>
    [...keysShownIn(line), ...wordingOf(line).split(' ')]
      .map((key) => key.toLowerCase())
      .filter((key) => own.includes(key));
  const copied = fileOf(story).filter(
    (line) => menus.some(({ shapes }) => shapes.includes(shapeOf(line))) && offered(line).length > 0,
  );
  return new Set(copied.flatMap(offered)).size === own.length ? copied[0] : undefined;
}

export async function resultsFile(examiner: Examiner): Promise<Finding> {
  const { manner, habits } = await examiner.known();
  const { action } = await examiner.strike();
  const { results } = examiner.program.files;
  const stories = await Promise.all([battleWonBy(examiner, 0, action), battleWonBy(examiner, 1, action)]);
  const ended = stories.filter(
    ({ isOver, run }) => isOver && (run.end === 'exited' || (run.end !== 'crashed' && run.results)),
  );
  if (ended.length === 0) return notChecked('This needs a battle that ends, and a program that then exits.');
  const charge = (story: Story, found: Charge): Finding =>
    fail(story.trial, found, [{ printed: `${results}:\n${fileOf(story).join('\n')}` }]);
  const lacks = (story: Story, what: string): Finding =>
    charge(story, {
      message: `${results} lacks ${what}.`,
      expected: 'The opening, every action and the ending',
      seen: `Not ${what}`,
    });

  for (const story of ended) {
    const [other] = story.run.otherFiles;
    if (story.run.results === null)
      return charge(story, {
        message: `The program writes ${other ? `“${other}”, and ` : ''}no ${results}.`,
        expected: results,
        seen: other ?? 'No file',
      });
    if (!hasOpening(story)) return lacks(story, 'the opening');
    const untold = story.moves
      .slice(0, Math.min(6, story.moves.length - 1))
      .find((move) => !tellsOf(habits, story, move));
    if (untold && typeof untold.entry === 'string')
      return lacks(
        story,
        `${story.bout.fighters[untold.mover].name}’s ${examiner.nameOf(untold.entry)}, move ${untold.number}`,
      );
    const option = menuIn(manner, story);
    if (option)
      return charge(story, { message: `${results} holds the menu.`, expected: 'No menu', seen: option });
  }

  // An ending is what the file has once only, and not when the other fighter wins.
  const closing = (story: Story): string[] => {
    const shapes = fileOf(story).map(shapeOf);
    const ordinary = stories.flatMap(({ moves }) => moves.slice(0, -1)).flatMap(({ text }) => shapesIn(text));
    const from = shapes.findLastIndex(
      (shape, at) =>
        shape &&
        (ordinary.includes(shape) || shapes.indexOf(shape) < at) &&
        !lastWords(story, stories).map(shapeOf).includes(shape),
    );
    return fileOf(story).filter(
      (line, at) =>
        wordingOf(line) &&
        (at > from ||
          lastWords(story, stories).includes(line) ||
          (at > from - 6 && shapes.indexOf(shapeOf(line)) === at && !ordinary.includes(shapeOf(line)))),
    );
  };
  const [first, second] = stories;
  const isSaid = (side: Side): boolean =>
    particular([lastWords(first, stories), lastWords(second, stories)], side).length > 0;
  const unsaid = SIDES.find(
    (side) =>
      ended.length === 2 &&
      SIDES.every(isSaid) &&
      particular([closing(first), closing(second)], side).length === 0,
  );
  return unsaid === undefined
    ? pass(`${results} holds the opening, the actions and the ending, and no menu.`)
    : lacks(stories[unsaid], 'the ending');
}
