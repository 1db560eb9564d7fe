/**
 * Examines a program in which no move could be made. It may be unfinished, which is a fault, or only unusual, which is
 * not.
 */

import type { Action } from '../../games/duel-skirmish/rules/scenario';
import type { ProbeReply } from './conversation';
import type { ProtocolFinder } from './find-protocol';
import { linesOf, shapesIn } from './probe-files';
import { keysShownIn, MENU_LINES, menuShapeOf, promptOf, showsMenu, type InputProtocol } from './protocol';

export const WITHOUT_FILE =
  'This needs the program to read its file. In the sandbox it can be given one at any path.';

/** The whole run of a program that ends without ever asking for more than Enter. */
export async function wholeRunOf(finder: ProtocolFinder): Promise<ProbeReply | undefined> {
  const [paused, ...others] = await Promise.all(['', '1', '2'].map((key) => finder.type([key, key, key])));
  const isAlike = others.every(({ text }) => shapesIn(text).join() === shapesIn(paused?.text ?? '').join());
  return paused && isAlike && paused.run.end !== 'waiting' ? paused : undefined;
}

function keysOffered(menu: string): Record<Action, string> | undefined {
  const shown = keysShownIn(menu);
  const letters = shown.filter((key) => !/\d/.test(key));
  const [attack, ability, potion] =
    shown.includes('1') && shown.includes('2') ? ['1', '2', '3'] : letters.length === 3 ? letters : [];
  return attack && ability && potion ? { attack, ability, potion } : undefined;
}

/**
 * Finds the menu of an unfinished program: one that looks like a menu, and after each of whose keys the program ends or
 * asks again.
 */
export async function idleMenuOf(
  finder: ProtocolFinder,
  given: Record<Action, string> | undefined,
): Promise<InputProtocol | undefined> {
  for (const { start, opening } of finder.waits) {
    const lines = linesOf(opening).slice(-MENU_LINES);
    const keys = given ?? keysOffered(lines.join('\n'));
    const menus = [
      { shapes: [...new Set(lines.map(menuShapeOf))].filter(Boolean), prompt: promptOf(opening) },
    ];
    if (!keys) continue;
    const replies = await Promise.all(Object.values(keys).map((key) => finder.type([...start, key])));
    const isIdle = ({ text, run }: ProbeReply): boolean =>
      finder.subject.conversation.seesWaits &&
      (run.end !== 'waiting' || showsMenu({ menus }, text.slice(opening.length)));
    if (replies.every(isIdle)) return { inputAs: finder.inputAs, start, keys, after: [], opening, menus };
  }
  return undefined;
}
