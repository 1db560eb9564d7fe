/** What a conversation shows of the battle: who moved, and how each health changed. It follows what the program did. */

import { foeOf, forBoth, SIDES, type Pair, type Side } from '../../basics/sides';
import type { Transcript } from './conversation';
import { itemAt } from '../../basics/item-at';
import type { DuelSkirmish } from '../../games/duel-skirmish/rules/scenario';
import {
  commonTo,
  isHealthOf,
  isLike,
  linesOf,
  numbersIn,
  shapeOf,
  shapesIn,
  sidesIn,
  wordingOf,
  wordingsIn,
} from './probe-files';
import { promptOf, type MenuEntry } from './protocol';

/** How a program lays out its screens. */
export interface ScreenLayout {
  readonly opener: Side;
  /** The wordings that show whose turn it is. Without any, the fighters are taken to alternate. */
  readonly markers: Pair<readonly string[]>;
  /** What stands just before a starting health that is shown beside the present one, as in 310/9000. */
  readonly beforeFull: readonly string[];
  /** Lines that are the same whatever the file holds, so that their numbers mean nothing. */
  readonly constants: readonly string[];
  /** The shapes of the lines that follow every kind of action. */
  readonly standing: readonly string[];
  /** Those standing shapes that belong to a menu: they are in the opening too, or come at only one fighter's turns. */
  readonly recurring: readonly string[];
}

export interface SeenMove {
  /** The move's number, from 1. The screen that answers the move has the same number. */
  readonly number: number;
  readonly entry: MenuEntry;
  readonly mover: Side;
  readonly text: string;
}

/** One fighter's health, from one sight of it to the next. */
export interface SeenChange {
  readonly side: Side;
  readonly from: number;
  readonly to: number;
  readonly last: SeenMove;
  readonly moves: readonly SeenMove[];
  /** The moves since the last reading that the rules allow to change this fighter's health. */
  readonly causes: readonly SeenMove[];
}

export interface PlayedBattle extends Transcript {
  readonly layout: ScreenLayout;
  readonly matchup: DuelSkirmish;
  readonly opening: string;
  readonly moves: readonly SeenMove[];
  /** Whose turn each screen ends on. */
  readonly movers: readonly Side[];
  readonly changes: readonly SeenChange[];
}

export const UNKNOWN: ScreenLayout = {
  opener: 0,
  markers: [[], []],
  beforeFull: [],
  constants: [],
  standing: [],
  recurring: [],
};

/** The two signs that stand before each mention of the number `full` on its line, with any other number as #. */
const contextsOf = (text: string, full: number): string[] =>
  Array.from(text.matchAll(new RegExp(`\\b${String(full).replace(/^\d/, '$&,?')}\\b`, 'g')), ({ index }) =>
    text
      .slice(Math.max(index - 40, text.lastIndexOf('\n', index) + 1), index)
      .replace(/[\d,]+/g, '#')
      .replace(/\s+/g, '')
      .slice(-2),
  );

export const varyingIn = ({ constants }: ScreenLayout, text: string): string[] =>
  linesOf(text).filter((line) => !constants.includes(line));

/** The healths that a screen gives a fighter, in its order. */
export function healthsIn(layout: ScreenLayout, fighter: { hp: number }, text: string): number[] {
  const varying = varyingIn(layout, text).join('\n');
  const fulls = contextsOf(varying, fighter.hp);
  return numbersIn(varying).filter(
    (number) =>
      isHealthOf(fighter, number) &&
      !(number === fighter.hp && layout.beforeFull.includes(fulls.shift() ?? '\n')),
  );
}

function moversOf(
  { opener, markers }: ScreenLayout,
  { screens }: Transcript,
  entries: readonly MenuEntry[],
): Side[] {
  const movers = [opener];
  for (const [at, { text }] of screens.slice(1).entries()) {
    const before = itemAt(movers, at);
    const wordings = wordingsIn(text).reverse();
    const [marker] = wordings.flatMap((wording) => {
      const all = markers.flat();
      return all.find((each) => each === wording) ?? all.find((each) => isLike(each, wording)) ?? [];
    });
    const passes = markers[0].length === 0 && typeof entries[at] === 'string';
    movers.push(
      SIDES.find((side) => marker && markers[side].includes(marker)) ?? (passes ? foeOf(before) : before),
    );
  }
  return movers;
}

function changesOf(
  layout: ScreenLayout,
  matchup: DuelSkirmish,
  moves: readonly SeenMove[],
  movers: readonly Side[],
  side: Side,
): SeenChange[] {
  const fighter = matchup.fighters[side];
  const couldChange = ({ entry, mover }: SeenMove): boolean =>
    entry === 'potion'
      ? mover === side
      : typeof entry === 'string' && (mover !== side || (entry === 'attack' && matchup.game === 'skirmish'));
  const changes: SeenChange[] = [];
  const held = [fighter.hp];
  let since: SeenMove[] = [];
  for (const move of moves) {
    since.push(move);
    const from = itemAt(held, held.length - 1);
    const shown = healthsIn(layout, fighter, move.text);
    // A screen may recall older healths too: "was 6870". One is news again if a move since leads that way.
    const causes = since.filter(couldChange);
    const isNews = (number: number): boolean =>
      !held.includes(number) ||
      causes.some(({ entry }) => (entry === 'potion' ? number > from : number < from));
    const to = shown.findLast(isNews) ?? (shown.includes(from) ? from : shown.at(-1));
    // An old health beside a move may be from before it. One in the fighter's own menu is not.
    if (to === undefined || (to === from && movers[move.number] !== side)) continue;
    changes.push({ side, from, to, last: move, moves: since, causes });
    held.push(to);
    since = [];
  }
  return changes;
}

