/** Testing a student's program. A game says what to run and judges what comes back; it starts nothing itself. */

/** One run of the program, in a new folder. */
export interface Trial {
  /** The text of the game's input file, or null to leave it out. */
  readonly input: string | null;
  /** The name to give that file, if the program opens another than the game's. */
  readonly inputAs?: string;
  /** The lines to type ahead, for a runner that cannot tell when the program waits. */
  readonly keys: readonly string[];
  /** Whether such a runner has heard all that is wanted, since many programs loop once their input ends. */
  readonly isEnough?: (output: string) => boolean;
  /** For one that can: given what was printed since the last wait, the line to type, or nothing to end the run. */
  readonly answer?: (printed: string) => string | undefined;
  /** Waits for the clock to tick first, since many programs seed their dice with the second. */
  readonly isLater?: boolean;
}

export interface Run {
  readonly stdout: string;
  /** Standard output and standard error. Natively, all of the second follows the first. */
  readonly output: string;
  /** The game's results file, if the program wrote one. */
  readonly results: string | null;
  readonly otherFiles: readonly string[];
  readonly end: 'exited' | 'crashed' | 'timed-out' | 'too-slow' | 'flooded' | 'waiting';
  /** What is known of how it ended, to finish "The program …". */
  readonly how?: string;
  /** From a runner that asked for answers: what was printed after the last, and the files that it tried to read. */
  readonly watched?: { readonly rest: string; readonly opened: readonly string[] };
}

export type Runner = (trial: Trial) => Promise<Run>;

/** What the program printed, and what was then typed. */
export interface Exchange {
  readonly printed: string;
  readonly typed?: string | undefined;
}

export interface Evidence {
  readonly expected: string;
  readonly seen: string;
  readonly input: string | null;
  readonly keys: string;
  /** The few exchanges that show it, and the same as a terminal would have them. */
  readonly exchanges: readonly Exchange[];
  readonly output: string;
  /** The mistake that usually gives this symptom. */
  readonly cause?: string | undefined;
}

export interface Finding {
  readonly status: 'pass' | 'fail' | 'not-checked';
  readonly message: string;
  readonly evidence?: Evidence;
}

export interface Check {
  readonly id: string;
  readonly title: string;
  readonly rule: string;
}

export type CheckResult = Check & Finding;

export interface Subject {
  readonly run: Runner;
  /** The keys of the menu, if the user gave them. */
  readonly keys: readonly string[] | undefined;
  /** The names of text files that the program's source or executable holds. */
  readonly fileNames: readonly string[];
}

export interface Exercise {
  readonly checks: readonly Check[];
  /** Whether a program may choose its own keys for the menu. */
  readonly takesKeys: boolean;
  /** Whether these results are those of a program that plays the game, however badly. */
  readonly plays: (results: readonly CheckResult[]) => boolean;
  /** Gives a finding for every check, each as soon as it is known. */
  readonly examine: (subject: Subject) => AsyncGenerator<[id: string, finding: Finding]>;
}

export const pass = (message: string): Finding => ({ status: 'pass', message });
export const notChecked = (message: string): Finding => ({ status: 'not-checked', message });
