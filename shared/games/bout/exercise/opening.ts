/** The checks of what a program does before its first move, and of its menu. */

import { listed } from '../../../battle/phrases';
import { SIDES } from '../../../battle/sides';
import { endOf, fail, otherNames, wrongFile } from '../../../exercise/evidence';
import { notChecked, pass, type Finding } from '../../../exercise/exercise';
import { itemAt } from '../../../item-at';
import type { Examiner } from './examiner';
import { LIGHT_BLOW } from './probes';
import { linesOf, mentions, numbersIn, repeated, shapeOf, shapesIn } from './setting';
import { blame, type Story } from './story';
import { showsMenu } from './talk';

/** Why no move could be made, where that can be shown to be the program's doing. */
async function whyUnplayable({ program: { learner, subject, files } }: Examiner): Promise<Finding> {
  const { text, run } = learner.heard ?? (await learner.type([]));
  const trial = learner.probeOf([]);
  if (run.hasBrokenDown) {
    const message = `${endOf(run)} It never asked for a move.`;
    return fail(trial, { message, expected: 'The fighters, and then a menu', seen: endOf(run) }, [
      { printed: text },
    ]);
  }
  const isDeaf =
    !learner.showsFile(text) && run.end === 'exited' && (await learner.type([], null)).text === text;
  const [opened] = otherNames(subject, run, [files.input, files.results]);
  const isAsking = (await learner.type(['1', '1', '1'])).text !== text;
  if (isDeaf && !isAsking) return fail(trial, wrongFile(files.input, opened), [{ printed: text }]);
  return notChecked(
    `No way was found to make a move. ${run.end === 'exited' && !isAsking ? endOf(run) : 'If the menu has keys of its own, say what they are.'}`,
  );
}

export async function readsFile(examiner: Examiner): Promise<Finding> {
  const known = await examiner.program.known;
  if (!known) return whyUnplayable(examiner);
  const story = await examiner.play({}, []);
  const { inputAs } = known.manner;
  if (inputAs !== undefined) return blame(story, 0, 0, wrongFile(examiner.program.files.input, inputAs));

  const { bout, opening } = story;
  const words = bout.fighters.flatMap(({ name, ability }) =>
    bout.game === 'skirmish' ? [name, ability] : name,
  );
  const missing = [
    ...[...words, ...(bout.game === 'skirmish' ? [bout.location] : [])].filter(
      (word) => !mentions(opening, word),
    ),
    ...bout.fighters.flatMap(({ name, hp }) =>
      numbersIn(opening).includes(hp) ? [] : `${name}’s health, ${hp}`,
    ),
  ];
  if (missing.length === 0)
    return pass('All that the file holds of the fighters is shown before the first move.');
  const message = `Before the first move, the program does not show ${listed(missing, 'or')}.`;
  return blame(story, 0, 0, { message, expected: listed(missing), seen: 'Not on the screen' });
}

export async function missingFile(examiner: Examiner): Promise<Finding> {
  const { manner } = await examiner.known();
  const story = await examiner.play({}, [], { hasNoFile: true, mayEnd: true });
  const { run, opening } = story;
  const charge = (message: string, cause?: string): Finding =>
    blame(story, 0, 0, {
      message: `With no ${examiner.program.files.input}: ${message}`,
      expected: 'A message, and no battle',
      seen: message,
      cause,
    });

  // With no file, the lines that held its names and numbers have gaps where those were.
  const bare = (line: string): string =>
    shapeOf(line)
      .replace(/@\w+ ?/g, '')
      .trim();
  const usual = linesOf(manner.opening);
  const fromFile = usual
    .filter((line) => /@|\d{4}/.test(shapeOf(line) + line) && examiner.program.learner.showsFile(line))
    .map(bare);
  const lines = linesOf(opening);
  const playsOn =
    lines.some(
      (line) =>
        /\w/.test(bare(line)) &&
        (bare(line).includes(' ') || /\d/.test(line)) &&
        fromFile.includes(bare(line)),
    ) || showsMenu(manner, opening);
  if (playsOn)
    return charge(
      'the program goes on with the battle.',
      'Whether the file opened is not tested, or nothing stops the program when it did not.',
    );
  if (
    run.hasBrokenDown ||
    run.end === 'crashed' ||
    /Traceback \(most recent|Exception in thread|^\s+at .+:\d+/m.test(opening)
  )
    return charge(run.end === 'exited' ? 'the program ends in a traceback.' : endOf(run).toLowerCase());
  if (lines.every((line) => usual.map(bare).includes(bare(line))))
    return charge('the program says nothing of it.');
  return run.end === 'exited'
    ? pass('It says so, and exits.')
    : notChecked('It says so, but no way was found to make it exit.');
}

/** The ability that a menu offers. Lines that name a fighter as well may be a scoreboard, so they count only failing others. */
function offers({ bout, screens, movers }: Story, at: number): boolean {
  const lines = linesOf(itemAt(screens, at).text).filter((line) => shapeOf(line).includes('@ability'));
  const options = lines.filter((line) => !shapeOf(line).includes('@name'));
  return (options.length > 0 ? options : lines).some((line) =>
    mentions(line, bout.fighters[itemAt(movers, at)].ability),
  );
}

/** Two battles alike but for one fighter's potions must differ in that fighter's menu, in more than its large numbers. */
async function countsPotions(examiner: Examiner): Promise<Finding | undefined> {
  for (const side of SIDES) {
    const lead = [...repeated(['ability' as const], 4), ...(await examiner.until(side, 'ability'))];
    const play = (first: 'potion' | 'ability'): Promise<Story> =>
      examiner.play({ ability: LIGHT_BLOW }, [...lead, first, 'ability']);
    const [drunk, sober] = await Promise.all([play('potion'), play('ability')]);
    const lastScreen = ({ screens }: Story): string =>
      linesOf(screens.at(-1)?.text ?? '')
        .join('\n')
        .replace(/\d[\d,.]*\d/g, '')
        .replace(/(\S)\1{3,}/gu, '$1')
        .replace(/[ \t]+/g, ' ');
    if (drunk.movers.at(-1) !== side || lastScreen(drunk) !== lastScreen(sober)) continue;
    const message = `${drunk.bout.fighters[side].name}’s menu is the same after a potion as without one.`;
    return blame(drunk, lead.length + 1, lead.length + 2, {
      message,
      expected: 'The potions left, 2',
      seen: 'No count of this fighter’s potions',
    });
  }
  return undefined;
}

export async function menu(examiner: Examiner): Promise<Finding> {
  // These actions do not name the ability themselves.
  const story = await examiner.play({}, ['attack', 'attack', 'potion', 'potion']);
  const told = story.moves.filter(({ number }) => !(story.isOver && number === story.moves.length));
  for (const side of SIDES) {
    const own = told.filter(({ number, text }) => story.movers[number] === side && shapesIn(text).length > 0);
    if (!own[0] || own.some(({ number }) => offers(story, number))) continue;
    const { name, ability } = story.bout.fighters[side];
    const message = `${name}’s menu does not name their own ${examiner.nameOf('ability')}, ${ability}.`;
    return blame(story, own[0].number + 1, own[0].number, {
      message,
      expected: ability,
      seen: 'Another, or none',
    });
  }
  return (
    (examiner.game === 'skirmish' ? await countsPotions(examiner) : undefined) ??
    pass('Each menu is that fighter’s own.')
  );
}
