/** Every command and option, declared once for both the help and the parsing. A command's code loads when it is run. */

import { Command, Option } from '@commander-js/extra-typings';
import { PLAYERS } from '#engine/basics';
import { GAME_INFO, GAMES } from '#engine/games';
import { EXERCISES } from '#engine/grading';
import { USUAL_BATTLES } from '#engine/design';
import { LEVELS } from '#engine/odds';
import { version } from '../../package.json';
import { usageError } from './exit';
import {
  battlesOf,
  columnsOf,
  fileNameOf,
  potionsOf,
  menuKeysOf,
  percentOf,
  pointsOf,
  rollsOf,
  seedOf,
} from './values';

const game = new Option('--game <GAME>', 'state the game').choices(GAMES);
const columns = new Option(
  '--columns <name=2,hp=Life>',
  'which column of a roster is which, by title or by place from 1',
).argParser(columnsOf);
const hero = new Option('--hero <Ada,300,80,40>', 'who fights a roster: name, health, attack, defense');
const matchup = new Option('--matchup <Ogre,Imp>', 'two of a cast, by name or by place from 1');
const out = new Option('--out <DIR>', 'the folder to write to').default('.');
const seed = new Option('--seed <N>', 'repeatable dice').argParser(seedOf);
const json = new Option('--json', 'print JSON');

const EXIT_STATUSES = `Exit status: 0 done, 1 a file could not be read or written, 2 wrong usage, 3 input or rolls ran out,
4 not every check passed.`;

