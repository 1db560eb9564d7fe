/** The check of the results file. It may have words of its own, so it is held against the screen by its names and numbers. */

import { groupedBy } from '../../../basics/grouped';
import { listed, plural } from '../../../basics/phrases';
import { foeOf, SIDES, type Side } from '../../../basics/sides';
import { quote } from '../../../text/values';
import { isRecurring, messageIn, tellingsOf, type PlayedBattle } from '../../conversation/played-battle';
import { linesOf, repeated, shapeOf, shapesIn, wordingOf, type Values } from '../../conversation/probe-files';
import { FULL_BATTLE } from '../../conversation/probes';
import { keysShownIn, type MenuEntry, type InputProtocol } from '../../conversation/protocol';
import { readable } from '../../conversation/terminal-text';
import { hasToken, ofKind, ownWordsOf, traceOf, wordCount, type Token } from '../../conversation/trace';
import { fail, type Complaint } from '../evidence';
import { notChecked, pass, type Finding, type CheckJudgement } from '../exercise';
import { closeWins, lastWords, particular } from './ending';
import type { Examiner } from './examiner';
import { besideWrongName, misplacedIn } from './misplaced';
import { saysWon } from './winner-words';

const EVERY_ACTION = ['ability', 'ability', 'potion', 'potion', 'attack', 'attack'] as const;

const fileOf = ({ run }: PlayedBattle): string[] => linesOf(readable(run.results ?? ''));
const valuesOf = ({ matchup }: PlayedBattle, line: string): Token['value'][] =>
  traceOf(matchup, line).map(({ value }) => value);

/** Plays `moves`, and then only the blows needed for `winner` to win. Spare entries might start another battle. */
async function battleWonBy(
  examiner: Examiner,
  winner: Side,
  moves: readonly MenuEntry[] = EVERY_ACTION,
): Promise<PlayedBattle> {
  const { action, isFight } = await examiner.strike();
  const { lastBlows, ...ranges } = FULL_BATTLE;
  const values: Values = {
    ...ranges,
    ...(action === 'attack' && !isFight && { attack: ranges.ability, ability: ranges.attack }),
    hp: ([more, less]) =>
      winner === 0 ? [more, isFight ? ranges.ability[0] : less] : [isFight ? ranges.ability[0] : less, more],
  };
  const play = (last: MenuEntry[]): Promise<PlayedBattle> =>
    examiner.play(values, [...moves, ...last], { mayEnd: true });
  const battle = await play([...(await examiner.until(winner, action)), ...repeated([action], lastBlows)]);
  return battle.isOver ? battle : play(repeated([action], isFight ? 120 : 40));
}

const lacks = (battle: PlayedBattle, what: string, lines: readonly string[] = []): Complaint => ({
  message: `lacks ${what}.`,
  expected: lines[0] ?? `A line for ${what}`,
  seen: `${plural(fileOf(battle).length, 'line')}, none of them with it`,
  lines,
});

const differs = (shown: string, written: string): Complaint => ({
  message: `has ${quote(written)} where the screen has ${quote(shown)}.`,
  expected: shown,
  seen: written,
  lines: [written],
});

/** The opening's lines that do not come again with each menu. */
const bannerOf = ({ layout, opening }: PlayedBattle): string[] =>
  linesOf(opening).filter((line) => !isRecurring(layout, line));

