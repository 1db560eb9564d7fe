/** Testing a student's program. A game says what to run and judges what comes back; it starts nothing itself. */

/** One run of the program, in a new folder. */
export interface Trial {
  /** The text of the game's input file, or null to leave it out. */
  readonly input: string | null;
  /** The lines to type. */
  readonly keys: readonly string[];
  /** Waits for the clock to tick first, since many programs seed their dice with the second. */
  readonly isLater?: boolean;
}

export interface Run {
  readonly stdout: string;
  /** Standard output and standard error, as they came. */
  readonly output: string;
  /** The game's results file, if the program wrote one. */
  readonly results: string | null;
  readonly otherFiles: readonly string[];
  readonly end: 'exited' | 'crashed' | 'timed-out' | 'flooded';
}

export type Runner = (trial: Trial) => Promise<Run>;

export interface Evidence {
  readonly expected: string;
  readonly seen: string;
  readonly input: string | null;
  readonly keys: string;
  /** The lines of output that show it. */
  readonly output: string;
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
  /** The keys of a menu that uses letters. */
  readonly keys: readonly string[] | undefined;
  /** The names of text files that the program's source or executable holds. */
  readonly fileNames: readonly string[];
}

export interface Exercise {
  readonly checks: readonly Check[];
  /** Whether a program may choose its own keys for the menu. */
  readonly takesKeys: boolean;
  /** Gives a finding for every check, each as soon as it is known. */
  examine(subject: Subject): AsyncGenerator<[id: string, finding: Finding]>;
}

export const pass = (message: string): Finding => ({ status: 'pass', message });
export const notChecked = (message: string): Finding => ({ status: 'not-checked', message });
