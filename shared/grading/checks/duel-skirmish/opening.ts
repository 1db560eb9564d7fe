/** The checks of what a program does before its first move, and of its menu. */

import { listed } from '../../../basics/phrases';
import { SIDES } from '../../../basics/sides';
import { endOf, fail, otherNames, wrongFile } from '../evidence';
import { notChecked, pass, type Finding } from '../exercise';
import { itemAt } from '../../../basics/item-at';
import type { Examiner } from './examiner';
import { LIGHT_BLOW } from '../../conversation/probes';
import { linesOf, mentions, numbersIn, repeated, shapeOf, shapesIn } from '../../conversation/probe-files';
import { failAt, type PlayedBattle } from '../../conversation/played-battle';
import { showsMenu } from '../../conversation/protocol';

/** Why no move could be made, where that can be shown to be the program's doing. */
async function whyUnplayable({ program: { finder, subject, files } }: Examiner): Promise<Finding> {
  const { text, run } = finder.heard ?? (await finder.type([]));
  const setup = finder.probeOf([]);
  if (run.hasBrokenDown) {
    const message = `${endOf(run)} It never asked for a move.`;
    return fail(setup, { message, expected: 'The fighters, and then a menu', seen: endOf(run) }, [
      { printed: text },
    ]);
  }
  const isDeaf =
    !finder.showsFile(text) && run.end === 'exited' && (await finder.type([], null)).text === text;
  const [opened] = otherNames(subject, run, [files.input, files.results]);
  const isAsking = (await finder.type(['1', '1', '1'])).text !== text;
  if (isDeaf && !isAsking) return fail(setup, wrongFile(files.input, opened), [{ printed: text }]);
  return notChecked(
    `No way was found to make a move. ${run.end === 'exited' && !isAsking ? endOf(run) : 'If the menu has keys of its own, say what they are.'}`,
  );
}

export async function readsFile(examiner: Examiner): Promise<Finding> {
  const known = await examiner.program.known;
  if (!known) return whyUnplayable(examiner);
  const battle = await examiner.play({}, []);
  const { inputAs } = known.protocol;
  if (inputAs !== undefined) return failAt(battle, 0, 0, wrongFile(examiner.program.files.input, inputAs));

  const { matchup, opening } = battle;
  const words = matchup.fighters.flatMap(({ name, ability }) =>
    matchup.game === 'skirmish' ? [name, ability] : name,
  );
  const missing = [
    ...[...words, ...(matchup.game === 'skirmish' ? [matchup.location] : [])].filter(
      (word) => !mentions(opening, word),
    ),
    ...matchup.fighters.flatMap(({ name, hp }) =>
      numbersIn(opening).includes(hp) ? [] : `${name}’s health, ${hp}`,
    ),
  ];
  if (missing.length === 0)
    return pass('All that the file holds of the fighters is shown before the first move.');
  const message = `Before the first move, the program does not show ${listed(missing, 'or')}.`;
  return failAt(battle, 0, 0, { message, expected: listed(missing), seen: 'Not on the screen' });
}

export async function missingFile(examiner: Examiner): Promise<Finding> {
  const { protocol } = await examiner.known();
  const battle = await examiner.play({}, [], { hasNoFile: true, mayEnd: true });
  const { run, opening } = battle;
  const complaint = (message: string, cause?: string): Finding =>
    failAt(battle, 0, 0, {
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
  const usual = linesOf(protocol.opening);
  const fromFile = usual
    .filter((line) => /@|\d{4}/.test(shapeOf(line) + line) && examiner.program.finder.showsFile(line))
    .map(bare);
  const lines = linesOf(opening);
  const playsOn =
    lines.some(
      (line) =>
        /\w/.test(bare(line)) &&
        (bare(line).includes(' ') || /\d/.test(line)) &&
        fromFile.includes(bare(line)),
    ) || showsMenu(protocol, opening);
  if (playsOn)
    return complaint(
      'the program goes on with the battle.',
      'Whether the file opened is not tested, or nothing stops the program when it did not.',
    );
  if (
    run.hasBrokenDown ||
    run.end === 'crashed' ||
    /Traceback \(most recent|Exception in thread|^\s+at .+:\d+/m.test(opening)
  )
    return complaint(run.end === 'exited' ? 'the program ends in a traceback.' : endOf(run).toLowerCase());
  if (lines.every((line) => usual.map(bare).includes(bare(line))))
    return complaint('the program says nothing of it.');
  return run.end === 'exited'
    ? pass('It says so, and exits.')
    : notChecked('It says so, but no way was found to make it exit.');
}

/** The ability that a menu offers. Lines that name a fighter as well may be a scoreboard, so they count only failing others. */
function offers({ matchup, screens, movers }: PlayedBattle, at: number): boolean {
  const lines = linesOf(itemAt(screens, at).text).filter((line) => shapeOf(line).includes('@ability'));
  const options = lines.filter((line) => !shapeOf(line).includes('@name'));
  return (options.length > 0 ? options : lines).some((line) =>
    mentions(line, matchup.fighters[itemAt(movers, at)].ability),
  );
}

/** Two battles alike but for one fighter's potions must differ in that fighter's menu, in more than its large numbers. */
async function countsPotions(examiner: Examiner): Promise<Finding | undefined> {
  for (const side of SIDES) {
    const lead = [...repeated(['ability' as const], 4), ...(await examiner.until(side, 'ability'))];
    const play = (first: 'potion' | 'ability'): Promise<PlayedBattle> =>
      examiner.play({ ability: LIGHT_BLOW }, [...lead, first, 'ability']);
    const [drunk, sober] = await Promise.all([play('potion'), play('ability')]);
    const lastScreen = ({ screens }: PlayedBattle): string =>
      linesOf(screens.at(-1)?.text ?? '')
        .join('\n')
        .replace(/\d[\d,.]*\d/g, '')
        .replace(/(\S)\1{3,}/gu, '$1')
        .replace(/[ \t]+/g, ' ');
    if (drunk.movers.at(-1) !== side || lastScreen(drunk) !== lastScreen(sober)) continue;
    const message = `${drunk.matchup.fighters[side].name}’s menu is the same after a potion as without one.`;
    return failAt(drunk, lead.length + 1, lead.length + 2, {
      message,
      expected: 'The potions left, 2',
      seen: 'No count of this fighter’s potions',
    });
  }
  return undefined;
}

export async function menu(examiner: Examiner): Promise<Finding> {
  // These actions do not name the ability themselves.
  const battle = await examiner.play({}, ['attack', 'attack', 'potion', 'potion']);
  const told = battle.moves.filter(({ number }) => !(battle.isOver && number === battle.moves.length));
  for (const side of SIDES) {
    const own = told.filter(
      ({ number, text }) => battle.movers[number] === side && shapesIn(text).length > 0,
    );
    if (!own[0] || own.some(({ number }) => offers(battle, number))) continue;
    const { name, ability } = battle.matchup.fighters[side];
    const message = `${name}’s menu does not name their own ${examiner.nameOf('ability')}, ${ability}.`;
    return failAt(battle, own[0].number + 1, own[0].number, {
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
