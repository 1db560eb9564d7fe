import { randomInt } from 'node:crypto';
import { statSync } from 'node:fs';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { GAME_INFO, GAMES, MAX_SEED, parseRolls, parseSeed, PLAYERS, USUAL_BATTLES } from '#engine';
import type { ColumnChoice, Game, Luck, Pair, Player, Side } from '#engine';
import { reasonFor } from '../disk/errors';
import { usageError } from './exit';

export const HELP = `Usage:
  riposte-cli [FILE] [options]   Play. Without FILE, takes the first here of
                                 ${GAMES.map((game) => GAME_INFO[game].input).join(', ')}.
  riposte-cli check FILE         Show how the file is read.
  riposte-cli odds FILE          The first fighter's chances under perfect play, or each fight's outcome.
  riposte-cli balance FILE       The starting health that makes the fight closest to even.
  riposte-cli stats FILE         How long battles last and how they end, from seeded ones between computers.
  riposte-cli samples --out DIR  Write every sample and the ladder as files, replacing none.
  riposte-cli test --game GAME [--native] [--gradescope FILE] PROGRAM
  riposte-cli test --game GAME [--gradescope FILE] -- COMMAND ARGUMENT…
  riposte-cli test --game GAME --class FOLDER_OR_ZIP [--csv FILE] [--feedback DIR]
                                 Check that a program follows the rules. A .cpp file, a folder or a zip is
                                 built and run in a sandbox. An executable or a command has your own rights.

Options:
  --game GAME                        All but samples: the game: ${GAMES.join(', ')}.
  --columns name=2,hp=Life           Say which column of a roster is which, by title or by place from 1.
  --hero "Ada,300,80,40"             Play and odds: who fights a roster. Name, health, attack, defense.
  --matchup "Ogre,Imp"               Play, odds, balance and stats: two of a cast, by name or by place from 1.
  --table                            Odds: every fighter of a cast against every other, in both orders.
  --out DIR                          Play and samples: the folder to write to (default: the current one).
  --p1 WHO, --p2 WHO                 Play: human (default), easy, normal or perfect. Stats: perfect by default.
  --seed N                           Play and stats: repeatable dice.
  --rolls 22,13,25                   Play: exactly these rolls.
  --fighter 1|2                      Balance: whose health to change (default: 1).
  --target 70                        Balance: the first fighter's chance to aim at (default: 50).
  --battles N                        Stats: how many (default: ${USUAL_BATTLES}).
  --keys a,s,p                       Test: the menu's keys, if they cannot be found.
  --points attack=3,random=0         Test: what checks are worth (default: 1 each).
  --native                           Test: build with your own compiler, and run with your own rights.
  --json                             Check, odds, balance, stats and test: print JSON.
  --help, --version

Exit status: 0 done, 1 a file could not be read or written, 2 wrong usage, 3 input or rolls ran out,
4 not every check passed.
`;

const FLAGS = {
  game: { type: 'string' },
  columns: { type: 'string' },
  hero: { type: 'string' },
  out: { type: 'string' },
  p1: { type: 'string' },
  p2: { type: 'string' },
  seed: { type: 'string' },
  rolls: { type: 'string' },
  fighter: { type: 'string' },
  matchup: { type: 'string' },
  target: { type: 'string' },
  battles: { type: 'string' },
  table: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

const FLAGS_OF = {
  play: ['game', 'columns', 'hero', 'out', 'p1', 'p2', 'seed', 'rolls', 'matchup'],
  check: ['game', 'columns', 'json'],
  odds: ['game', 'columns', 'hero', 'json', 'matchup', 'table'],
  balance: ['game', 'json', 'fighter', 'matchup', 'target'],
  stats: ['game', 'json', 'matchup', 'p1', 'p2', 'battles', 'seed'],
  samples: ['out'],
} satisfies Record<string, (keyof typeof FLAGS)[]>;

export interface Options {
  readonly command: keyof typeof FLAGS_OF;
  readonly file: string | undefined;
  readonly game: Game | undefined;
  readonly columns: ColumnChoice | undefined;
  readonly hero: string | undefined;
  readonly out: string;
  readonly players: Pair<Player>;
  readonly luck: Luck;
  readonly fighter: Side;
  readonly matchup: string | undefined;
  readonly table: boolean;
  /** From 0 to 1. */
  readonly target: number;
  readonly battles: number;
  readonly json: boolean;
}

type Flags<Known extends ParseArgsConfig['options'] = typeof FLAGS> = ReturnType<
  typeof parseArgs<{ options: Known; allowPositionals: true }>
>;

export function parseFlags<Known extends ParseArgsConfig['options']>(
  args: string[],
  options: Known,
): Flags<Known> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw usageError(reasonFor(error).replace(/\. To specify a positional.*/s, '.'));
  }
}