/** Where the file has the screen's own words as often as the screen does, each such line must have the same names and numbers. */
function miscopied(battle: PlayedBattle, ending: readonly string[]): Complaint | undefined {
  const { fighters } = battle.matchup;
  const last = battle.moves.at(-1)?.text ?? '';
  const told = [...bannerOf(battle), ...tellingsOf(battle).flatMap(({ lines }) => lines)];
  // Words that are chosen at random may be chosen again for the file, and then say nothing of which move a line is for.
  const blows = tellingsOf(battle)
    .filter(({ move }) => move.entry === 'ability' && move.mover === 0)
    .slice(0, -1);
  const isVaried = new Set(blows.map(({ lines }) => lines.map(ownWordsOf).join())).size > 1;
  if (isVaried && told.some((line) => !fileOf(battle).includes(line))) return undefined;
  const written = groupedBy(fileOf(battle), ownWordsOf);
  for (const [words, shown] of groupedBy(told, ownWordsOf)) {
    const copies = words ? (written.get(words) ?? []) : [];
    for (const [at, line] of copies.length === shown.length ? shown.entries() : []) {
      // A fallen fighter may be shown as 0, and the starting health may stand beside the present one.
      const wanted = valuesOf(battle, line).filter(
        (value, _, all) =>
          typeof value === 'string' ||
          !(
            last.includes(line) ||
            (all.length > 2 && line !== told[0] && fighters.some(({ hp }) => hp === value))
          ),
      );
      const isIn = (copy = ''): boolean =>
        valuesOf(battle, copy).reduce((rest, value) => (rest[0] === value ? rest.slice(1) : rest), wanted)
          .length === 0;
      const isElsewhere = wanted.some((value) => typeof value === 'number') && fileOf(battle).some(isIn);
      if (!isIn(copies[at]) && !isElsewhere) return differs(line, copies[at] ?? '');
    }
    const missing = shown.find((line) => !copies.some((copy) => wordingOf(copy) === wordingOf(line)));
    const isMessage =
      missing !== undefined &&
      wordCount(words) > 1 &&
      valuesOf(battle, missing).every((value) => typeof value === 'string');
    if (isMessage && copies.length > 0 && copies.length < shown.length && !ending.includes(missing))
      return lacks(battle, `${quote(missing)}, though it has that line for the other fighter`, [missing]);
  }
  return undefined;
}

/** A line of the screen that gives both healths after each move must give the same two wherever the file has it. */
function miscopiedScores(battle: PlayedBattle): Complaint | undefined {
  const healthsIn = (line: string): string =>
    ofKind('health', traceOf(battle.matchup, line))
      .map(({ value }) => value)
      .join();
  const boards = battle.moves
    .slice(0, -1)
    .flatMap(({ text }) => linesOf(text))
    .filter(
      (line) =>
        battle.layout.standing.includes(shapeOf(line)) &&
        SIDES.every((side) => hasToken(traceOf(battle.matchup, line), 'health', side)),
    );
  const [board] = boards;
  if (board === undefined || !ownWordsOf(board)) return undefined;
  const copies = fileOf(battle)
    .filter((line) => wordingOf(line) === wordingOf(board))
    .slice(1, 4);
  const wrong = copies.filter((line) => !boards.some((each) => healthsIn(each) === healthsIn(line)));
  return wrong.length === 3 ? differs(boards[1] ?? board, wrong[0] ?? '') : undefined;
}