export function playedBattleOf(
  layout: ScreenLayout,
  matchup: DuelSkirmish,
  entries: readonly MenuEntry[],
  transcript: Transcript,
): PlayedBattle {
  const movers = moversOf(layout, transcript, entries);
  const moves = transcript.screens
    .slice(1)
    .map(({ text }, at) => ({ number: at + 1, entry: itemAt(entries, at), mover: itemAt(movers, at), text }));
  const changes = SIDES.flatMap((side) => changesOf(layout, matchup, moves, movers, side)).sort(
    (a, b) => a.last.number - b.last.number,
  );
  return {
    ...transcript,
    layout,
    matchup,
    opening: itemAt(transcript.screens, 0).text,
    moves,
    movers,
    changes,
  };
}

/** The wordings that only the screens of one turn in two have: those of the opener's, then the other's. */
function alternatingIn(battle: PlayedBattle): Pair<string[]> {
  const screens = battle.screens.slice(0, battle.isOver ? -1 : undefined);
  const turns = forBoth((parity) =>
    screens.filter((_, at) => at % 2 === parity).map(({ text }) => wordingsIn(text)),
  );
  const own = (lists: string[][], others: string[][]): string[] =>
    commonTo(lists).filter((wording) => !others.slice(1).flat().includes(wording));
  return [own(turns[0], [[], ...turns[1]]), own(turns[1], turns[0])];
}

/** `strikes` are runs of one kind of blow each, and `mixed` are two of every action, with the two variants. */
export function layoutIn(strikes: readonly PlayedBattle[], mixed: Pair<PlayedBattle>): ScreenLayout {
  const texts = ({ screens }: PlayedBattle): string[] => screens.map(({ text }) => text);
  const alternating = strikes.map(alternatingIn).filter((pair) => pair.every(({ length }) => length > 0));
  const byTurn = forBoth((parity) => commonTo(alternating.map((pair) => pair[parity])));

  // The first menu says who opens if its name and its ability agree. Otherwise the one who is struck first does not.
  const named = byTurn[0].filter((wording) => sidesIn(wording).length === 1).join(' ');
  const [only, other] = named.includes('@ability') && named.includes('@name') ? sidesIn(named) : [];
  const wounds = strikes.flatMap(({ changes }) => changes).filter(({ from, to }) => to < from);
  const secondOpens = wounds.filter(({ side, last }) => side !== last.number % 2).length * 2 > wounds.length;
  const opener = other === undefined && only !== undefined ? only : secondOpens ? 1 : 0;

  // If no screen differs by turn and only one fighter is ever struck, the turn never passes.
  const isStuck = alternating.length === 0 && wounds.length > 3 && wounds.every(({ side }) => side === 1);
  const always = commonTo(strikes.flatMap(texts).map(wordingsIn));

  const standing = SIDES.flatMap((parity) =>
    commonTo(mixed[0].moves.filter(({ number }) => number % 2 === parity).map(({ text }) => shapesIn(text))),
  );
  return {
    opener: isStuck ? 0 : opener,
    markers: isStuck ? [always, []] : opener === 0 ? byTurn : [byTurn[1], byTurn[0]],
    beforeFull: strikes.flatMap((battle) =>
      texts(battle)
        .slice(4)
        .flatMap((text) => battle.matchup.fighters.flatMap(({ hp }) => contextsOf(text, hp))),
    ),
    constants: commonTo(mixed.map((battle) => texts(battle).flatMap(linesOf))),
    standing,
    recurring: standing.filter(
      (shape) =>
        [1, 2].filter((at) => shapesIn(mixed[0].screens[at]?.text ?? '').includes(shape)).length === 1 ||
        shapesIn(mixed[0].opening).includes(shape),
    ),
  };
}

export const isRecurring = ({ recurring }: ScreenLayout, line: string): boolean =>
  recurring.some((shape) => isLike(shape, shapeOf(line)));

/** The lines of a screen that tell of its move, and are not the menu or a scoreboard. */
export function messageIn(layout: ScreenLayout, text: string): string[] {
  const lines = linesOf(text);
  const shapes = lines.map((line) => shapesIn(line).join());
  return lines.filter((line, at) => {
    const shape = itemAt(shapes, at);
    const isBoard =
      sidesIn(wordingOf(line)).length === 2 ||
      shapes.indexOf(shape) !== shapes.lastIndexOf(shape) ||
      !shape.includes('@name');
    return !isRecurring(layout, line) && !(layout.standing.includes(shape) && isBoard);
  });
}

/** Each move, with the lines that are new on its screen and tell of it. A screen may keep a log of the last few moves. */
export const tellingsOf = ({ layout, moves, screens }: PlayedBattle): { move: SeenMove; lines: string[] }[] =>
  moves.map((move) => {
    const old = move.number > 1 ? linesOf(screens[move.number - 1]?.text ?? '') : [];
    const questions =
      screens[move.number]?.exchanges.flatMap(({ printed, typed }) =>
        typed === undefined || /\d/.test(promptOf(printed)) ? [] : promptOf(printed),
      ) ?? [];
    return {
      move,
      lines: messageIn(layout, move.text).filter((line) => !old.includes(line) && !questions.includes(line)),
    };
  });
