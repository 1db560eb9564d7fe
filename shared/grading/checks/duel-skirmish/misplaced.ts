/** Finding a name, an ability or a health that stands in the other fighter's place, on the screen or in the results file. */

import { groupedBy } from '../../../basics/grouped';
import { foeOf, SIDES, type Side } from '../../../basics/sides';
import type { DuelSkirmish } from '../../../games/duel-skirmish/rules/scenario';
import { quote } from '../../../text/values';
import type { PlayedBattle, SeenMove } from '../../conversation/played-battle';
import { linesOf, shapeOf, wordingOf } from '../../conversation/probe-files';
import {
  hasToken,
  ofKind,
  ownWordsOf,
  sentencesOf,
  traceOf,
  wordCount,
  type Token,
} from '../../conversation/trace';

/** The lines that tell of one move. */
export interface Telling {
  readonly move: SeenMove;
  readonly lines: readonly string[];
}

export interface Misplaced {
  readonly lines: readonly string[];
  /** A sentence on what is wrong with those lines. */
  readonly message: string;
}

// Words that mark a number as the foe's or as a starting health. They can clear a suspect line, but never accuse one.
const OF_THE_FOE =
  /enem|oppon|foe|target|rival|other|them|\bvs\b|versus|against|gegn|feind|contra|advers|ennemi/i;
const OF_THE_START = /max|m[áà]x|start|full|total|initial|inicial|anfang/i;
const JOINS = /[,;:()–—-]|\b(?:and|so|but|as|then|now|y|e|et|und|leav\w+)\b/i;

/**
 * Verbs which show that the name before them is the one who acts, or the one who is hurt. They are used only where the
 * numbers do not tell.
 */
const ACTS =
  /^@name(\d) (?:attack|hit|strike|cast|use|deal|greift|wirkt|benutzt|ataca|lanza|usa)(?:s|d|ed)?\b(?! by| p[ao]r| points?)/;
const ACTS_ON =
  /^@name(\d) (?!is|was|has|vs|versus|takes|suffers|blocks|resists|endures|absorbs|feels)\w+(?:s|ed) (?:at |on |into )?@name/;
const SUFFERS = /@name(\d) (?:takes|took|suffers|loses|lost|drops|verliert|erleidet|pierde|recibe|sufre)\b/;

const nameOf = ({ fighters }: DuelSkirmish, side: Side | undefined): string => fighters[side ?? 0].name;

const found = (line: string, what: string): Misplaced => ({
  lines: [line],
  message: `${quote(line)} ${what}.`,
});

/** A health, or one of the other `kinds`, that follows the wrong fighter's name: "Ada has 3839" where that is Bo's. */
export function besideWrongName(
  matchup: DuelSkirmish,
  line: string,
  kinds: readonly Token['kind'][] = ['health'],
): Misplaced | undefined {
  for (const sentence of sentencesOf(traceOf(matchup, line)))
    for (const [at, token] of sentence.entries()) {
      const nameAt = sentence.slice(0, at).findLastIndex(({ kind }) => kind === 'name');
      const name = sentence[nameAt];
      if (!kinds.includes(token.kind) || !name || name.side === token.side) continue;
      const between = sentence.slice(nameAt + 1, at + 1);
      const gap = between.map((each) => each.gap).join(' ');
      // In "Ada vs Bo: 6870 to 3870" and "Ada 6870, 3870 Bo", the owner's name is still to be matched with a value.
      const ownerAt = sentence.findLastIndex(
        (each, place) => place < at && each.kind === 'name' && each.side === token.side,
      );
      const isWaiting =
        ownerAt >= 0 &&
        !sentence.slice(ownerAt, at).some((each) => each.kind === token.kind && each.side === token.side);
      const [next, afterNext] = sentence.slice(at + 1);
      const isAhead = next?.kind === 'name' && next.side === token.side && afterNext?.value !== token.value;
      const isServed = between.slice(0, -1).some(({ kind }) => kind === token.kind || !kinds.includes(kind));
      if (!isWaiting && !isAhead && !isServed && wordCount(gap) <= 5 && !OF_THE_FOE.test(gap))
        return found(
          line,
          `has ${nameOf(matchup, token.side)}’s ${token.kind === 'health' ? `health, ${token.value},` : token.value} beside ${name.value}’s name`,
        );
    }
  return undefined;
}

/**
 * Finds an opening that gives one fighter's health or ability after their name, but repeats those words for the other
 * without the other's own value.
 */
