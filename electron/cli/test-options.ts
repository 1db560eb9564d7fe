import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { GAME_INFO } from '#engine/games';
import { exerciseFor, type Check, type ExerciseName } from '#engine/grading';
import { schemeFor, type Points, type Scheme } from '#engine/marking';
import type { CommandLine } from '../grading/native/process';
import { usageError } from './exit';

export interface TestFlags extends Partial<
  Record<
    'class' | 'csv' | 'feedback' | 'gradescope' | 'sheet' | 'column' | 'inputName' | 'resultsName',
    string
  >
> {
  readonly game: ExerciseName;
  readonly keys?: string[];
  readonly points?: Points;
  readonly potions?: number;
  readonly native?: true;
  readonly replace?: true;
  readonly json?: true;
}

export interface TestOptions extends TestFlags {
  readonly checks: readonly Check[];
  readonly scheme: Scheme;
  /** The program or the command, as it was typed. */
  readonly name: string;
  readonly command: CommandLine | undefined;
}

/** Checks the options against each other, and against the exercise. */
export function testOptionsOf(
  path: string | undefined,
  afterDashes: readonly string[],
  flags: TestFlags,
): TestOptions {
  const { game, keys, points = {} } = flags;
  // The program runs in a folder of its own, so a file named on its command line needs its full path.
  const [command, ...rest] = afterDashes.map((arg, at) =>
    existsSync(arg) && (at > 0 || /[\\/]/.test(arg)) ? resolve(arg) : arg,
  );
  if ([path, command, flags.class].filter((each) => each !== undefined).length !== 1)
    throw usageError('test needs one of: a PROGRAM, a command after --, or --class FOLDER_OR_ZIP.');
  for (const flag of ['csv', 'feedback', 'sheet'] as const)
    if (flags[flag] !== undefined && flags.class === undefined)
      throw usageError(`--${flag} goes with --class.`);

  if (flags.sheet !== undefined && flags.csv === undefined)
    throw usageError('--sheet needs --csv, which gets the filled sheet.');
  for (const flag of ['column', 'replace'] as const)
    if (flags[flag] !== undefined && flags.sheet === undefined)
      throw usageError(`--${flag} goes with --sheet.`);

  const terms = { input: flags.inputName, results: flags.resultsName, potions: flags.potions };
  if (game === 'final-fight' && (terms.results ?? terms.potions) !== undefined)
    throw usageError('Final Fight has no results file and no potions.');
  const { checks, takesKeys } = exerciseFor(game, terms);
  if (keys && !takesKeys) throw usageError(`--keys does not go with ${game}.`);
  const ids = checks.map(({ id }) => id);
  const unknown = Object.keys(points).find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw usageError(`--points names “${unknown}”, but the checks are ${ids.join(', ')}.`);
  return {
    ...flags,
    checks: checks.filter(({ needsSource }) => !needsSource || command === undefined),
    scheme: schemeFor(game, { title: GAME_INFO[game].title, points, terms }),
    name: path ?? afterDashes.join(' '),
    command: command === undefined ? undefined : [command, ...rest],
  };
}
