/** The check of when a battle ends, and of what is said then. */

import { foeOf, forBoth, SIDES, withSide, type Pair, type Side } from '../../../basics/sides';
import { listed } from '../../../basics/phrases';
import { quote } from '../../../text/values';
import { Unclear } from '../../conversation/conversation';
import { type PlayedBattle } from '../../conversation/played-battle';
import { failAt } from './fail-at';
import { linesOf, repeated, shapeOf, shapesIn, wordingOf, type Values } from '../../conversation/probe-files';
import { EXACT_BLOW, OVERKILL, SCRATCH, WIDE_FIGHT, WILD_FIGHT } from '../../conversation/probes';
import { LEAVING, promptOf, showsMenu, type MenuEntry } from '../../conversation/protocol';
import { readable } from '../../conversation/terminal-text';
import { endOf, type Complaint } from '../evidence';
import { notChecked, pass, type Finding } from '../exercise';
import type { Examiner } from './examiner';
import type { Strike } from '../../conversation/learnt-program';
import { saysWon, fitsWinner } from './winner-words';

/** How often a blow is tried that leaves exactly 0 health one time in two. */
const TRIES = 6;
const OWN_FIGHTS = 24;
/**
 * The health of a fighter who is to fall at once. It is above 1, so that a program that wrongly stops at 1 still begins
 * the battle.
 */
const FRAIL = 3;
/**
 * How many Fights of two values are played. One in four fells a fighter with 1 health, so a correct program survives
 * twice this many once in 10⁷.
 */
const NARROW_FIGHTS = 36;

/** A battle that should be over. `how` finishes "When Ada won …". */
interface Win {
  readonly battle: PlayedBattle;
  readonly winner: Side;
  readonly how: string;
}

/** The lines of the last screen that no ordinary move gives. */
export function lastWords({ screens }: PlayedBattle, ordinary: readonly PlayedBattle[]): string[] {
  const usual = new Set(
    ordinary
      .flatMap(({ moves, isOver }) => moves.slice(0, isOver ? -1 : undefined))
      .flatMap(({ text }) => shapesIn(text)),
  );
  return linesOf(screens.at(-1)?.text ?? '').filter((line) => shapeOf(line) && !usual.has(shapeOf(line)));
}

/** For each side, the lines that the other's list lacks. */
export const particular = (lines: Pair<readonly string[]>, side: Side): string[] =>
  lines[side].filter((line) => !lines[foeOf(side)].map(wordingOf).includes(wordingOf(line)));

const atLast = (battle: PlayedBattle, complaint: Complaint): Finding =>
  failAt(battle, battle.moves.length, battle.moves.length, complaint);

const goesOn = (battle: PlayedBattle, message: string): Finding =>
  atLast(battle, { message, expected: 'The end of the battle', seen: 'Another menu', about: 'end' });

const nameIn = ({ matchup }: PlayedBattle, side: Side): string => matchup.fighters[side].name;

/**
 * Plays one blow at a loser with `hp` health. All three ranges are alike, so a program that rolls the wrong one
 * still lands it.
 */
async function oneBlow(
  examiner: Examiner,
  strike: Strike,
  loser: Side,
  hp: number,
  range: Pair<number>,
  winnersHp?: number,
): Promise<PlayedBattle | undefined> {
  const entries: MenuEntry[] = [...(await examiner.until(foeOf(loser), strike)), strike];
  const values = {
    attack: range,
    ability: range,
    potion: range,
    hp: (usual: Pair<number>) =>
      withSide(withSide(usual, loser, hp), foeOf(loser), winnersHp ?? usual[foeOf(loser)]),
  };
  const battle = await examiner.play(values, entries, { mayEnd: true });
  return battle.moves.at(-1)?.mover === foeOf(loser) && battle.moves.length === entries.length
    ? battle
    : undefined;
}

