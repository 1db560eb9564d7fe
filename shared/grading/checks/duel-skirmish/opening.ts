/** The checks of what a program does before its first move, and of its menu. */

import { itemAt } from '../../../basics/item-at';
import { listed } from '../../../basics/phrases';
import { quote } from '../../../text/values';
import { SIDES } from '../../../basics/sides';
import type { DuelSkirmish } from '../../../games/duel-skirmish/rules/scenario';
import { messageIn, type PlayedBattle } from '../../conversation/played-battle';
import { failAt } from './fail-at';
import { linesOf, mentions, numbersIn, repeated, shapeOf, shapesIn } from '../../conversation/probe-files';
import { LIGHT_BLOW } from '../../conversation/probes';
import { MENU_LINES, showsMenu } from '../../conversation/protocol';
import { wholeRunOf, WITHOUT_FILE } from '../../conversation/unfinished';
import { endOf, fail, wrongFile, type Complaint } from '../evidence';
import { notChecked, pass, type Finding, type CheckJudgement } from '../exercise';
import { endingsOf } from './ending';
import { besideWrongName, unevenIn } from './misplaced';
import { ownWordsOf } from '../../conversation/trace';
import type { Examiner } from './examiner';

const PAUSES = ['', '', ''];

/** What the file holds that an opening should show, and does not. */
function unshownIn(opening: string, matchup: DuelSkirmish): string[] {
  const words = matchup.fighters.flatMap(({ name, ability }) =>
    matchup.game === 'skirmish' ? [name, ability] : name,
  );
  return [
    ...[...words, ...(matchup.game === 'skirmish' ? [matchup.location] : [])].filter(
      (word) => !mentions(opening, word),
    ),
    ...matchup.fighters.flatMap(({ name, hp }) =>
      numbersIn(opening).includes(hp) ? [] : `${name}’s health (${hp})`,
    ),
  ];
}

export async function readsFile({ program }: Examiner): Promise<CheckJudgement> {
  const { finder, subject, files } = program;
  const known = await program.known;
  const whole = known ? undefined : await wholeRunOf(finder);
  const keys = known?.protocol.start ?? PAUSES;
  const { text, run } = known || whole ? await finder.type(keys) : (finder.heard ?? (await finder.type([])));
  const opening = known?.protocol.opening ?? text;
  const complain = (complaint: Complaint): Finding =>
    fail({ setup: finder.probeOf(keys), run }, complaint, [{ printed: opening }]);

  if (finder.inputAs !== undefined) return complain(wrongFile(files.input, finder.inputAs));
  const missing = unshownIn(opening, finder.matchup);
  const banner = linesOf(opening).filter((line) => !known?.layout.recurring.includes(shapeOf(line)));
  const misplaced =
    banner.map((line) => besideWrongName(finder.matchup, line, ['health', 'ability'])).find(Boolean) ??
    unevenIn(finder.matchup, banner);
  if (misplaced)
    return complain({
      ...misplaced,
      expected: 'Each with its own fighter',
      seen: misplaced.lines.join(),
      about: 'words',
    });
  if (missing.length === 0)
    return pass('All that the file holds of the fighters is shown before the first move.');
  if (!known && !whole && !finder.hidesHealth) return notChecked('No way was found to reach the first move.');
  if (run.hasBrokenDown)
    return complain({
      message: `${endOf(run)} It had not yet shown the fighters.`,
      expected: listed(missing),
      seen: endOf(run),
      about: 'input',
    });
  const isOpened = run.opened?.some((name) => name.toLowerCase() === files.input.toLowerCase());
  const isDeaf = !finder.showsFile(opening) && !isOpened && (await finder.type(keys, null)).text === text;
  if (isDeaf)
    return complain(
      wrongFile(files.input, subject.conversation.otherNames(run, [files.input, files.results])[0]),
    );
  const lines = linesOf(opening).filter((line) => finder.showsFile(line));
  return complain({
    message: `Before the first move, the program does not show ${listed(missing, 'or')}, from ${files.input}.`,
    expected: listed(missing),
    seen: lines[0] ?? 'Nothing from the file',
    about: lines.length > 0 ? 'words' : 'input',
    lines,
  });
}