function faultInOpening(battle: PlayedBattle): Complaint | undefined {
  const { matchup, moves, opening } = battle;
  const file = fileOf(battle);
  const later = new Set(moves.flatMap(({ text }) => shapesIn(text)));
  const known = [...valuesOf(battle, opening), ...matchup.fighters.map(({ hp }) => hp)];
  const firstMove = valuesOf(battle, moves[0]?.text ?? '').filter(
    (value) => typeof value === 'number' && !known.includes(value),
  );
  const firstAt = file.findIndex((line) => valuesOf(battle, line).some((value) => firstMove.includes(value)));
  const isBanner = (line: string): boolean => /@name|@place/.test(shapeOf(line)) && !later.has(shapeOf(line));
  const head = file.slice(0, firstAt < 0 ? undefined : firstAt);
  // A program whose only opening is its scoreboard may have the same in the file.
  const own = head.filter(
    (line) =>
      isBanner(line) || (!linesOf(opening).some(isBanner) && shapesIn(opening).includes(shapeOf(line))),
  );
  if (own.length === 0) return lacks(battle, 'the opening', bannerOf(battle).filter(isBanner));

  const misplaced = own
    .map((line) =>
      opening.includes(line) ? undefined : besideWrongName(matchup, line, ['health', 'ability']),
    )
    .find(Boolean);
  if (misplaced)
    return {
      ...misplaced,
      message: `is wrong: ${misplaced.message}`,
      expected: 'Each fighter’s own',
      seen: misplaced.lines.join(),
    };
  const placed = bannerOf(battle).filter((line) => shapeOf(line).includes('@place'));
  if (placed.length > 0 && !file.some((line) => shapeOf(line).includes('@place')))
    return lacks(battle, 'the location', placed);
  const shown = traceOf(matchup, bannerOf(battle).join('\n'));
  const written = traceOf(
    matchup,
    head.filter((line) => !later.has(shapeOf(line)) || own.includes(line)).join('\n'),
  );
  const absent = shown.find(
    ({ kind, side }) =>
      side !== undefined &&
      kind !== 'amount' &&
      !hasToken(written, kind, side) &&
      hasToken(written, kind, foeOf(side)) &&
      hasToken(shown, kind, foeOf(side)),
  );
  return (
    absent &&
    lacks(
      battle,
      `${absent.value} in its opening, which has the other fighter’s`,
      bannerOf(battle).filter((line) => valuesOf(battle, line).includes(absent.value)),
    )
  );
}

/** The damage or healing, and the new health, that each move's message gave must be in the file, by the right names. */
function faultInMoves(battle: PlayedBattle, nameOf: Examiner['nameOf']): Complaint | undefined {
  const { matchup, changes } = battle;
  const file = fileOf(battle);
  const shown = new Set(battle.screens.flatMap(({ text }) => linesOf(text)));
  const unused = file.flatMap((line) => valuesOf(battle, line));
  const tellings = [];
  for (const { move, lines } of tellingsOf(battle).slice(
    0,
    Math.min(EVERY_ACTION.length, battle.moves.length - 1),
  )) {
    const what = `${matchup.fighters[move.mover].name}’s ${typeof move.entry === 'string' ? nameOf(move.entry) : ''}, move ${move.number}`;
    const tokens = traceOf(matchup, lines.join('\n'));
    const stated = tokens.map(({ value }) => value);
    const change = changes.find(({ causes, from, to }) => causes.includes(move) && from !== to);
    const numbers = (change ? [Math.abs(change.from - change.to), change.to] : []).filter((value) =>
      tokens.some((token) => token.value === value),
    );
    const missing = numbers.filter((value) => !unused.includes(value));
    if (missing.length > 0)
      return lacks(battle, `${listed(missing.map(String))}, which the screen gave for ${what}`, lines);
    for (const value of numbers.slice(0, 1)) unused.splice(unused.indexOf(value), 1);

    const isOnce = (value: number): boolean =>
      tellingsOf(battle).filter((each) => valuesOf(battle, each.lines.join('\n')).includes(value)).length ===
      1;
    const places = file.flatMap((line, at) =>
      valuesOf(battle, line).some((value) => numbers.some((each) => each === value && isOnce(each)))
        ? at
        : [],
    );
    const near = file.slice(Math.max(0, (places[0] ?? 0) - 1), (places[0] ?? -2) + 2);
    const isCopy = near.length > 0 && near.every((line) => shown.has(line));
    const omitted = lines.find(
      (line) =>
        !file.includes(line) &&
        valuesOf(battle, line).some(
          (value) =>
            typeof value === 'string' &&
            !valuesOf(battle, lines.filter((each) => file.includes(each)).join('\n')).includes(value),
        ),
    );
    if (isCopy && omitted !== undefined && !(move.entry === 'attack' && matchup.game === 'skirmish'))
      return lacks(battle, `${quote(omitted)}, from ${what}`, [omitted]);
    // A message with no numbers can be found only by its words, or by a line that the screen never had.
    const mayBeTold = (line: string): boolean =>
      lines.includes(line) ||
      (!shown.has(line) && file.filter((each) => shapeOf(each) === shapeOf(line)).length > 1);
    if (
      numbers.length === 0 &&
      change &&
      stated.length > 0 &&
      !file.some(
        (line) =>
          mayBeTold(line) ||
          ofKind('amount', traceOf(matchup, line)).some(({ value }) => stated.includes(value)),
      )
    )
      return lacks(battle, what, lines);
    tellings.push({
      move,
      lines: file.slice(places[0] ?? 0, (places[0] ?? -1) + 1).filter((line) => !shown.has(line)),
    });
  }
  const misplaced = misplacedIn(battle, tellings);
  return (
    misplaced && {
      ...misplaced,
      message: `is wrong: ${misplaced.message}`,
      expected: 'Each fighter in their own place',
      seen: misplaced.lines.join(' '),
    }
  );
}

