/** Holding a conversation with a program whose manner is known: an entry at each menu, and an answer to all else. */

import { readable } from '../../../exercise/evidence';
import { Unclear } from '../../../exercise/examine';
import type { Exchange, Run, Runner, Trial } from '../../../exercise/exercise';
import type { Action } from '../scenario';
import { FROM_FILE, isLike, linesOf, shapeOf } from './setting';

export interface Menu {
  /** The shapes of its last lines. */
  readonly shapes: readonly string[];
  readonly prompt: string;
}

export interface Manner {
  readonly inputAs: string | undefined;
  /** What to type to reach the first menu, for each action, and after each. */
  readonly start: readonly string[];
  readonly keys: Readonly<Record<Action, string>>;
  readonly after: readonly string[];
  /** All that is printed up to the first menu's wait. */
  readonly opening: string;
  /** Each fighter's, since the two may be worded apart. */
  readonly menus: readonly Menu[];
}

export type Entry = Action | { readonly wrong: string };

/** What the program printed until it next waited for an action. */
export interface Screen {
  readonly text: string;
  readonly exchanges: readonly Exchange[];
}

export interface Talk {
  readonly trial: Trial;
  readonly run: Run;
  /** The opening, then one for each entry that was taken. */
  readonly screens: readonly Screen[];
  /** The last screen has no menu: the battle, or the program, has ended. */
  readonly isOver: boolean;
}

export interface Script {
  readonly input: string | null;
  readonly entries: readonly Entry[];
  /** The battle may end, so a question that has not been met before may be whether to play again. */
  readonly mayEnd?: boolean | undefined;
  readonly isLater?: boolean | undefined;
  /** Typed ahead, whether to allow for a pause after a wrong entry. */
  readonly padsWrong?: boolean | undefined;
}

// Words only order the guesses at what to answer. No verdict rests on them.
const YES_OR_NO = /\by\w{0,2}\W+(?:or )?no?\b|\bsure\b|\bconfirm/i;
const PAUSE =
  /\bany key\b|\bcontinue\b|\b(?:press|hit|push)\W+(?:the )?(?:enter|return|space)|\benter\W+(?:key )?(?:to|for|when)\b|^\W*(?:enter|more)\W*$/i;
const GUESSES = ['', 'y', '1'];
const LEAVING = ['n', '', 'n', 'q', '3', '2', '0', '4'];
const MOST_ASIDES = 12;

export const promptOf = (printed: string): string => linesOf(printed).at(-1) ?? '';
export const menuShapeOf = (line: string): string => shapeOf(line) || line.replace(/[\d\s]/g, '').slice(0, 3);

export function showsMenu({ menus }: Pick<Manner, 'menus'>, printed: string): boolean {
  return menus.some(({ shapes }) => {
    const last = linesOf(printed)
      .slice(-shapes.length - 2)
      .map(menuShapeOf);
    return (
      shapes.filter((shape) => last.some((each) => isLike(shape, each))).length >= Math.min(2, shapes.length)
    );
  });
}

const keyFor = ({ keys }: Manner, entry: Entry): string =>
  typeof entry === 'string' ? keys[entry] : entry.wrong;

/** Answers each wait as it comes, and sorts the exchanges into screens. */
class Typist {
  readonly screens: Exchange[][] = [[]];
  isOver = false;
  private taken = 0;
  private asides = 0;
  private leaving = 0;

  constructor(
    private readonly manner: Manner,
    private readonly script: Script,
  ) {}

  readonly answer = (raw: string): string | undefined => {
    const printed = readable(raw);
    if (this.isOver) return showsMenu(this.manner, printed) ? undefined : LEAVING[++this.leaving];
    const isAction = this.wantsAction(printed);
    const entry = this.script.entries[this.taken];
    const typed = isAction ? entry && keyFor(this.manner, entry) : this.aside(printed);
    this.screens.at(-1)?.push({ printed, typed });
    this.asides = isAction ? 0 : this.asides + 1;
    if (isAction && entry) this.taken = this.screens.push([]) - 1;
    return typed;
  };

  private wantsAction(printed: string): boolean {
    const { manner, script, taken, asides } = this;
    if (taken === 0)
      return asides >= manner.start.length && (script.input !== null || showsMenu(manner, printed));
    const prompt = promptOf(printed);
    const isAside =
      manner.menus.every((menu) => menuShapeOf(menu.prompt) !== menuShapeOf(prompt)) &&
      (PAUSE.test(prompt) || YES_OR_NO.test(prompt));
    if (isAside || showsMenu(manner, printed)) return !isAside;
    // An entry that is refused may be asked for again with no menu, or in silence.
    const last = script.entries[taken - 1];
    return (
      typeof last === 'object' ||
      (last === 'potion' && !script.mayEnd && printed.trim() !== '' && asides >= manner.after.length)
    );
  }