/** A win by far more damage than the loser has health. */
async function easyWin(examiner: Examiner, winner: Side): Promise<Win> {
  const { action, isFight } = await examiner.strike();
  const values: Values = { attack: WIDE_FIGHT, hp: (usual) => withSide(usual, foeOf(winner), FRAIL) };
  const battle = await (isFight
    ? examiner.play(values, repeated([action], OWN_FIGHTS), { mayEnd: true })
    : oneBlow(examiner, action, foeOf(winner), FRAIL, OVERKILL));
  if (!battle) throw new Unclear('This needs each fighter to get a turn.', ['turn-order']);
  return { battle, winner, how: '' };
}

/** A blow that leaves the loser with about 0 health, or else with `spare` more. */
async function closeBlow(
  examiner: Examiner,
  loser: Side,
  attempt: number,
  spare = 0,
): Promise<PlayedBattle | undefined> {
  const min = EXACT_BLOW + attempt + TRIES * examiner.variant;
  return oneBlow(examiner, (await examiner.strike()).action, loser, min + spare, [min, min + 1]);
}

/** Battles that should be over, with the loser at about 0 health or the winner at 1. */
export async function closeWins(examiner: Examiner, loser: Side): Promise<Win[]> {
  const { action, isHeavy, isSound } = await examiner.strike();
  const winner = foeOf(loser);
  const wins: Win[] = [];
  for (let attempt = 0; attempt < (isHeavy ? TRIES : 0); attempt++) {
    const battle = await closeBlow(examiner, loser, attempt);
    if (battle) wins.push({ battle, winner, how: ` with ${nameIn(battle, loser)} at about 0` });
  }
  const narrow = isHeavy && isSound && (await oneBlow(examiner, action, loser, FRAIL, OVERKILL, 1));
  return narrow && narrow.isOver ? [...wins, { battle: narrow, winner, how: ' with 1 health left' }] : wins;
}

/** Checks that a battle ends as soon as a health is 0 or less. Each win that it sees is added to `wins`. */
async function endsInTime(examiner: Examiner, loser: Side, wins: Win[]): Promise<Finding | undefined> {
  const { action, isHeavy, isSound } = await examiner.strike();
  const describe = ({ matchup }: PlayedBattle): string =>
    `${matchup.fighters[loser].name} had ${matchup.fighters[loser].hp} health, and the foe used a blow of ${matchup[action].min} to ${matchup[action].max}`;
  for (const win of await closeWins(examiner, loser)) {
    if (!win.battle.isOver) return goesOn(win.battle, `${describe(win.battle)}, but the battle went on.`);
    wins.push(win);
  }
  for (let attempt = 0; attempt < (isHeavy && isSound ? TRIES : 0); attempt++) {
    const spared = await closeBlow(examiner, loser, attempt, 2);
    if (spared?.isOver)
      return atLast(spared, {
        message: `${describe(spared)}, but the battle ended.`,
        about: 'end',
        expected: 'Another menu',
        seen: 'The end',
      });
  }
  return undefined;
}

/** A challenger with next to no health falls in about half of their Fights, and the battle must then end at once. */
async function fallsOnOwnTurn(
  examiner: Examiner,
  loser: Side,
  fights: PlayedBattle,
  wins: Win[],
): Promise<Finding | undefined> {
  const canLose = fights.changes.some(
    ({ side, from, to, last, causes }) => side === last.mover && to < from && causes.at(-1) === last,
  );
  if (!canLose || !(await examiner.strike()).isSound || (await examiner.known()).dice === 'still')
    return undefined;
  for (let lead = 0; ; lead++) {
    // A few tiny blows come first, to move the dice on in case they start alike in each run. They leave a few points of
    // health.
    const entries: MenuEntry[] = [
      ...(await examiner.until(loser, 'ability')),
      ...repeated(['ability' as const], 2 * lead),
      'attack',
    ];
    const values: Values = {
      ability: SCRATCH,
      attack: WILD_FIGHT,
      hp: (usual) => withSide(usual, loser, 2 * lead + 3),
    };
    const battle = await examiner.play(values, entries, { mayEnd: true });
    if (battle.moves.length < entries.length || battle.moves.at(-1)?.mover !== loser) return undefined;
    const name = nameIn(battle, loser);
    if (battle.isOver)
      return void wins.push({ battle, winner: foeOf(loser), how: ` by a Fight that ${name} began` });
    if (lead === OWN_FIGHTS)
      return goesOn(
        battle,
        `${name} began ${OWN_FIGHTS} Fights with next to no health, and the battle never ended on that turn.`,
      );
  }
}