export function oneOf<T extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly T[],
): T | undefined {
  const choice = choices.find((each) => each === value);
  if (value !== undefined && !choice)
    throw usageError(`--${flag} is “${value}”, but must be one of ${choices.join(', ')}.`);
  return choice;
}

function luckOf(values: Flags['values']): Luck {
  const seed = values.seed === undefined ? randomInt(MAX_SEED) : parseSeed(values.seed);
  if (seed === undefined) throw usageError(`--seed must be a whole number from 0 to ${MAX_SEED}.`);
  const rolls = values.rolls === undefined ? null : parseRolls(values.rolls);
  if (rolls === undefined)
    throw usageError('--rolls must be whole numbers between commas, such as 22,13,25.');
  return { seed, rolls };
}

function numberOf(
  flag: string,
  typed: string | undefined,
  pattern: RegExp,
  most: number,
): number | undefined {
  if (typed === undefined) return undefined;
  const value = pattern.test(typed) ? parseFloat(typed) : NaN;
  if (!(value >= 1 && value <= most))
    throw usageError(`--${flag} is “${typed}”, but must be a number from 1 to ${most}.`);
  return value;
}

function columnsOf(typed: string): ColumnChoice {
  const given = typed.split(/,(?=[^,=]*=)/);
  const pairs = given.flatMap((pair) => {
    const [, key, column] = /^\s*([^=]+?)\s*=\s*(\S.*?)\s*$/.exec(pair) ?? [];
    return key && column ? [[key, column] as const] : [];
  });
  if (new Map(pairs).size < given.length)
    throw usageError(
      '--columns must give each column once, by its title or place, such as hp=Life,attack=3.',
    );
  return Object.fromEntries(pairs);
}

export function parseOptions(args: string[]): Options | 'help' | 'version' {
  const { values, positionals } = parseFlags(args, FLAGS);
  if (values.help) return 'help';
  if (values.version) return 'version';

  // A file called "samples" or "stats" was playable before there was such a command, and still is.
  const isFile = (name: string): boolean =>
    ['samples', 'stats'].includes(name) &&
    positionals.length === 1 &&
    statSync(name, { throwIfNoEntry: false })?.isFile() === true;
  const named = (['check', 'odds', 'balance', 'stats', 'samples'] as const).find(
    (name) => name === positionals[0] && !isFile(name),
  );
  const isSamples = named === 'samples';
  const command = named ?? 'play';
  const [file, surplus] = positionals.slice(named ? 1 : 0);
  if (isSamples && file !== undefined) throw usageError('samples takes no FILE. Give its folder with --out.');
  if (named && !isSamples && file === undefined) throw usageError(`${named} needs a FILE.`);
  if (surplus !== undefined)
    throw usageError(`Expected one FILE, but found “${file ?? ''}” and “${surplus}”.`);
  const stray = Object.keys(values).find((flag) => !FLAGS_OF[command].some((known) => known === flag));
  if (stray) throw usageError(`--${stray} does not go with ${named ?? 'playing'}.`);

  if (values.table && values.matchup !== undefined)
    throw usageError('--table has every matchup, so it takes no --matchup.');

  const usual = command === 'stats' ? 'perfect' : 'human';
  return {
    command,
    file,
    game: oneOf('game', values.game, GAMES),
    columns: values.columns === undefined ? undefined : columnsOf(values.columns),
    hero: values.hero,
    out: values.out ?? '.',
    players: [oneOf('p1', values.p1, PLAYERS) ?? usual, oneOf('p2', values.p2, PLAYERS) ?? usual],
    luck: luckOf(command === 'stats' ? { seed: '1', ...values } : values),
    fighter: oneOf('fighter', values.fighter, ['1', '2']) === '2' ? 1 : 0,
    matchup: values.matchup,
    table: values.table ?? false,
    target: (numberOf('target', values.target, /^\d+(?:\.\d+)?%?$/, 99) ?? 50) / 100,
    battles: numberOf('battles', values.battles, /^\d+$/, 1_000_000) ?? USUAL_BATTLES,
    json: values.json ?? false,
  };
}