/** `afterDashes` is the command that `test` is to run, which must not be read as options. */
function commandsFor(afterDashes: readonly string[]): Command {
  const program = new Command('riposte-cli')
    .version(version, '--version')
    .helpCommand(false)
    .exitOverride()
    .configureOutput({
      outputError(message) {
        throw usageError(message.replace(/^error: /, '').trim());
      },
    });

  program
    .command('play', { isDefault: true })
    .summary('play a battle, which is also what is done with no command')
    .argument(
      '[FILE]',
      `by default the first here of ${GAMES.map((each) => GAME_INFO[each].input).join(', ')}`,
    )
    .addOption(game)
    .addOption(columns)
    .addOption(hero)
    .addOption(matchup)
    .addOption(out)
    .addOption(
      new Option('--p1 <WHO>', 'who plays the first fighter').choices(PLAYERS).default('human' as const),
    )
    .addOption(new Option('--p2 <WHO>', 'who plays the second').choices(PLAYERS).default('human' as const))
    .addOption(seed)
    .option('--rolls <22,13,25>', 'exactly these rolls', rollsOf)
    .action(async (file, options) => (await import('./play')).play(file, options));

  program
    .command('check')
    .summary('show how a file is read')
    .argument('<FILE>')
    .addOption(game)
    .addOption(columns)
    .addOption(json)
    .action(async (file, options) => (await import('./check')).check(file, options));

  program
    .command('odds')
    .summary('the first fighter’s chances under perfect play, or each fight’s outcome')
    .argument('<FILE>')
    .addOption(game)
    .addOption(columns)
    .addOption(hero)
    .addOption(matchup)
    .addOption(
      new Option('--table', 'every fighter of a cast against every other, in both orders').conflicts(
        'matchup',
      ),
    )
    .addOption(new Option('--moves', 'what each move is worth').conflicts(['table', 'csv']))
    .addOption(
      new Option('--csv', 'print that table for a spreadsheet').implies({ table: true }).conflicts('json'),
    )
    .addOption(json)
    .action(async (file, options) =>
      options.table
        ? (await import('./cast')).table(file, options)
        : (await import('./odds')).odds(file, options),
    );

  program
    .command('balance')
    .summary('the starting health, or other number, that makes the fight closest to even')
    .argument('<FILE>')
    .addOption(game)
    .addOption(matchup)
    .addOption(
      new Option('--fighter <N>', 'whose health to change')
        .choices(['1', '2'] as const)
        .default('1' as const),
    )
    .option('--by <NUMBER>', 'the number to change in place of health, such as "Ogre.Club.damage"')
    .option('--target <PERCENT>', 'the first fighter’s chance to aim at', percentOf, 50)
    .addOption(
      new Option('--cast', 'change every health, so that each fighter wins half on average').conflicts([
        'matchup',
        'fighter',
        'target',
        'by',
      ]),
    )
    .addOption(
      new Option('--except <FIGHTER>', 'leave a boss out of that; it may be given again')
        .argParser((name, others?: string[]) => [...(others ?? []), name])
        .implies({ cast: true }),
    )
    .addOption(json)
    .action(async (file, options) =>
      options.cast
        ? (await import('./cast')).balanceCast(file, options)
        : (await import('./odds')).balanceFighter(file, options),
    );

  program
    .command('stats')
    .summary('how long battles last and how they end, from seeded ones between computers')
    .argument('<FILE>')
    .addOption(game)
    .addOption(matchup)
    .addOption(
      new Option('--p1 <WHO>', 'who plays the first fighter').choices(LEVELS).default('perfect' as const),
    )
    .addOption(new Option('--p2 <WHO>', 'who plays the second').choices(LEVELS).default('perfect' as const))
    .option('--battles <N>', 'how many', battlesOf, USUAL_BATTLES)
    .option('--seed <N>', 'repeatable dice', seedOf, 1)
    .addOption(json)
    .action(async (file, options) => (await import('./odds')).battleStats(file, options));

  program
    .command('samples')
    .summary('write every sample and the ladder as files, replacing none')
    .addOption(out)
    .action(async (options) => (await import('./samples')).writeSamples(options.out));

  program
    .command('test')
    .summary('check that a program, or each of a class, follows the rules')
    .usage('--game GAME [options] (PROGRAM | --class FOLDER_OR_ZIP | -- COMMAND ARGUMENT…)')
    .argument(
      '[PROGRAM]',
      'a .cpp file, a folder or a zip, which is built and run in a sandbox; or an executable, which runs with your own rights, as a command does',
    )
    .addOption(new Option('--game <GAME>', 'the exercise').choices(EXERCISES).makeOptionMandatory())
    .option('--keys <a,s,p>', 'the menu’s keys, if they cannot be found', menuKeysOf)
    .option('--points <attack=3,random=0>', 'what checks are worth, where that is not 1', pointsOf)
    .option('--input-name <FILE>', 'the name of the file that the exercise reads', fileNameOf)
    .option('--results-name <FILE>', 'the name of the file that it writes', fileNameOf)
    .option('--potions <N>', 'how many each fighter has', potionsOf)
    .option('--native', 'build with your own compiler, and run with your own rights')
    .addOption(new Option('--gradescope <FILE>', 'write Gradescope’s results').conflicts('class'))
    .option('--class <FOLDER_OR_ZIP>', 'test everyone in a download')
    .option('--csv <FILE>', 'write a class’s marks')
    .option('--sheet <FILE>', 'the gradebook that the site exported, which --csv then gets filled in')
    .option('--column <TITLE>', 'the start of the title of the sheet’s column, where it has several')
    .option('--replace', 'replace the marks that the sheet has already')
    .option('--feedback <DIR_OR_ZIP>', 'write a page for each of a class; a zip is as the site takes it back')
    .addOption(json)
    .action(async (path, options) => (await import('./test')).test(path, afterDashes, options));

  program
    .command('run')
    .summary('play a program in the sandbox, with a copy of the input file that is here')
    .argument('<PROGRAM>', 'a .cpp file, a folder or a zip')
    .action(async (path) => (await import('./run')).run(path));

  const everyHelp = (): string =>
    ['', ...program.commands.map((each) => each.helpInformation()), EXIT_STATUSES].join('\n');
  return program.addHelpText('after', everyHelp);
}

export async function runCommand(args: readonly string[]): Promise<void> {
  const dashes = args[0] === 'test' && args.includes('--') ? args.indexOf('--') : args.length;
  const program = commandsFor(args.slice(dashes + 1));
  // Options may also stand before the command's name.
  const takesValue = (arg?: string): boolean =>
    program.commands.some(({ options }) => options.some(({ long, required }) => required && long === arg));
  const first = args.findIndex((arg, at) => !/^--./.test(arg) && !takesValue(args[at - 1]));
  const name = args[first] ?? '';
  const own = args.slice(0, dashes);
  const isCommand = program.commands.some((each) => each.name() === name);
  await program.parseAsync(isCommand ? [name, ...own.toSpliced(first, 1)] : own, { from: 'user' });
}
