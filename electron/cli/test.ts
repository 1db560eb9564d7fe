/** riposte-cli test: does a program follow the rules? */

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { GAME_INFO, GAMES, REPORT, type Game, type Submission } from '#engine';
import { replaceFile } from '../disk/replace-file';
import { submissionsIn, testClass, testProgram, type Program, type TestOptions } from '../programs/tester';
import { EXIT, Exit, usageError } from './exit';
import { oneOf, parseFlags } from './options';
import { print, printLines } from './terminal';

const FLAGS = {
  game: { type: 'string' },
  keys: { type: 'string' },
  class: { type: 'string' },
  csv: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const EXERCISES = GAMES.filter((game) => GAME_INFO[game].exercise);

function keysOf(typed: string | undefined, game: Game): string[] | undefined {
  const keys = typed?.split(',').map((key) => key.trim());
  if (keys && !GAME_INFO[game].exercise?.takesKeys) throw usageError(`--keys does not go with ${game}.`);
  if (keys && (keys.length !== 3 || new Set(keys.filter(Boolean)).size !== 3))
    throw usageError('--keys must be the menu’s three keys, such as a,s,p.');
  return keys;
}

function jsonOf(submission: Submission): object {
  const { checks } = submission;
  return {
    passed: REPORT.hasPassed(submission),
    checks: checks.ok ? checks.value : [],
    ...(!checks.ok && { error: checks.reason }),
  };
}

/** Ends the programs being tested, and clears up after them, before the command itself stops. */
function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      stop.abort(new Exit(EXIT.interrupted, '\nriposte-cli: Stopped.'));
    });
  }
  return stop.signal;
}

async function testOne(
  program: Program,
  name: string,
  options: TestOptions,
  isJson: boolean,
): Promise<Submission[]> {
  const submission = { name, checks: await testProgram(program, options) };
  if (isJson) await printLines([JSON.stringify({ game: options.game, ...jsonOf(submission) })]);
  if (!submission.checks.ok) throw new Exit(EXIT.file, `${name}: ${submission.checks.reason}`);
  if (!isJson) await print(REPORT.text(submission));
  return [submission];
}

async function testMany(
  folder: string,
  csv: string | undefined,
  options: TestOptions,
  isJson: boolean,
): Promise<Submission[]> {
  const names = submissionsIn(folder);
  if (!names.ok) throw new Exit(EXIT.file, `${folder}: ${names.reason}`);
  const entries = names.value.filter((name) => csv === undefined || resolve(folder, name) !== resolve(csv));
  const submissions = await testClass(resolve(folder), entries, options);

  const checks = GAME_INFO[options.game].exercise?.checks ?? [];
  const width = Math.max(...submissions.map(({ name }) => name.length), 10);
  const cellsOf = ({ checks: found, name }: Submission): string[] =>
    found.ok
      ? found.value.map(({ id, status }) =>
          (status === 'not-checked' ? '-' : status).padEnd(Math.max(id.length, 4)),
        )
      : [REPORT.summary({ name, checks: found })];
  const table = [
    ['submission'.padEnd(width), ...checks.map(({ id }) => id)],
    ...submissions.map((each) => [each.name.padEnd(width), ...cellsOf(each)]),
  ].map((cells) => cells.join('  ').trimEnd());
  const json = {
    game: options.game,
    passed: submissions.every(REPORT.hasPassed),
    submissions: submissions.map((each) => ({ name: each.name, ...jsonOf(each) })),
  };
  await printLines(
    isJson ? [JSON.stringify(json)] : [...table, '', `“-” is not checked. ${REPORT.notCovered}`],
  );

  const written = csv === undefined ? undefined : replaceFile(csv, REPORT.csv(checks, submissions));
  if (written?.ok === false)
    throw new Exit(EXIT.file, `${csv ?? ''}: The table cannot be written. ${written.reason}`);
  return submissions;
}

export async function test(args: string[]): Promise<void> {
  const split = args.includes('--') ? args.indexOf('--') : args.length;
  const { values, positionals } = parseFlags(args.slice(0, split), FLAGS);
  // The program runs in a folder of its own, so a file named on its command line needs its full path.
  const [command, ...rest] = args
    .slice(split + 1)
    .map((arg, at) => (existsSync(arg) && (at > 0 || /[\\/]/.test(arg)) ? resolve(arg) : arg));
  const game = oneOf('game', values.game, EXERCISES);
  if (!game) throw usageError(`test needs --game, one of ${EXERCISES.join(', ')}.`);
  if (positionals.length + Number(command !== undefined) + Number(values.class !== undefined) !== 1)
    throw usageError('test needs one of: a PROGRAM, a command after --, or --class FOLDER.');
  if (values.csv !== undefined && values.class === undefined) throw usageError('--csv goes with --class.');

  const options = { game, keys: keysOf(values.keys, game), signal: stopSignal() };
  const [path = ''] = positionals;
  if (process.stderr.isTTY) console.error('Programs run with your own rights: Riposte is no sandbox.');
  const isJson = values.json ?? false;
  const tested =
    values.class === undefined
      ? testOne(
          command === undefined ? resolve(path) : [command, ...rest],
          path || args.slice(split + 1).join(' '),
          options,
          isJson,
        )
      : testMany(values.class, values.csv, options, isJson);
  const submissions = await tested.catch((error: unknown) =>
    Promise.reject((options.signal.aborted ? options.signal.reason : error) as Error),
  );
  if (!submissions.every(REPORT.hasPassed)) process.exitCode = EXIT.notAllPassed;
}
