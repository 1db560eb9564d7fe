/** One run of a student's program, in a new folder. The sandbox and the native runner each do this in their own way. */

export interface RunSetup {
  /** The text of the game's input file, or null to leave it out. */
  readonly input: string | null;
  /** The name to give that file, if the program opens another than the game's. */
  readonly inputAs?: string | undefined;
  /** Waits for the clock to tick first, since many programs seed their dice with the second. */
  readonly isLater?: boolean | undefined;
}

export interface ProgramRun {
  readonly stdout: string;
  /** Standard output and standard error. Natively, all of the second follows the first. */
  readonly output: string;
  /** The game's results file, if the program wrote one. */
  readonly results: string | null;
  readonly otherFiles: readonly string[];
  readonly end: 'exited' | 'crashed' | 'timed-out' | 'too-slow' | 'flooded' | 'waiting';
  /** What is known of how it ended, to finish "The program …". */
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
}

/** A runner that knows when the program waits. */
export type WatchedRunner = (setup: RunSetup, answer: Answer) => WatchedRun;

/** One that does not, and types every line ahead. `isEnough` cuts a run short, since many programs loop once their input ends. */
export type TypedAheadRunner = (
  setup: RunSetup,
  lines: readonly string[],
  isEnough?: (output: string) => boolean,
) => Promise<ProgramRun>;
