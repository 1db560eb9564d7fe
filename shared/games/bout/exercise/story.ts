/** What a conversation shows of the battle: who moved, and how each health changed. It follows what the program did. */

import { foeOf, forBoth, SIDES, type Pair, type Side } from '../../../battle/sides';
import type { Talk } from '../../../exercise/conversation';
import { fail, type Charge } from '../../../exercise/evidence';
import type { Finding } from '../../../exercise/exercise';
import { itemAt } from '../../../item-at';
import type { Bout } from '../scenario';
import {
  commonTo,
  isHealthOf,
  isLike,
  linesOf,
  numbersIn,
  shapesIn,
  sidesIn,
  wordingOf,
  wordingsIn,
} from './setting';
import type { Entry } from './talk';

/** How a program lays out its screens. */
export interface Habits {
  readonly opener: Side;
  /** The wordings that show whose turn it is. Without any, the fighters are taken to alternate. */
  readonly markers: Pair<readonly string[]>;
  /** What stands just before a starting health that is shown beside the present one, as in 310/9000. */
  readonly beforeFull: readonly string[];
  /** Lines that are the same whatever the file holds, so that their numbers mean nothing. */
  readonly constants: readonly string[];
  /** The shapes that follow every kind of action, and those of them that come before the first too. */
  readonly standing: readonly string[];
  readonly recurring: readonly string[];
}

export interface Move {
  /** From 1. It is also the number of the screen that answers it. */
  readonly number: number;
  readonly entry: Entry;
  readonly mover: Side;
  readonly text: string;
}

/** One fighter's health, from one sight of it to the next. */
export interface Change {
  readonly side: Side;
  readonly from: number;
  readonly to: number;
  readonly last: Move;
  readonly moves: readonly Move[];
  /** Those of the moves that by the rules could have changed it. */
  readonly causes: readonly Move[];
}

export interface Story extends Talk {
  readonly bout: Bout;
  readonly opening: string;
  readonly moves: readonly Move[];
  /** Whose turn each screen ends on. */
  readonly movers: readonly Side[];
  readonly changes: readonly Change[];
}

export const UNKNOWN: Habits = {
  opener: 0,
  markers: [[], []],
  beforeFull: [],
  constants: [],
  standing: [],
  recurring: [],
};

const contextsOf = (text: string, full: number): string[] =>
  Array.from(
    text.matchAll(new RegExp(`(?<=(.{0,40}))\\b${String(full).replace(/^\d/, '$&,?')}\\b`, 'g')),
    ([, before = '']) =>
      before
        .replace(/[\d,]+/g, '#')
        .replace(/\s+/g, '')
        .slice(-2),
  );

export const varyingIn = ({ constants }: Habits, text: string): string[] =>
  linesOf(text).filter((line) => !constants.includes(line));

/** The healths that a screen gives a fighter, in its order. */
export function healthsIn(habits: Habits, fighter: { hp: number }, text: string): number[] {
  const varying = varyingIn(habits, text).join('\n');
  const fulls = contextsOf(varying, fighter.hp);
  return numbersIn(varying).filter(
    (number) =>
      isHealthOf(fighter, number) &&
      !(number === fighter.hp && habits.beforeFull.includes(fulls.shift() ?? '\n')),
  );
}

function moversOf({ opener, markers }: Habits, { screens }: Talk, entries: readonly Entry[]): Side[] {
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
  habits: Habits,
  bout: Bout,
  moves: readonly Move[],
  movers: readonly Side[],
  side: Side,
): Change[] {
  const fighter = bout.fighters[side];
  const couldChange = ({ entry, mover }: Move): boolean =>
    entry === 'potion'
      ? mover === side
      : typeof entry === 'string' && (mover !== side || (entry === 'attack' && bout.game === 'skirmish'));
  const changes: Change[] = [];
  const held = [fighter.hp];
  let since: Move[] = [];
  for (const move of moves) {
    since.push(move);
    const from = itemAt(held, held.length - 1);
    const shown = healthsIn(habits, fighter, move.text);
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

export function storyOf(habits: Habits, bout: Bout, entries: readonly Entry[], talk: Talk): Story {
  const movers = moversOf(habits, talk, entries);
  const moves = talk.screens
    .slice(1)
    .map(({ text }, at) => ({ number: at + 1, entry: itemAt(entries, at), mover: itemAt(movers, at), text }));
  const changes = SIDES.flatMap((side) => changesOf(habits, bout, moves, movers, side)).sort(
    (a, b) => a.last.number - b.last.number,
  );
  return { ...talk, bout, opening: itemAt(talk.screens, 0).text, moves, movers, changes };
}

/** The wordings that only the screens of one turn in two have: those of the opener's, then the other's. */
function alternatingIn({ screens }: Story): Pair<string[]> {
  const turns = forBoth((parity) =>
    screens.filter((_, at) => at % 2 === parity).map(({ text }) => wordingsIn(text)),
  );
  const own = (lists: string[][], others: string[][]): string[] =>
    commonTo(lists).filter((wording) => !others.slice(1).flat().includes(wording));
  return [own(turns[0], [[], ...turns[1]]), own(turns[1], turns[0])];
}

/** `strikes` are runs of one kind of blow each, and `mixed` are two of every action, with the two casts. */
export function habitsIn(strikes: readonly Story[], mixed: Pair<Story>): Habits {
  const texts = ({ screens }: Story): string[] => screens.map(({ text }) => text);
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
    beforeFull: strikes.flatMap((story) =>
      texts(story)
        .slice(4)
        .flatMap((text) => story.bout.fighters.flatMap(({ hp }) => contextsOf(text, hp))),
    ),
    constants: commonTo(mixed.map((story) => texts(story).flatMap(linesOf))),
    standing,
    recurring: standing.filter((shape) => shapesIn(mixed[0].opening).includes(shape)),
  };
}

/** The lines of a screen that tell of its move, and are not the menu or a scoreboard. */
export function messageIn({ standing, recurring }: Habits, text: string): string[] {
  const lines = linesOf(text);
  const shapes = lines.map((line) => shapesIn(line).join());
  return lines.filter((line, at) => {
    const shape = itemAt(shapes, at);
    const isBoard =
      sidesIn(wordingOf(line)).length === 2 ||
      shapes.indexOf(shape) !== shapes.lastIndexOf(shape) ||
      !shape.includes('@name');
    return !recurring.includes(shape) && !(standing.includes(shape) && isBoard);
  });
}

/** A failure, shown by the exchanges from just before one screen to a later one. */
export function blame({ trial, screens }: Talk, from: number, to: number, charge: Charge): Finding {
  const shown = screens.slice(Math.max(0, from - 1, to - 3), to + 1).flatMap(({ exchanges }) => exchanges);
  const unshown = screens
    .slice(to + 1)
    .flatMap(({ exchanges }) => exchanges)
    .filter(({ typed }) => typed !== undefined).length;
  const keys = screens.every(({ exchanges }) => exchanges.length === 1)
    ? trial.keys
    : trial.keys.slice(0, trial.keys.length - unshown);
  return fail(
    { ...trial, keys },
    charge,
    shown.map((each, at) => (at === shown.length - 1 ? { printed: each.printed } : each)),
  );
}

export const blameChange = (story: Story, { last, causes }: Change, charge: Charge): Finding =>
  blame(story, (causes[0] ?? last).number, last.number, charge);
