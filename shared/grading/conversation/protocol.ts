/** How to talk to one program: the way to its menu, its keys, and what else it wants typed. */

import type { Action } from '../../games/duel-skirmish/rules/scenario';
import { isLike, linesOf, shapeOf } from './probe-files';

export interface SeenMenu {
  /** The wordings of the menu's last lines, without their names and numbers. */
  readonly shapes: readonly string[];
  readonly prompt: string;
}

export interface InputProtocol {
  readonly inputAs: string | undefined;
  /** The lines to type to reach the first menu, for each action, and after each action. */
  readonly start: readonly string[];
  readonly keys: Readonly<Record<Action, string>>;
  readonly after: readonly string[];
  /** All that is printed up to the first menu's wait. */
  readonly opening: string;
  /** Each fighter's menu, since the two may be worded differently. */
  readonly menus: readonly SeenMenu[];
}

export type MenuEntry = Action | { readonly wrong: string };

/** What is typed, in turn, to get out of a program whose battle is over. */
export const LEAVING = ['n', '', 'n', 'q', '3', '2', '0', '4', 'no', 'N', 'quit', 'exit', 'x', '5'];

export const TOO_SLOW =
  'The program ran out of time. Run natively, its pauses take as long as they say: test its source in the sandbox.';

/** How much of the end of a screen is taken for its menu. */
export const MENU_LINES = 5;

export const promptOf = (printed: string): string => linesOf(printed).at(-1) ?? '';
export const menuShapeOf = (line: string): string => shapeOf(line) || line.replace(/[\d\s]/g, '').slice(0, 3);

export function showsMenu({ menus }: Pick<InputProtocol, 'menus'>, printed: string): boolean {
  return menus.some(({ shapes }) => {
    const last = linesOf(printed)
      .slice(-shapes.length - 2)
      .map(menuShapeOf);
    return (
      shapes.filter((shape) => last.some((each) => isLike(shape, each))).length >= Math.min(2, shapes.length)
    );
  });
}

export const keyFor = ({ keys }: InputProtocol, entry: MenuEntry): string =>
  typeof entry === 'string' ? keys[entry] : entry.wrong;

/** The keys that the end of a text offers: those that it marks as keys, or else any word and its first letter. */
export function keysShownIn(text: string, isBroad = false): string[] {
  const tail = linesOf(text).slice(-12).join('\n');
  const key = isBroad
    ? /\b(?=\p{L}{3,12}\b)\p{L}+/gu
    : /(?<![\p{L}\d'’])(?:[a-z]|\d)(?![\p{L}\d])|(?<=['"])(?:[a-z]|\d)(?=['"])/giu;
  const found = Array.from(tail.matchAll(key), ([each]) => each).reverse();
  return [
    ...new Set(
      isBroad
        ? found.slice(0, 16).flatMap((word) => [word.toLowerCase(), word.charAt(0).toLowerCase(), word])
        : found,
    ),
  ].reverse();
}
