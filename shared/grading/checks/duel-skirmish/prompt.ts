/** Checks that each prompt says whose turn it is, and gives a true health. */

import { foeOf, forBoth, SIDES, type Side } from '../../../basics/sides';
import { quote } from '../../../text/values';
import { isRecurring, type PlayedBattle } from '../../conversation/played-battle';
import { commonTo, linesOf, shapeOf, shapesIn, sidesIn, wordingOf } from '../../conversation/probe-files';
import { hasToken, ofKind, ownWordsOf, traceOf } from '../../conversation/trace';
import type { Finding } from '../exercise';
import { failAt } from './fail-at';
import { besideWrongName, falseHealth } from './misplaced';

/** A line as it is at each of one fighter's turns: without its numbers, its ability, or the length of a bar. */
function signaturesOf({ matchup: { fighters } }: PlayedBattle, line: string): string[] {
  const plain = line
    .replace(new RegExp(`${fighters[0].ability}|${fighters[1].ability}|[\\d.,]{2,}%?`, 'gi'), '')
    .replace(/(\P{L})\1+/gu, '$1')
    .replace(/\s+/g, '');
  // A single digit may be a round's number, or what tells "Player 1" from "Player 2".
  return [plain, plain.replace(/\d/g, '')];
}

/**
 * The screens of one fighter's first few turns. Later ones are left out, since a menu may change once a potion has been
 * drunk.
 */
const turnsOf = ({ screens, movers, isOver }: PlayedBattle, side: Side): number[] =>
  [...screens.keys()].filter(
    (at) => movers[at] === side && at <= 4 && !(isOver && at === screens.length - 1),
  );

const linesAt = ({ screens, layout }: PlayedBattle, at: number): string[] =>
  linesOf(screens[at]?.text ?? '').filter((line) => isRecurring(layout, line) || !/\p{L}/u.test(line));

/** The lines that come with every menu and are about one fighter. A scoreboard has a line for each, or names both. */
export function promptLinesAt(battle: PlayedBattle, at: number): string[] {
  const lines = linesAt(battle, at);
  const isAlone = (line: string): boolean =>
    lines.filter((each) => shapeOf(each) === shapeOf(line)).length === 1;
  return lines.filter((line) => isAlone(line) && ofKind('name', traceOf(battle.matchup, line)).length < 2);
}

function unsaidTurn(battle: PlayedBattle): Finding | undefined {
  const signatures = forBoth((side) =>
    turnsOf(battle, side).map((at) => linesAt(battle, at).flatMap((line) => signaturesOf(battle, line))),
  );
  for (const side of SIDES) {
    const at = turnsOf(battle, side).find((each) => each > 0);
    if (at === undefined || signatures[foeOf(side)].length === 0) continue;
    const theirs = signatures[foeOf(side)].flat();
    const own = commonTo(signatures[side]).filter((each) => !theirs.includes(each));
    const marking = linesAt(battle, at).filter((line) =>
      signaturesOf(battle, line).some((each) => own.includes(each)),
    );
    const foesMarking = commonTo(signatures[foeOf(side)]).filter(
      (each) => !signatures[side].flat().includes(each),
    );
    const named = marking.flatMap((line) => sidesIn(wordingOf(line).replace(/@ability\d/g, '')));
    // "Your turn" and "Enemy's turn" tell the fighters apart by their words, whoever else they name.
    const isWordedApart = marking.some(
      (line) =>
        !turnsOf(battle, foeOf(side)).some((other) =>
          linesAt(battle, other).some((each) => shapeOf(each) === shapeOf(line)),
        ),
    );
    const isSame = marking.length + foesMarking.length === 0;
    const prompt = promptLinesAt(battle, at);
    const foesPrompt = promptLinesAt(battle, at - 1).filter((line) => shapeOf(line).includes('@name'));
    const isBlank =
      !prompt.some((line) => shapeOf(line).includes('@name')) &&
      prompt.some((line) => ownWordsOf(line) && foesPrompt.map(ownWordsOf).includes(ownWordsOf(line)));
    if (!isSame && !isBlank && (isWordedApart || named.length === 0 || named.includes(side))) continue;
    const naming = prompt.filter((line) => shapeOf(line).includes('@name'));
    if (isSame && side === 0 && hasToken(traceOf(battle.matchup, naming.join('\n')), 'name', 0)) continue;
    const { name } = battle.matchup.fighters[side];
    const [line] = naming;
    return failAt(battle, at, at, {
      message:
        line === undefined
          ? `Nothing in ${name}’s prompt says whose turn it is.`
          : `On ${name}’s turn, the prompt says ${quote(line)}.`,
      expected: `A prompt that says it is ${name}’s turn`,
      seen: line ?? prompt[0] ?? 'No prompt',
      about: 'words',
      lines: naming.length > 0 ? naming : prompt,
    });
  }
  return undefined;
}

/** `isHealthKnown` is whether the blows in this battle keep to their rule, so that a health that differs is the prompt's fault. */
export function faultInPrompts(battle: PlayedBattle, isHealthKnown: boolean): Finding | undefined {
  for (const at of battle.screens.keys()) {
    if (battle.isOver && at === battle.screens.length - 1) break;
    const lines = promptLinesAt(battle, at);
    // A prompt may give a name on one line, and a lone health on the next.
    const isLone =
      new Set(
        ofKind('health', traceOf(battle.matchup, linesAt(battle, at).join(' '))).map(({ side }) => side),
      ).size === 1;
    for (const [place, line] of lines.entries()) {
      const fault =
        besideWrongName(battle.matchup, line) ??
        (isLone ? besideWrongName(battle.matchup, `${lines[place - 1] ?? ''} ${line}`) : undefined) ??
        (isHealthKnown && at > 0
          ? falseHealth(battle, at, line, shapesIn(battle.opening).includes(shapeOf(line)))
          : undefined);
      if (fault)
        return failAt(battle, at, at, {
          ...fault,
          message: `The prompt ${fault.message}`,
          expected: 'The true health of the fighter who is named',
          seen: line,
          about: 'words',
        });
    }
  }
  return unsaidTurn(battle);
}