/** A line of the file that is the menu's, if between them such lines offer every key. */
function menuIn({ keys, menus }: InputProtocol, battle: PlayedBattle): Complaint | undefined {
  const own = Object.values(keys).map((key) => key.toLowerCase());
  const offered = (line: string): string[] =>
    [...keysShownIn(line), ...wordingOf(line).split(' ')]
      .map((key) => key.toLowerCase())
      .filter((key) => own.includes(key));
  const lines = fileOf(battle).filter(
    (line) => menus.some(({ shapes }) => shapes.includes(shapeOf(line))) && offered(line).length > 0,
  );
  return new Set(lines.flatMap(offered)).size === own.length
    ? { message: 'holds the menu.', expected: 'No menu', seen: lines[0] ?? '', lines }
    : undefined;
}

/** The file's ending is what follows its last ordinary line, and differs from the one for the other winner. */
function faultInEnding(
  battles: readonly [PlayedBattle, PlayedBattle],
  winner: Side,
  close?: PlayedBattle,
): Complaint | undefined {
  const said = [lastWords(battles[0], battles), lastWords(battles[1], battles)] as const;
  const closingOf = (side: Side): string[] => {
    const file = fileOf(battles[side]);
    const isOnce = (line: string): boolean =>
      file.slice(0, -FULL_BATTLE.lastBlows).every((each) => shapeOf(each) !== shapeOf(line));
    const isLastBlow = (line: string): boolean =>
      file.filter((each) => shapeOf(each) === shapeOf(line)).length > 2;
    return file.slice(-20).filter((line) => wordingOf(line) && isOnce(line) && !isLastBlow(line));
  };
  const closings = [closingOf(0), closingOf(1)] as const;
  if (close) {
    const others = particular(closings, foeOf(winner)).map(wordingOf);
    const shown = lastWords(close, battles).map(wordingOf);
    const own = particular(closings, winner).map(wordingOf);
    if (fileOf(close).some((each) => own.includes(wordingOf(each)))) return undefined;
    const line = fileOf(close)
      .slice(-3)
      .find(
        (each) =>
          others.includes(wordingOf(each)) &&
          valuesOf(close, each).every((value) => typeof value === 'string') &&
          !shown.includes(wordingOf(each)),
      );
    return line === undefined ? undefined : differs(particular(said, winner)[0] ?? '', line);
  }
  const wrong = closings[winner].find(
    (line) =>
      !said[winner].some((each) => wordingOf(each) === wordingOf(line)) &&
      (saysWon(line, foeOf(winner)) ||
        particular(said, foeOf(winner)).some((each) => wordingOf(each) === wordingOf(line))),
  );
  const own = particular(said, winner);
  if (wrong !== undefined) return differs(own[0] ?? '', wrong);
  const isSaid = SIDES.every((side) => particular(said, side).length > 0);
  return isSaid && particular(closings, winner).length === 0
    ? lacks(battles[winner], 'an ending that says who won', own)
    : undefined;
}

