import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { GAME_INFO, GAMES, MOST_POINTS, type Check, type Game, type Points } from '#engine';
import type { Command } from '../programs/process';
import { usageError } from './exit';
import { oneOf, parseFlags } from './options';

const FLAGS = {
  game: { type: 'string' },
  keys: { type: 'string' },
  native: { type: 'boolean' },
  points: { type: 'string' },
  class: { type: 'string' },
  csv: { type: 'string' },
  feedback: { type: 'string' },
  gradescope: { type: 'string' },
  json: { type: 'boolean' },
} as const;

const EXERCISES = GAMES.filter((game) => GAME_INFO[game].exercise);

export interface TestOptions extends Partial<Record<'class' | 'csv' | 'feedback' | 'gradescope', string>> {
  readonly game: Game;
  readonly checks: readonly Check[];
  readonly keys: string[] | undefined;
  readonly points: Points;
  readonly isNative: boolean;
  readonly json?: boolean;
  /** The program or the command, as it was typed. */
  readonly name: string;
  readonly command: Command | undefined;
}

function keysOf(typed: string | undefined, game: Game): string[] | undefined {
  const keys = typed?.split(',').map((key) => key.trim());
  if (keys && !GAME_INFO[game].exercise?.takesKeys) throw usageError(`--keys does not go with ${game}.`);
  if (keys && (keys.length !== 3 || new Set(keys.filter(Boolean)).size !== 3))
    throw usageError('--keys must be the menu’s three keys, such as a,s,p.');
  return keys;
}

function pointsOf(typed: string | undefined, checks: readonly Check[]): Points {
  const ids = checks.map(({ id }) => id);
  const pairs = typed?.split(',').map((pair) => {
    const [, id = '', worth] = /^\s*([\w-]+)\s*=\s*(\d*\.?\d+)\s*$/.exec(pair) ?? [];
    if (!(Number(worth) <= MOST_POINTS))
      throw usageError(`--points must be numbers from 0 to ${MOST_POINTS}, such as attack=3,random=0.`);
    if (!ids.includes(id)) throw usageError(`--points names “${id}”, but the checks are ${ids.join(', ')}.`);
    return [id, Number(worth)] as const;
  });
  return Object.fromEntries(pairs ?? []);
}

export function parseTestOptions(args: string[]): TestOptions {
  const split = args.includes('--') ? args.indexOf('--') : args.length;
  const { values, positionals } = parseFlags(args.slice(0, split), FLAGS);
  // The program runs in a folder of its own, so a file named on its command line needs its full path.
  const [command, ...rest] = args
    .slice(split + 1)
    .map((arg, at) => (existsSync(arg) && (at > 0 || /[\\/]/.test(arg)) ? resolve(arg) : arg));
  const game = oneOf('game', values.game, EXERCISES);
  if (!game) throw usageError(`test needs --game, one of ${EXERCISES.join(', ')}.`);
  const isClass = values.class !== undefined;
  if (positionals.length + Number(command !== undefined) + Number(isClass) !== 1)
    throw usageError('test needs one of: a PROGRAM, a command after --, or --class FOLDER_OR_ZIP.');
  for (const flag of ['csv', 'feedback'] as const)
    if (values[flag] !== undefined && !isClass) throw usageError(`--${flag} goes with --class.`);
  if (values.gradescope !== undefined && isClass)
    throw usageError('--gradescope goes with one program, not with --class.');

  const checks = GAME_INFO[game].exercise?.checks ?? [];
  return {
    ...values,
    game,
    checks,
    keys: keysOf(values.keys, game),
    points: pointsOf(values.points, checks),
    isNative: values.native ?? false,
    name: positionals[0] ?? args.slice(split + 1).join(' '),
    command: command === undefined ? undefined : [command, ...rest],
  };
}
