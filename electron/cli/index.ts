#!/usr/bin/env node
import type { Scenario } from '#engine';
import { version } from '../../package.json';
import { Exit } from './exit';
import { findStandardFile, load } from './load';
import { HELP, parseOptions, type Options } from './options';
import { play } from './play';
import { balanceAnswer, checkAnswer, oddsAnswer, type Answer } from './reports';
import { print, printLines } from './terminal';

const QUESTIONS = {
  check: checkAnswer,
  odds: oddsAnswer,
  balance: (scenario, { fighter }) => balanceAnswer(scenario, fighter),
} satisfies Record<string, (scenario: Scenario, options: Options) => Answer>;

async function run(args: string[]): Promise<void> {
  const options = parseOptions(args);
  if (options === 'help') return print(HELP);
  if (options === 'version') return printLines([version]);

  const file = options.file ?? findStandardFile();
  const scenario = load(file, options.game);
  if (options.command === 'play') return play(scenario, file, options);

  const { json, lines } = QUESTIONS[options.command](scenario, options);
  return printLines(options.json ? [JSON.stringify(json)] : lines);
}

// A failed write reaches `print` through its callback; unheard here, it would also throw.
process.stdout.on('error', () => undefined);

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Exit)) throw error;
  if (error.message) console.error(error.message);
  process.exitCode = error.status;
} finally {
  process.stdin.destroy();
}