/** One potion too many, tried by each fighter, must leave more in the file than the last real one did. */
async function faultInEmptyPotion(examiner: Examiner): Promise<[PlayedBattle, Complaint] | undefined> {
  const drinking = (times: number): Promise<PlayedBattle> =>
    battleWonBy(examiner, 0, ['ability', 'ability', ...repeated(['potion' as const], 2 * times)]);
  const thirsty = await drinking(examiner.potions + 1);
  const empties = tellingsOf(thirsty).slice(2 + 2 * examiner.potions, 4 + 2 * examiner.potions);
  // A Skirmish may ask again, and then it was no action. What is not said on the screen either is a fault of the message.
  if (
    !thirsty.isOver ||
    empties.some(({ move, lines }) => thirsty.movers[move.number] === move.mover || lines.length === 0)
  )
    return undefined;
  const sated = await drinking(examiner.potions);
  const told = (battle: PlayedBattle): string[] =>
    messageIn(battle.layout, fileOf(battle).join('\n')).filter(shapeOf);
  const usual = new Set(told(sated).map(shapeOf));
  const added = told(thirsty).filter((line) => !usual.has(shapeOf(line)));
  const isAbsent =
    sated.isOver &&
    added.length < empties.length &&
    (added.length > 0 || told(thirsty).length <= told(sated).length);
  const unwritten = empties.flatMap(({ lines }) => lines).filter((line) => !fileOf(thirsty).includes(line));
  const misnamed = (added.length === empties.length ? empties : []).flatMap(({ move, lines }, at) => {
    const namesOnly = (side: Side, text = ''): boolean =>
      SIDES.every((each) => hasToken(traceOf(thirsty.matchup, text), 'name', each) === (each === side));
    return namesOnly(move.mover, lines.join()) && namesOnly(foeOf(move.mover), added[at])
      ? differs(lines.join(' '), added[at] ?? '')
      : [];
  });
  if (misnamed[0]) return [thirsty, misnamed[0]];
  const fault =
    isAbsent && unwritten.length > 0
      ? lacks(thirsty, 'a turn on which there were no potions left', unwritten)
      : miscopied(thirsty, lastWords(thirsty, [thirsty]));
  return fault && [thirsty, fault];
}

export async function resultsFile(examiner: Examiner): Promise<CheckJudgement> {
  const { protocol } = await examiner.known();
  const { results } = examiner.program.files;
  const battles = await Promise.all([battleWonBy(examiner, 0), battleWonBy(examiner, 1)]);
  const ended = battles.filter(
    ({ isOver, run }) => isOver && (run.end === 'exited' || (run.end !== 'crashed' && run.results)),
  );
  if (ended.length === 0)
    return notChecked('This needs a battle that ends, and a program that then exits.', [
      'ending',
      'turn-order',
      'attack',
      'ability',
      'potion',
    ]);
  const failed = (battle: PlayedBattle, { message, ...complaint }: Complaint): Finding =>
    fail(battle, { about: 'results', ...complaint, message: `${results} ${message}` }, [
      { printed: `${results}:\n${fileOf(battle).join('\n')}` },
    ]);

  for (const battle of ended) {
    const [other] = battle.run.otherFiles;
    const fault =
      battle.run.results === null
        ? {
            message: `was not written${other ? `, but “${other}” was` : ''}.`,
            expected: results,
            seen: other ?? 'No file',
          }
        : (miscopied(battle, lastWords(battle, battles)) ??
          miscopiedScores(battle) ??
          faultInOpening(battle) ??
          faultInMoves(battle, (action) => examiner.nameOf(action)) ??
          menuIn(protocol, battle) ??
          (ended.length === 2 ? faultInEnding(battles, battle === battles[0] ? 0 : 1) : undefined));
    if (fault) return failed(battle, fault);
  }
  for (const loser of ended.length === 2 ? SIDES : [])
    for (const { battle, winner } of await closeWins(examiner, loser)) {
      const fault = battle.isOver && faultInEnding(battles, winner, battle);
      if (fault) return failed(battle, fault);
    }
  const empty = await faultInEmptyPotion(examiner);
  return empty
    ? failed(...empty)
    : pass(`${results} holds the opening, the actions and the ending, and no menu.`);
}