export function unevenIn(matchup: DuelSkirmish, lines: readonly string[]): Misplaced | undefined {
  for (const tokens of lines.map((line) => traceOf(matchup, line)))
    for (const [at, { kind, side, gap }] of tokens.entries()) {
      const before = tokens[at - 1];
      if (
        side === undefined ||
        kind === 'name' ||
        before?.kind !== 'name' ||
        before.side !== side ||
        gap.trim() === ''
      )
        continue;
      const other = matchup.fighters[foeOf(side)];
      const wanted = kind === 'health' ? other.hp : other.ability;
      const line = lines.find((each) => each.includes(other.name + gap));
      if (line !== undefined && !lines.some((each) => hasToken(traceOf(matchup, each), kind, foeOf(side))))
        return found(line, `does not give ${other.name}’s ${wanted} where it gives ${before.value}’s`);
    }
  return undefined;
}

/** A health that the fighter did not have at that screen, where the screens show what they did have. */
export function falseHealth(
  { matchup, changes, opening }: PlayedBattle,
  screen: number,
  line: string,
  isPrompt = false,
): Misplaced | undefined {
  const tokens = traceOf(matchup, line);
  const isTitle = ofKind('name', tokens).length > 1 && opening.includes(line);
  for (const token of isTitle ? [] : ofKind('health', tokens)) {
    const side = token.side ?? 0;
    const { name, hp } = matchup.fighters[side];
    const own = changes.filter((change) => change.side === side);
    const now = own.find(({ last }) => last.number >= screen);
    if (!now || now.causes.length > 1) continue;
    // A screen may keep a log of earlier moves, but the starting health is true only while it lasts or beside the present one.
    const held = [
      ...(isPrompt && now.last.number === screen && now.from === hp ? [] : [now.from]),
      now.to,
      ...own.flatMap(({ to, last }) => (last.number < screen && to !== hp ? to : [])),
    ];
    const isBesideTrue = tokens.some(
      (each) => each !== token && (each.value === now.from || each.value === now.to),
    );
    const mayBeStart =
      token.value === hp && (isBesideTrue || OF_THE_START.test(line) || !hasToken(tokens, 'name', side));
    if (!held.includes(Number(token.value)) && !isBesideTrue && !mayBeStart)
      return found(line, `gives ${token.value} for ${name}, whose health was shown elsewhere as ${now.to}`);
  }
  return undefined;
}

