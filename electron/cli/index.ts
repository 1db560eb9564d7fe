#!/usr/bin/env node
import { existsSync, statSync } from 'node:fs';
import { version } from '../../package.json';
import { EXIT, Exit } from './exit';
import { findStandardFile, load, type Loaded } from './load';
import { HELP, parseOptions, type Options } from './options';
import { play } from './play';
import { balanceAnswer, checkAnswer, oddsAnswer, statsAnswer, type Answer } from './reports';
import { writeSamples } from './samples';
import { print, printLines } from './terminal';
import { beside, SCRIPTS } from './threads';

const QUESTIONS = {
  check: checkAnswer,
  odds: async (loaded, { table }) =>
    table ? (await import('./table')).tableAnswer(loaded.scenario, SCRIPTS) : oddsAnswer(loaded),
  balance: balanceAnswer,
  stats: statsAnswer,
} satisfies Record<string, (loaded: Loaded, options: Options) => Answer | Promise<Answer>>;

async function run(args: string[]): Promise<void> {
  // A file called "test" was playable before there was such a command, and alone it still is.
  const isFile =
    statSync('test', { throwIfNoEntry: false })?.isFile() &&
    !args.slice(1).some((arg) => /^(?:--|--class.*)$/.test(arg) || existsSync(arg));
  if (args[0] === 'test' && !args.includes('--help') && !isFile)
    return (await import('./test')).test(args.slice(1), {
      script: beside('sandbox.js'),
      toolchain: beside('../toolchain'),
    });

  const options = parseOptions(args);
  if (options === 'help') return print(HELP);
  if (options === 'version') return printLines([version]);

  if (options.command === 'samples') return writeSamples(options.out);

  const file = options.file ?? findStandardFile();
  const loaded = load(file, options);
  if (options.command === 'play') return play(loaded.scenario, file, options);

  const { json, lines } = await QUESTIONS[options.command](loaded, options);
  return printLines(options.json ? [JSON.stringify(json)] : lines);
}

// A failed write reaches `print` through its callback; unheard here, it would also throw.
process.stdout.on('error', () => undefined);

try {
  await run(process.argv.slice(2));
} catch (thrown) {
  const isShortOfMemory =
    thrown instanceof RangeError && /allocation failed|could not allocate/i.test(thrown.message);
  const error = isShortOfMemory
    ? new Exit(EXIT.file, 'riposte-cli: There is not enough memory to work out the odds.')
    : thrown;
  if (!(error instanceof Exit)) throw error;
  if (error.message) console.error(error.message);
  process.exitCode = error.status;
} finally {
  process.stdin.destroy();
}
