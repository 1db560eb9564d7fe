/** One run of a student's program, in a new folder. The sandbox and the native runner each do this in their own way. */

export interface RunSetup {
  /** The text of the game's input file, or null to leave it out. */
  readonly input: string | null;
  /** The name to give the input file, if the program opens another name than the game's. */
  readonly inputAs?: string | undefined;
  /** Waits for the clock to tick first, since many programs seed their dice with the second. */
  readonly isLater?: boolean | undefined;
}

export interface ProgramRun {
  readonly stdout: string;
  /** Standard output and standard error. Outside the sandbox, all of standard error comes last. */
  readonly output: string;
  /** The game's results file, if the program wrote one. */
  readonly results: string | null;
  readonly otherFiles: readonly string[];
  readonly end: 'exited' | 'crashed' | 'timed-out' | 'too-slow' | 'flooded' | 'waiting';
  /** How the run ended, if that is known, as words that finish "The program …". */
  readonly how?: string | undefined;
}

/** What the program printed, and what was then typed. */
export interface Exchange {
  readonly printed: string;
  readonly typed?: string | undefined;
}

/** Given what was printed since the last wait, the line to type, or nothing to end the run. */
export type Answer = (printed: string) => string | undefined;

export interface WatchedRun extends ProgramRun {
  /** What was printed after the last answer. */
  readonly rest: string;
  /** The files that the program tried to read. */
  readonly opened: readonly string[];
  /** The names of the files that the program wrote. */
  readonly made: readonly string[];
  /** The seed of the run's clock, and so of its dice. */
  readonly seed: number;
  readonly seedings: number;
  /** By the number of entries so far: what had been printed since the last, when a switch first ran. */
  readonly beforeSwitch: readonly (string | undefined)[];
}

/** The seed and the typed lines that make a run in the sandbox go just as it did before. */
export interface Replay extends RunSetup {
  readonly seed: number;
  readonly lines: readonly string[];
}

/** A person at the keyboard: the files that the program is given, by name, and all that they have typed. */
export interface Session extends Pick<Replay, 'seed' | 'lines'> {
  readonly files: Readonly<Record<string, string>>;
}

export interface SessionSoFar {
  /** What was printed before each line was taken, and after the last. */
  readonly printed: readonly string[];
  /** What the program is waiting for, or null once it has ended. */
  readonly wants: 'line' | 'key' | null;
  /** How the run ended, unless the program simply exited. */
  readonly trouble: string | null;
  readonly written: Readonly<Record<string, string>>;
}

/** A runner that knows when the program waits. */
export type WatchedRunner = (setup: RunSetup, answer: Answer) => WatchedRun;

/**
 * A runner that cannot see the program wait, and so types every line ahead. `isEnough` cuts a run short, since many
 * programs loop once their input ends.
 */
export type TypedAheadRunner = (
  setup: RunSetup,
  lines: readonly string[],
  isEnough?: (output: string) => boolean,
) => Promise<ProgramRun>;
