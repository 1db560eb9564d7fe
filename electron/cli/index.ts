#!/usr/bin/env node
import { CommanderError } from '@commander-js/extra-typings';
import { runCommand } from './commands';
import { EXIT, Exit } from './exit';

// A failed write reaches `print` through its callback. Without a listener here, Node would throw it as well.
process.stdout.on('error', () => undefined);

try {
  await runCommand(process.argv.slice(2));
} catch (thrown) {
  const isShortOfMemory =
    thrown instanceof RangeError && /allocation failed|could not allocate/i.test(thrown.message);
  const error = isShortOfMemory
    ? new Exit(EXIT.file, 'riposte-cli: There is not enough memory to work out the odds.')
    : thrown;
  if (error instanceof Exit) {
    if (error.message) console.error(error.message);
    process.exitCode = error.status;
  }
  // Commander throws once it has printed the help or the version.
  else if (!(error instanceof CommanderError)) throw error;
}
