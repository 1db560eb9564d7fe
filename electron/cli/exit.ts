export const EXIT = {
  done: 0,
  file: 1,
  usage: 2,
  ranOut: 3,
  notAllPassed: 4,
  // By the shell's convention, a command that a signal ends exits with 128 plus the signal's number.
  interrupted: 130,
  closedPipe: 141,
} as const;

/** Ends the command with a status, and a message for standard error. */
export class Exit extends Error {
  constructor(
    readonly status: (typeof EXIT)[keyof typeof EXIT],
    message: string,
  ) {
    super(message);
  }
}

export const usageError = (message: string): Exit =>
  new Exit(EXIT.usage, `riposte-cli: ${message}\nRun riposte-cli --help for the commands and options.`);
