/** What a check is, and what comes of one. An exercise says what to run and judges what comes back; it starts nothing itself. */

import type { Conversation } from '../conversation/conversation';
import type { Exchange } from '../conversation/run';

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

export interface ProgramUnderTest {
  readonly conversation: Conversation;
  /** The keys of the menu, if the user gave them. */
  readonly keys: readonly string[] | undefined;
}

/** The names of the file that a program reads, and the one that it writes. */
export interface Files {
  readonly input: string;
  readonly results: string;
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

export const pass = (message: string): Finding => ({ status: 'pass', message });
export const notChecked = (message: string): Finding => ({ status: 'not-checked', message });
