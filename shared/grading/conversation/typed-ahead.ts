/** A conversation with a native program. It may hold its output back, so all is typed first and the output cut up afterwards. */

import { FROM_FILE } from './probe-files';
import { keyFor, keysShownIn, LEAVING, showsMenu, TOO_SLOW, type InputProtocol } from './protocol';
import {
  namesBesides,
  patience,
  Unclear,
  type Conversation,
  type SeenRun,
  type Probe,
  type ProbeReply,
  type Script,
  type Transcript,
} from './conversation';
import { readable } from './terminal-text';
import type { ProgramRun, TypedAheadRunner } from './run';

/** How much output to allow for each line typed. It is more than a screen with a bar of health needs. */
const ENOUGH_PER_LINE = 2 ** 16;

/** The output, cut wherever the menu's prompt stands in it. */
function cutAtMenus(protocol: InputProtocol, output: string, most: number): string[] {
  const patterns = protocol.menus.map(({ prompt }) =>
    prompt
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replace(new RegExp(FROM_FILE, 'gi'), '\\p{L}+')
      .replace(/\d+/g, '-?\\d+')
      .replace(/\s+/g, '\\s+'),
  );
  // A short prompt, such as ">", counts only where it begins a line.
  const prompt = new RegExp(
    `(?:${patterns.map((each) => (each.length < 6 ? `(?<=^[^\\S\\n]*)${each}` : each)).join('|')})[^\\S\\n]*`,
    'gmu',
  );
  const cuts = Array.from(output.matchAll(prompt), ({ index, 0: found }) => index + found.length)
    .slice(Math.max(0, Array.from(protocol.opening.matchAll(prompt)).length - 1))
    .slice(0, most);
  return [0, ...cuts].map((from, at) => output.slice(from, cuts[at]));
}

function screensIn(
  protocol: InputProtocol,
  { entries, mayEnd }: Script,
  run: ProgramRun,
): Pick<Transcript, 'screens' | 'isOver'> {
  const pieces = cutAtMenus(protocol, readable(run.output), entries.length + 1);
  // A title menu, after the battle, may have the same prompt.
  const titleAt = mayEnd ? pieces.slice(0, -1).findIndex((piece) => !showsMenu(protocol, piece)) : -1;
  const isOver = titleAt >= 0 || pieces.length <= entries.length + 1;
  if (isOver && run.end === 'timed-out') throw new Unclear(TOO_SLOW);
  const texts = pieces.slice(0, titleAt >= 0 ? titleAt + 1 : entries.length + 1);
  const screens = texts.map((text, at) => {
    const entry = at < texts.length - 1 ? entries[at] : undefined;
    return { text, exchanges: [{ printed: text, typed: entry && keyFor(protocol, entry) }] };
  });
  return { screens, isOver };
}

/** A crash or a flood may only be the program meeting the end of its input. */
const seenIn = (run: ProgramRun): SeenRun => ({
  ...run,
  hasBrokenDown: false,
  isInOrder: run.output === run.stdout,
  opened: undefined,
});

/** `fileNames` are those that the program's source or executable holds. */
export function typedAhead(runner: TypedAheadRunner, fileNames: readonly string[]): Conversation {
  const attempt = patience();

  // Finding the menu asks the same thing many times over, and each run starts a process.
  const replies = new Map<string, Promise<ProbeReply>>();

  function type(probe: Probe): Promise<ProbeReply> {
    const most = ENOUGH_PER_LINE * (probe.keys.length + 1);
    const key = JSON.stringify([probe.input, probe.inputAs, probe.keys]);
    const reply =
      replies.get(key) ??
      attempt(() => runner(probe, probe.keys, ({ length }) => length > most)).then((run) => ({
        text: readable(run.output),
        run: seenIn(run),
      }));
    replies.set(key, reply);
    return reply;
  }

  /** The wait is where the output first depends on what is typed next. */
  async function untilWait(probe: Probe): Promise<string> {
    const { text } = await type(probe);
    const masked = (each: string): string => each.replace(/\d/g, '0');
    const shown = keysShownIn(text.slice(0, 3000)).slice(0, 4);
    const isNumbered = ['1', '2', '3'].every((key) => shown.includes(key));
    const nexts = ['2', 'z', '', ...(isNumbered ? ['1'] : shown)];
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

  async function play(protocol: InputProtocol, script: Script): Promise<Transcript> {
    const { input, entries, padsWrong } = script;
    const lines = entries.flatMap((entry) => [
      keyFor(protocol, entry),
      ...(typeof entry === 'string' ? protocol.after : padsWrong ? [''] : []),
    ]);
    const keys = [...protocol.start, ...lines];
    const isEnough = (output: string): boolean =>
      cutAtMenus(protocol, readable(output), entries.length + 1).length > entries.length + 1;
    const run = await attempt(() =>
      runner({ ...script, inputAs: protocol.inputAs }, [...keys, ...LEAVING.slice(0, 3)], isEnough),
    );
    return { setup: { input, keys }, run: seenIn(run), isInStep: false, ...screensIn(protocol, script, run) };
  }

  return {
    seesWaits: false,
    type,
    untilWait,
    play,
    otherNames: (_run, own) => namesBesides(fileNames, own),
  };
}