/** "Ada attacks Ada": one name twice in a clause, where the second has no health of its own after it. */
function namesOneTwice(tokens: readonly Token[]): boolean {
  const names = ofKind('name', tokens);
  const [first, second] = names.map((name) => tokens.indexOf(name));
  if (first === undefined || second === undefined || names.some(({ side }) => side !== names[0]?.side))
    return false;
  const gap = tokens
    .slice(first + 1, second + 1)
    .map((each) => each.gap)
    .join(' ');
  const next = tokens[second + 1];
  const hasOwn = next && (/^['’]s/.test(next.gap) || (next.kind === 'health' && !/[.!?]/.test(next.gap)));
  const isPair =
    /^ (?:\p{L}+|\S*[>→]) $/u.test(tokens[second]?.gap.replace(/^\)/, '') ?? '') &&
    (second === first + 1 || /[>→]/.test(gap));
  return (
    (isPair || (wordCount(gap) > 0 && !JOINS.test(gap) && !/[.!?|]/.test(gap))) &&
    (!hasOwn || /[>→]/.test(gap))
  );
}

function inOneTelling(
  matchup: DuelSkirmish,
  { move: { mover, entry }, lines }: Telling,
): Misplaced | undefined {
  const foe = foeOf(mover);
  const isFight = entry === 'attack' && matchup.game === 'skirmish';
  const changed = entry === 'potion' ? mover : foe;
  const all = lines.flatMap((line) => traceOf(matchup, line));
  const whose = `${nameOf(matchup, mover)}’s move`;
  for (const line of lines) {
    const tokens = traceOf(matchup, line);
    const isLoose = (token: Token): boolean => tokens[tokens.indexOf(token) - 1]?.side !== token.side;
    const beside = besideWrongName(matchup, line);
    if (beside) return beside;
    if (entry !== 'potion' && namesOneTwice(tokens))
      return found(line, `names one fighter twice in telling of ${whose}, and not the other`);
    // "Ada rolls 12 and Ada rolls 9".
    const rolls = tokens.flatMap((token, at) =>
      token.kind === 'amount' && tokens[at - 1]?.kind === 'name'
        ? `${tokens[at - 1]?.side} ${token.gap}`
        : [],
    );
    if (isFight && rolls.length === 2 && rolls[0] === rolls[1])
      return found(line, `gives both rolls of ${whose} to one fighter`);
    if (isFight) continue;
    if (hasToken(tokens, 'ability', foe) && !hasToken(all, 'ability', mover))
      return found(line, `tells of ${whose} with ${nameOf(matchup, foe)}’s ${matchup.fighters[foe].ability}`);
    if (ofKind('health', tokens).some(isLoose) && !hasToken(all, 'health', changed))
      return found(
        line,
        `tells of ${whose} with ${nameOf(matchup, foeOf(changed))}’s health, which that move does not change`,
      );
    if (entry === 'potion' && hasToken(tokens, 'name', foe) && !hasToken(all, 'name', mover))
      return found(
        line,
        `tells of ${nameOf(matchup, mover)}’s potion with only ${nameOf(matchup, foe)}’s name`,
      );
    const wording = wordingOf(line);
    const isTurnedRound =
      (ACTS_ON.exec(wording)?.[1] === String(foe) && ofKind('amount', tokens).length > 0) ||
      ACTS.exec(wording)?.[1] === String(foe) ||
      (entry !== 'potion' &&
        SUFFERS.exec(wording)?.[1] === String(mover) &&
        ofKind('amount', tokens).length > 0 &&
        !hasToken(all, 'name', foe));
    if (isTurnedRound) return found(line, `tells of ${whose} with the fighters’ parts changed round`);
  }
  return undefined;
}

/** In one wording, each name must be always the mover's, always the foe's, or always that of whoever was hurt or was not. */
function unlikeEachOther(battle: PlayedBattle, tellings: readonly Telling[]): Misplaced | undefined {
  const told = tellings.flatMap(({ move, lines }) => {
    const hurt = battle.changes.filter(({ causes, from, to }) => causes.includes(move) && to < from);
    const isClear = hurt.every(({ causes }) => causes.length === 1);
    const single = lines.filter(
      (line) =>
        ownWordsOf(line) &&
        [lines, linesOf(move.text)].every(
          (all) => all.filter((each) => shapeOf(each) === shapeOf(line)).length <= 1,
        ),
    );
    return isClear
      ? single.map((line) => ({ line, move, hurt: hurt[0]?.side, tokens: traceOf(battle.matchup, line) }))
      : [];
  });
  const groups = groupedBy(told, ({ line, move, hurt, tokens }) =>
    JSON.stringify([move.entry, hurt === undefined, shapeOf(line), tokens.map(({ kind }) => kind)]),
  );
  for (const group of groups.values())
    for (const [at, token] of group[0]?.tokens.entries() ?? []) {
      const [first] = group;
      const differing = (roleOf: (each: (typeof told)[number]) => unknown): string | undefined =>
        first && group.find((each) => roleOf(each) !== roleOf(first))?.line;
      const other = differing(({ tokens, move }) => tokens[at]?.side === move.mover);
      if (!first || token.kind === 'amount' || other === undefined) continue;
      // A Fight's two names, and a line that gives both healths, may keep the order of the file.
      const isFight = first.move.entry === 'attack' && battle.matchup.game === 'skirmish';
      const fixed = first.tokens.filter(
        (_, place) => differing(({ tokens }) => tokens[place]?.side) === undefined,
      );
      const isFixed =
        fixed.includes(token) && SIDES.every((side) => hasToken(fixed, isFight ? 'name' : 'health', side));
      if (isFixed || (isFight && differing(({ tokens, hurt }) => tokens[at]?.side === hurt) === undefined))
        continue;
      return {
        lines: [first.line, other],
        message: `${quote(first.line)} and ${quote(other)} tell of two moves in the same words, but the fighters do not have the same parts in them.`,
      };
    }
  return undefined;
}

/** The first fault in how these moves are told, and the move that shows it. */
export function misplacedIn(
  battle: PlayedBattle,
  tellings: readonly Telling[],
): (Misplaced & { moves: SeenMove[] }) | undefined {
  const misplaced =
    tellings.map((telling) => inOneTelling(battle.matchup, telling)).find(Boolean) ??
    unlikeEachOther(battle, tellings);
  const moves =
    misplaced?.lines.flatMap((line) => tellings.find(({ lines }) => lines.includes(line))?.move ?? []) ?? [];
  return misplaced && { ...misplaced, moves };
}