  private aside(printed: string): string | undefined {
    const { manner, script, taken, asides } = this;
    const known = (taken === 0 ? manner.start : manner.after)[asides];
    if (asides > MOST_ASIDES) return undefined;
    if (known && (taken === 0 || asides === 0 || !script.mayEnd)) return known;
    const prompt = promptOf(printed);
    const isQuestion = YES_OR_NO.test(prompt);
    if (!isQuestion && (PAUSE.test(prompt) || known === '' || (prompt === '' && asides < 3))) return '';
    if (!script.mayEnd) return isQuestion ? 'y' : GUESSES[asides % GUESSES.length];
    this.isOver = true;
    return LEAVING[0];
  }
}

/** Typed ahead, the output is cut wherever the menu's prompt stands in it. */
function cutAtMenus(manner: Manner, output: string, most: number): string[] {
  const patterns = manner.menus.map(({ prompt }) =>
    prompt
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replace(new RegExp(FROM_FILE, 'gi'), '\\p{L}+')
      .replace(/\d+/g, '-?\\d+')
      .replace(/\s+/g, '\\s+'),
  );
  // A short prompt, such as ">", is one only where it begins a line.
  const prompt = new RegExp(
    `(?:${patterns.map((each) => (each.length < 6 ? `(?<=^[^\\S\\n]*)${each}` : each)).join('|')})[^\\S\\n]*`,
    'gmu',
  );
  const cuts = Array.from(output.matchAll(prompt), ({ index, 0: found }) => index + found.length)
    .slice(Math.max(0, Array.from(manner.opening.matchAll(prompt)).length - 1))
    .slice(0, most);
  return [0, ...cuts].map((from, at) => output.slice(from, cuts[at]));
}

function hearTypedAhead(
  manner: Manner,
  { entries, mayEnd }: Script,
  run: Run,
): Pick<Talk, 'screens' | 'isOver'> {
  const pieces = cutAtMenus(manner, readable(run.output), entries.length + 1);
  // A title menu, after the battle, may have the same prompt.
  const titleAt = mayEnd ? pieces.slice(0, -1).findIndex((piece) => !showsMenu(manner, piece)) : -1;
  const isOver = titleAt >= 0 || pieces.length <= entries.length + 1;
  if (isOver && run.end === 'timed-out') throw new Unclear(TOO_SLOW);
  const texts = pieces.slice(0, titleAt >= 0 ? titleAt + 1 : entries.length + 1);
  const screens = texts.map((text, at) => {
    const entry = at < texts.length - 1 ? entries[at] : undefined;
    return { text, exchanges: [{ printed: text, typed: entry && keyFor(manner, entry) }] };
  });
  return { screens, isOver };
}

export const TOO_SLOW =
  'The program ran out of time. Run natively, its pauses take as long as they say: test its source in the sandbox.';

export async function converse(run: Runner, manner: Manner, script: Script): Promise<Talk> {
  const { input, entries, isLater, padsWrong } = script;
  const typist = new Typist(manner, script);
  const lines = entries.flatMap((entry) => [
    keyFor(manner, entry),
    ...(typeof entry === 'string' ? manner.after : padsWrong ? [''] : []),
  ]);
  const trial: Trial = {
    input,
    inputAs: manner.inputAs,
    isLater,
    keys: [...manner.start, ...lines, ...LEAVING.slice(0, 3)],
    answer: typist.answer,
    isEnough: (output) =>
      cutAtMenus(manner, readable(output), entries.length + 1).length > entries.length + 1,
  };
  const ran = await run(trial);
  if (!ran.watched)
    return {
      trial: { input, keys: [...manner.start, ...lines] },
      run: ran,
      ...hearTypedAhead(manner, script, ran),
    };

  const isOver = typist.isOver || ran.end !== 'waiting';
  if (isOver && !typist.isOver) typist.screens.at(-1)?.push({ printed: readable(ran.watched.rest) });
  const screens = typist.screens.map((exchanges) => ({
    text: exchanges.map(({ printed }) => printed).join('\n'),
    exchanges,
  }));
  const keys = typist.screens.flat().flatMap(({ typed }) => typed ?? []);
  return { trial: { input, keys }, run: ran, screens, isOver };
}