export async function missingFile(examiner: Examiner): Promise<CheckJudgement> {
  const { program, conversation } = examiner;
  const { finder, files } = program;
  const protocol = (await program.known)?.protocol;
  if (!protocol && finder.isKeptFromItsFile) return notChecked(WITHOUT_FILE);
  const usualText = protocol?.opening ?? (await wholeRunOf(finder))?.text ?? finder.heard?.text ?? '';
  const setup = { input: null, keys: PAUSES };
  const played = protocol && (await conversation.play(protocol, { input: null, entries: [], mayEnd: true }));
  const { text: opening, run } = played
    ? { text: itemAt(played.screens, 0).text, run: played.run }
    : await conversation.type(setup);
  const complaint = (what: string, lines?: string[]): CheckJudgement => ({
    ...fail(
      { setup: played?.setup ?? setup, run },
      {
        message: `With no ${files.input}, ${what}`,
        expected: 'A message, and no battle',
        seen: what,
        about: 'input',
        lines,
      },
      [{ printed: opening }],
    ),
    ...(!finder.showsFile(usualText) && { needs: ['reads-file'] }),
  });

  // With no file, the lines that held its names and numbers have gaps where those were.
  const usual = linesOf(usualText);
  const fromFile = usual.filter((line) => finder.showsFile(line)).map(ownWordsOf);
  const lines = linesOf(opening);
  const hollow = lines.filter(
    (line) =>
      /\w/.test(ownWordsOf(line)) &&
      (ownWordsOf(line).includes(' ') || /\d/.test(line)) &&
      fromFile.includes(ownWordsOf(line)),
  );
  const endings = protocol ? (await endingsOf(examiner).catch(() => [])).flat() : [];
  const announced = endings.filter((line) => shapeOf(line).includes('@name')).map(ownWordsOf);
  const winning = lines.filter((line) => ownWordsOf(line) && announced.includes(ownWordsOf(line)));
  if (hollow.length > 0 || (protocol && showsMenu(protocol, opening)))
    return complaint('the program goes on with the battle.', hollow);
  if (winning.length > 0)
    return complaint(
      `the program still prints ${quote(winning[0] ?? '')}, as it does to announce a winner.`,
      winning,
    );
  if (run.hasBrokenDown || run.end === 'crashed') return complaint(endOf(run).replace('The', 'the'));
  if (/Traceback \(most recent|Exception in thread|^\s+at .+:\d+/m.test(opening))
    return complaint('the program ends in a traceback.');
  if (!protocol && run.end !== 'exited') return notChecked('No way was found to reach the first move.');
  if (lines.every((line) => usual.map(ownWordsOf).includes(ownWordsOf(line))))
    return complaint('the program says nothing of it.');
  return run.end === 'exited'
    ? pass('It says so, and exits.')
    : notChecked('It says so, but no way was found to make it exit.');
}

/**
 * The ability that a menu offers. A line that also names a fighter may be a scoreboard, so it counts only if there is
 * no other.
 */
function offers({ matchup, screens, movers }: PlayedBattle, at: number): boolean {
  const lines = linesOf(itemAt(screens, at).text).filter((line) => shapeOf(line).includes('@ability'));
  const options = lines.filter((line) => !shapeOf(line).includes('@name'));
  return (options.length > 0 ? options : lines).some((line) =>
    mentions(line, matchup.fighters[itemAt(movers, at)].ability),
  );
}

/** Two battles alike but for one fighter's potions must differ in that fighter's menu, in more than its large numbers. */
async function countsPotions(examiner: Examiner): Promise<CheckJudgement | undefined> {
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
    const complaint = {
      message,
      expected: `The potions left, ${examiner.potions - 1}`,
      seen: 'The same menu',
      lines: linesOf(drunk.screens.at(-1)?.text ?? '').slice(-MENU_LINES),
    };
    const healed =
      drunk.changes.some(({ from, to }) => to > from) ||
      messageIn(drunk.layout, drunk.moves[lead.length]?.text ?? '').length > 0;
    return {
      ...failAt(drunk, lead.length + 1, lead.length + 2, { ...complaint, about: 'words' }),
      ...(!healed && { needs: ['potion'] }),
    };
  }
  return undefined;
}

async function noMenu({ program: { finder } }: Examiner): Promise<CheckJudgement | undefined> {
  const whole = await wholeRunOf(finder);
  if (!whole || finder.isKeptFromItsFile) return undefined;
  const { text, run } = whole;
  const message =
    run.end === 'exited'
      ? 'It exits without asking for a move.'
      : `${endOf(run)} It had not yet asked for a move.`;
  const complaint = {
    message,
    expected: 'The first fighter’s menu, and a wait for their choice',
    seen: endOf(run),
    lines: linesOf(text).slice(-1),
  };
  const isRead = unshownIn(text, finder.matchup).length === 0;
  return {
    ...fail({ setup: finder.probeOf(PAUSES), run }, complaint, [{ printed: text }]),
    ...(!isRead && { needs: ['reads-file'] }),
  };
}

export async function menu(examiner: Examiner): Promise<CheckJudgement> {
  const unasked = (await examiner.program.known) ? undefined : await noMenu(examiner);
  if (unasked) return unasked;
  const { stopped } = await examiner.known();
  // Attacks and potions are played, because their messages do not name the ability.
  const entries = (['attack', 'attack', 'potion', 'potion'] as const).slice(0, stopped?.moves.length);
  const battle = await examiner.play({}, entries);
  const menus = battle.screens.flatMap(({ text }, at) =>
    (at > 0 || stopped) && !(battle.isOver && at === battle.moves.length) && shapesIn(text).length > 0
      ? at
      : [],
  );
  for (const side of SIDES) {
    const own = menus.filter((at) => battle.movers[at] === side);
    const [first] = own;
    if (first === undefined && stopped)
      return notChecked('This needs the second fighter to get a turn.', ['turn-order']);
    if (first === undefined || own.some((at) => offers(battle, at))) continue;
    const { name, ability } = battle.matchup.fighters[side];
    const lines = linesOf(itemAt(battle.screens, first).text).slice(-MENU_LINES);
    const other = lines.filter((line) => shapeOf(line).includes('@ability'));
    const failed = failAt(battle, first + 1, first, {
      message: `${name}’s menu does not name their own ${examiner.nameOf('ability')}, ${ability}.`,
      expected: ability,
      seen: other[0] ?? `No ${examiner.nameOf('ability')} from the file`,
      about: 'words',
      lines: other.length > 0 ? other : lines,
      changes: undefined,
    });
    return examiner.program.finder.showsFile(battle.opening) || mentions(battle.opening, name)
      ? failed
      : { ...failed, needs: ['reads-file'] };
  }
  return (
    (examiner.game === 'skirmish' ? await countsPotions(examiner) : undefined) ??
    pass('Each menu is that fighter’s own.')
  );
}
