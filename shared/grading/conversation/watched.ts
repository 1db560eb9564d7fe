/** A conversation in the sandbox, where each wait is seen and answered as it comes. */

import { keyFor, LEAVING, menuShapeOf, promptOf, showsMenu, type InputProtocol } from './protocol';
import {
  namesBesides,
  patience,
  type Conversation,
  type SeenRun,
  type Probe,
  type ProbeReply,
  type Script,
  type Transcript,
} from './conversation';
import { readable } from './terminal-text';
import type { Exchange, WatchedRun, WatchedRunner } from './run';

// Words only order the guesses at what to answer. No verdict rests on them.
const YES_OR_NO = /\by\w{0,2}\W+(?:or )?no?\b|\bsure\b|\bconfirm/i;
const PAUSE =
  /\bany key\b|\bcontinue\b|\b(?:press|hit|push)\W+(?:the )?(?:enter|return|space)|\benter\W+(?:key )?(?:to|for|when)\b|^\W*(?:enter|more)\W*$/i;
const GUESSES = ['', 'y', '1'];
const MOST_ASIDES = 12;

/** Answers each wait as it comes, and sorts the exchanges into screens. */
class Typist {
  readonly screens: Exchange[][] = [[]];
  isOver = false;
  private taken = 0;
  private asides = 0;
  private leaving = 0;

  constructor(
    private readonly protocol: InputProtocol,
    private readonly script: Script,
  ) {}

  readonly answer = (raw: string): string | undefined => {
    const printed = readable(raw);
    if (this.isOver) return showsMenu(this.protocol, printed) ? undefined : LEAVING[++this.leaving];
    const isAction = this.wantsAction(printed);
    const entry = this.script.entries[this.taken];
    const typed = isAction ? entry && keyFor(this.protocol, entry) : this.aside(printed);
    this.screens.at(-1)?.push({ printed, typed });
    this.asides = isAction ? 0 : this.asides + 1;
    if (isAction && entry) this.taken = this.screens.push([]) - 1;
    return typed;
  };

  private wantsAction(printed: string): boolean {
    const { protocol, script, taken, asides } = this;
    if (taken === 0)
      return asides >= protocol.start.length && (script.input !== null || showsMenu(protocol, printed));
    const prompt = promptOf(printed);
    const isAside =
      protocol.menus.every((menu) => menuShapeOf(menu.prompt) !== menuShapeOf(prompt)) &&
      (PAUSE.test(prompt) || YES_OR_NO.test(prompt));
    if (isAside || showsMenu(protocol, printed)) return !isAside;
    // An entry that is refused may be asked for again with no menu, or in silence.
    const last = script.entries[taken - 1];
    return (
      typeof last === 'object' ||
      (last === 'potion' && !script.mayEnd && printed.trim() !== '' && asides >= protocol.after.length)
    );
  }

  private aside(printed: string): string | undefined {
    const { protocol, script, taken, asides } = this;
    const known = (taken === 0 ? protocol.start : protocol.after)[asides];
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

const seenIn = (run: WatchedRun): SeenRun => ({
  ...run,
  hasBrokenDown: run.end !== 'exited' && run.end !== 'waiting',
  isInOrder: true,
});

/** `fileNames` are those that the source holds, which give a path as it was written. */
export function watched(runner: WatchedRunner, fileNames: readonly string[]): Conversation {
  const attempt = patience();

  async function type(probe: Probe): Promise<ProbeReply> {
    const printed: string[] = [];
    const run = await attempt(() => runner(probe, (text) => probe.keys[printed.push(text) - 1]));
    return { text: readable([...printed, run.rest].join('\n')), run: seenIn(run) };
  }

  async function play(protocol: InputProtocol, script: Script): Promise<Transcript> {
    const typist = new Typist(protocol, script);
    const run = await attempt(() => runner({ ...script, inputAs: protocol.inputAs }, typist.answer));
    const isOver = typist.isOver || run.end !== 'waiting';
    if (isOver && !typist.isOver) typist.screens.at(-1)?.push({ printed: readable(run.rest) });
    const screens = typist.screens.map((exchanges) => ({
      text: exchanges.map(({ printed }) => printed).join('\n'),
      exchanges,
    }));
    const keys = typist.screens.flat().flatMap(({ typed }) => typed ?? []);
    return {
      setup: { input: script.input, inputAs: protocol.inputAs, keys },
      run: seenIn(run),
      screens,
      isOver,
      isInStep: true,
    };
  }

  return {
    seesWaits: true,
    type,
    play,
    async untilWait(probe) {
      const { text, run } = await type(probe);
      return run.end === 'waiting' ? text : undefined;
    },
    otherNames: ({ opened = [] }, own) =>
      namesBesides(
        opened.map((path) => fileNames.find((name) => name.endsWith(path)) ?? path),
        own,
      ),
  };
}
