/**
 * The types of a check and of its results. An exercise says what to run and judges what comes back, but starts no
 * program itself.
 */

import type { Result } from '../../basics/result';
import type { Files, ProgramUnderTest } from '../conversation/conversation';
import type { Exchange, Replay } from '../conversation/run';

export interface SourceLine {
  readonly file: string;
  readonly line: number;
  /** What the line did in a failure, or what the compiler says of it. */
  readonly role?: string;
}

/** Something worth telling the student that costs no points. */
export interface ProgramRemark {
  readonly message: string;
  readonly where: readonly SourceLine[];
}

/** What to look for when a failure is played again, to find the lines that did it. */
export interface TraceTarget {
  /** How many entries had been typed when the failure began. */
  readonly from: number;
  readonly hasCrashed: boolean;
  /** What the failure is about, if it is not a change of health. */
  readonly about?: 'words' | 'entry' | 'input' | 'results' | 'dice' | 'turn' | 'end' | 'potions' | undefined;
  readonly changes?:
    readonly { readonly name: string; readonly from: number; readonly to: number }[] | undefined;
  /** The lines of the screen, or of the results file, that show it. */
  readonly lines?: readonly string[] | undefined;
}

export interface Evidence {
  readonly expected: string;
  readonly seen: string;
  readonly input: string | null;
  readonly keys: string;
  /** The few exchanges that show the failure. `output` is the same text as a terminal would show it. */
  readonly exchanges: readonly Exchange[];
  readonly output: string;
  /** Why the program failed. It is given only where that was measured. */
  readonly cause?: string | undefined;
  /** Only a run in the sandbox can be repeated exactly. */
  readonly replay?: Replay;
  readonly target?: TraceTarget;
}

export interface Finding {
  readonly status: 'pass' | 'fail' | 'not-checked';
  readonly message: string;
  readonly evidence?: Evidence;
  /** The student's lines behind a failure, the likeliest first. */
  readonly where?: readonly SourceLine[];
  /** A note for the student that costs no points. */
  readonly remark?: string | undefined;
  /** The failure that has to be mended before this can pass. */
  readonly waitsOn?: string;
  /** The check passes if a person finds that the words quoted in the message fit the winner. */
  readonly isToBeRead?: boolean;
}

export interface Check {
  readonly id: string;
  readonly title: string;
  readonly rule: string;
  /** The check is left out for a program that comes without its source. */
  readonly needsSource?: boolean;
}

export type CheckResult = Check & Finding;

/** One program's results, or why it could not be built or started. */
export type Tested = Result<readonly CheckResult[]> & {
  /** Where the files held more than one program: which was tested, and which were not. */
  readonly choice?: string;
  readonly remarks?: readonly ProgramRemark[];
  /** The game that the program plays, where it was to be tested as another. */
  readonly playsInstead?: 'duel' | 'skirmish' | 'final-fight';
  /** The lines at which a build failed. */
  readonly where?: readonly SourceLine[];
};

export interface Submission {
  readonly name: string;
  readonly checks: Tested;
}

export interface Exercise {
  readonly files: Files;
  readonly checks: readonly Check[];
  /** Whether a program may choose its own keys for the menu. */
  readonly takesKeys: boolean;
  /** Whether these results are those of a program that plays the game, however badly. */
  readonly plays: (results: readonly CheckResult[]) => boolean;
  /** Gives a finding for every check, each as soon as it is known. */
  readonly examine: (subject: ProgramUnderTest) => AsyncGenerator<[id: string, finding: Finding]>;
}

/** `needs` are the checks whose failure would account for it. */
export type CheckJudgement = Finding & { readonly needs?: readonly string[] };

export const pass = (message: string): Finding => ({ status: 'pass', message });
export const notChecked = (message: string, needs?: readonly string[]): CheckJudgement => ({
  status: 'not-checked',
  message,
  ...(needs && { needs }),
});
