/**
 * The interface through which the checks talk to a program. It has two adapters: one watches each wait in the sandbox,
 * and one types all entries ahead.
 */

import type { MenuEntry, InputProtocol } from './protocol';
import type { Exchange, ProgramRun, RunSetup, WatchedRun } from './run';

/** Thrown when a check cannot be judged from what the program does. The message tells the user why. */
export class Unclear extends Error {
  /** `needs` are the checks whose failure would be the reason. */
  constructor(
    message: string,
    readonly needs: readonly string[] = [],
  ) {
    super(message);
  }
}

export interface SeenRun extends ProgramRun, Partial<Pick<WatchedRun, 'seed' | 'beforeSwitch'>> {
  /** The run went wrong in itself, and did not merely come to the end of what was typed. */
  readonly hasBrokenDown: boolean;
  /** Text on standard error appears among the output just where it was printed. */
  readonly isInOrder: boolean;
  /** The files that the program tried to read, where that can be seen. */
  readonly opened: readonly string[] | undefined;
}

/** Lines to type, whatever the program asks. */
export interface Probe extends RunSetup {
  readonly keys: readonly string[];
}

export interface ProbeReply {
  /** All that was printed, without its colours. */
  readonly text: string;
  readonly run: SeenRun;
}

export interface Script extends RunSetup {
  readonly entries: readonly MenuEntry[];
  /** The battle may end, so a question that has not been met before may be whether to play again. */
  readonly mayEnd?: boolean | undefined;
  /** For entries that are typed ahead: whether to allow for a pause after a wrong one. */
  readonly padsWrong?: boolean | undefined;
}

/** What the program printed until it next waited for an action. */
export interface PrintedScreen {
  readonly text: string;
  readonly exchanges: readonly Exchange[];
}

export interface Transcript {
  /** The input that repeats the run. */
  readonly setup: Probe;
  readonly run: SeenRun;
  /** The opening, then one for each entry that was taken. */
  readonly screens: readonly PrintedScreen[];
  /** The last screen has no menu: the battle, or the program, has ended. */
  readonly isOver: boolean;
  /** Each screen is known to be the reply to its entry, even where the program did something unforeseen. */
  readonly isInStep: boolean;
}

export interface Conversation {
  readonly type: (probe: Probe) => Promise<ProbeReply>;
  /** All that is printed until the program waits after these lines. Gives nothing if it is seen not to wait. */
  readonly untilWait: (probe: Probe) => Promise<string | undefined>;
  /** Makes an entry at each menu, and answers all else that the program asks. */
  readonly play: (protocol: InputProtocol, script: Script) => Promise<Transcript>;
  /** The names, other than its `own`, that the program may be looking for a file under. The likeliest come first. */
  readonly otherNames: (run: SeenRun, own: readonly string[]) => string[];
  /** Whether each wait is seen as it comes. Only the code that learns a program asks this. */
  readonly seesWaits: boolean;
}

export interface ProgramUnderTest {
  readonly conversation: Conversation;
  /** The keys of the menu, if the user gave them. */
  readonly keys: readonly string[] | undefined;
  /** The program's source files, by path. */
  readonly source?: Readonly<Record<string, string>> | undefined;
}

/** The names of the file that a program reads, and the one that it writes. */
export interface Files {
  readonly input: string;
  readonly results: string;
}

export const namesBesides = (names: readonly string[], own: readonly string[]): string[] =>
  [...new Set(names)].filter((name) => !own.includes(name.replace(/^\.\//, ''))).slice(0, 4);

/** A program that has run out of time this often is not waited for again. */
const MOST_TIME_OUTS = 8;

/** Gives a function that does a run, unless the program has used up the tester's patience. */
export function patience(): <R extends ProgramRun>(run: () => R | Promise<R>) => Promise<R> {
  let timeOuts = 0;
  return async (run) => {
    if (timeOuts >= MOST_TIME_OUTS)
      throw new Unclear(`The program ran out of time ${MOST_TIME_OUTS} times, so testing stopped.`);
    const ran = await run();
    if (ran.end === 'timed-out' || ran.end === 'too-slow') timeOuts++;
    if (ran.end === 'too-slow')
      throw new Unclear('The program was still answering, but too slowly, when its time ran out.');
    return ran;
  };
}