/** With a range of two values a Fight takes 1 health or none, so it can leave exactly 0, or exactly 1. */
async function fightEndsAtZero(
  examiner: Examiner,
  mover: Side,
  fights: PlayedBattle,
): Promise<Finding | undefined> {
  const losses = fights.changes.filter(({ from, to }) => to < from);
  const isSound = SIDES.every((side) =>
    [true, false].every((isOwn) =>
      losses.some((each) => each.side === side && (each.last.mover === side) === isOwn),
    ),
  );
  if ((await examiner.known()).dice !== 'fresh' || !isSound) return undefined;
  const entries: MenuEntry[] = [...(await examiner.until(mover, 'potion')), 'attack'];
  const firstToEnd = async (
    hp: (healths: Pair<number>) => Pair<number>,
    tries: number,
  ): Promise<PlayedBattle> => {
    const battle = await examiner.play({ hp }, entries, { mayEnd: true });
    return battle.isOver || tries === 1 ? battle : firstToEnd(hp, tries - 1);
  };
  // A question that comes only with a potion or a Fight would be taken for the end, and a potion with no cap spoils the count.
  const usual = await firstToEnd((healths) => healths, 1);
  const isUncapped = usual.changes.some(({ side, to }) => to > usual.matchup.fighters[side].hp);
  if (usual.isOver || isUncapped) return undefined;
  const spared = await firstToEnd(() => [2, 2], NARROW_FIGHTS / 3);
  if (spared.isOver)
    return atLast(spared, {
      message: `Both fighters had 2 health, and a Fight could take only 1, but the battle ended.`,
      expected: 'Another menu',
      seen: 'The end',
      about: 'end',
    });
  for (const loser of SIDES) {
    const battle = await firstToEnd((healths) => withSide(healths, loser, 1), NARROW_FIGHTS);
    if (battle.isOver) continue;
    const narrow = await examiner.play({}, repeated(['attack' as const], NARROW_FIGHTS));
    if (!narrow.changes.some(({ side, from, to }) => side === loser && to === from - 1)) return undefined;
    const message = `${nameIn(battle, loser)} had 1 health, which one Fight in four takes. But none of ${NARROW_FIGHTS} Fights that ${nameIn(battle, mover)} began ended the battle.`;
    return goesOn(battle, message);
  }
  return undefined;
}

/** What is said when each fighter wins easily. */
export async function endingsOf(examiner: Examiner): Promise<string[][]> {
  const blows = await examiner.rolls((await examiner.strike()).action);
  return Promise.all(
    SIDES.map(async (winner) => lastWords((await easyWin(examiner, winner)).battle, [blows])),
  );
}

/** Checks that each win names the right winner. `usual` is what the program says when each side wins easily. */
function wrongWords(
  { battle, winner, how }: Win,
  words: readonly string[],
  usual: Pair<string[]>,
): Finding | undefined {
  const name = nameIn(battle, winner);
  const loser = nameIn(battle, foeOf(winner));
  const isAmong = (side: Side) => (line: string) =>
    particular(usual, side).map(wordingOf).includes(wordingOf(line));
  const wrong =
    words.find((line) => saysWon(line, foeOf(winner))) ??
    (words.some(isAmong(winner)) ? undefined : words.find(isAmong(foeOf(winner))));
  const expected = `Words that say that ${name} won`;
  if (wrong !== undefined) {
    const also = saysWon(wrong, foeOf(winner)) ? '' : `, as it does when ${loser} wins`;
    const message = `${name} won${how}, but the program says ${quote(wrong)}${also}.`;
    return atLast(battle, { message, expected, seen: wrong, lines: [wrong], about: 'end' });
  }
  if (particular(withSide<readonly string[]>(usual, winner, words), winner).length > 0) return undefined;
  const message = `When ${name} wins${how}, nothing is said that is not said when ${loser} does.`;
  return atLast(battle, {
    message,
    expected,
    seen: words[0] ?? 'Nothing about who won',
    lines: words,
    about: 'end',
  });
}

