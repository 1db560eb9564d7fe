/** A conversation with a native program. It may hold its output back, so all is typed first and the output cut up afterwards. */

import { FROM_FILE } from '../games/bout/exercise/setting';
import { keyFor, keysShownIn, LEAVING, showsMenu, TOO_SLOW, type Manner } from '../games/bout/exercise/talk';
import { patience, Unclear, type Conversation, type Heard, type Probe, type Reply, type Script, type Talk } from './conversation';
import { readable } from './evidence';
import type { Run, TypedAheadRunner } from './run';

/** More than a screen with a bar of health has, for each line typed. */
const ENOUGH_PER_LINE = 2 ** 16;

/** The output, cut wherever the menu's prompt stands in it. */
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

function screensIn(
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

/** A crash or a flood may only be the program meeting the end of its input. */
const heardIn = (run: Run): Heard => ({ ...run, hasBrokenDown: false, isInOrder: run.output === run.stdout, opened: undefined });

/** `fileNames` are those that the program's source or executable holds. */
export function typedAhead(runner: TypedAheadRunner, fileNames: readonly string[]): Conversation {
  const attempt = patience();

  async function type(probe: Probe): Promise<Reply> {
    const most = ENOUGH_PER_LINE * (probe.keys.length + 1);
    const run = await attempt(() => runner(probe, probe.keys, ({ length }) => length > most));
    return { text: readable(run.output), run: heardIn(run) };
  }

  /** The wait is where the output first depends on what is typed next. */
  async function untilWait(probe: Probe): Promise<string> {
    const { text } = await type(probe);
    const masked = (each: string): string => each.replace(/\d/g, '0');
    const nexts = ['2', 'z', '', ...keysShownIn(text.slice(0, 3000)).slice(0, 4)];
    const own = masked(text);
    let length = text.length;
    for (const key of new Set(nexts)) {
      const other = masked((await type({ ...probe, keys: [...probe.keys, key] })).text);
      let same = 0;
      while (same < length && own[same] === other[same]) same++;
      length = same;
    }
    return text.slice(0, length);
  }

  async function play(manner: Manner, script: Script): Promise<Talk> {
    const { input, entries, padsWrong } = script;
    const lines = entries.flatMap((entry) => [keyFor(manner, entry), ...(typeof entry === 'string' ? manner.after : padsWrong ? [''] : [])]);
    const keys = [...manner.start, ...lines];
    const isEnough = (output: string): boolean => cutAtMenus(manner, readable(output), entries.length + 1).length > entries.length + 1;
    const run = await attempt(() => runner({ ...script, inputAs: manner.inputAs }, [...keys, ...LEAVING.slice(0, 3)], isEnough));
    return { trial: { input, keys }, run: heardIn(run), ...screensIn(manner, script, run) };
  }

  return {
    type,
    untilWait,
    play,
    namesWanted: () => fileNames,
    async ruleOutTypingAhead(reason, isSuspect = () => true) {
      if (await isSuspect()) throw new Unclear(reason);
    },
  };
}