export async function ending(examiner: Examiner): Promise<Finding> {
  const { action, isFight } = await examiner.strike();
  const blows = await examiner.rolls(action);
  const easy = await Promise.all(forBoth((winner) => easyWin(examiner, winner)));
  for (const { battle, winner } of easy) {
    if (!battle.isOver)
      return goesOn(
        battle,
        isFight
          ? `${nameIn(battle, foeOf(winner))} began with ${FRAIL} health, but ${battle.moves.length} Fights did not end the battle.`
          : `${nameIn(battle, foeOf(winner))} had ${FRAIL} health, and the foe used a blow of ${OVERKILL.join(' to ')}, but the battle went on.`,
      );
    if (battle.run.hasBrokenDown)
      return atLast(battle, {
        message: `At the end of the battle, ${endOf(battle.run).replace('The', 'the')}`,
        expected: 'The program to exit',
        seen: endOf(battle.run),
      });
  }

  const wins: Win[] = [...easy];
  const fights = examiner.game === 'skirmish' && !isFight ? await examiner.rolls('attack') : undefined;
  for (const loser of SIDES) {
    const fault =
      (await endsInTime(examiner, loser, wins)) ??
      (fights &&
        ((await fallsOnOwnTurn(examiner, loser, fights, wins)) ??
          (await fightEndsAtZero(examiner, loser, fights))));
    if (fault) return fault;
  }

  // Only moves like the last are ordinary, since a Fight may end in "Ada wins!" too.
  const wordsOf = ({ battle }: Win): string[] =>
    lastWords(battle, [battle.moves.at(-1)?.entry === action ? blows : (fights ?? blows)]);
  const usual = forBoth((winner) => wordsOf(easy[winner]));
  const unread = new Map<string, string>();
  for (const win of wins) {
    const words = wordsOf(win);
    // A Fight's own words may hide the ending's, so only a wrong winner counts against it there.
    const isHidden = win.battle.moves.at(-1)?.entry !== action && words.length === 0;
    const fault = isHidden ? undefined : wrongWords(win, words, usual);
    if (fault) return fault;
    const own = particular(withSide<readonly string[]>(usual, win.winner, words), win.winner);
    const isKnown =
      wins.indexOf(win) > 1 &&
      particular(usual, win.winner).some((line) => own.map(wordingOf).includes(wordingOf(line)));
    if (!isHidden && !isKnown && !fitsWinner(words, win.winner))
      unread.set(
        own.map(wordingOf).join(),
        `When ${nameIn(win.battle, win.winner)} won${win.how}: ${quote(own.join(' '))}`,
      );
  }
  const { run } = easy[0].battle;
  const lastPrompt = promptOf(readable(run.output)).slice(-20);
  if (
    run.end === 'waiting' &&
    readable(run.output).split(lastPrompt).length > LEAVING.length &&
    !showsMenu((await examiner.known()).protocol, readable(run.output))
  )
    return notChecked(
      `After the battle it was given ${listed(LEAVING.filter(Boolean).map((key) => `“${key}”`))}, and still did not exit.`,
    );
  if (unread.size === 0) return pass('It ends at 0 and below, says who won, and exits.');
  return {
    ...notChecked(
      `It ends when it should. Read whether these words fit the winner. ${[...unread.values()].join(' ')}`,
    ),
    isToBeRead: true,
  };
}
