import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DUEL, FIXTURES, ROSTER, SKIRMISH } from '../../support/cases';
import { scratch } from '../../support/cli';

/** What the first release's command printed. Never regenerate it. */
const released = JSON.parse(readFileSync(join(FIXTURES, 'released/commands.json'), 'utf8'));

const RELEASED_COMMANDS: [args: string[], entries: string[]][] = [
  ...['duel.txt', 'rpg-data.txt', 'monsters.txt'].flatMap((file): [string[], string[]][] => [
    [['check', file], []],
    [['check', file, '--json'], []],
    [['odds', file], []],
    [['odds', file, '--json'], []],
    [['balance', file, '--fighter', '2', '--json'], []],
    [
      [file, '--seed', '4294967295', '--p2', 'perfect', '--out', file + '.out'],
      ['1', 'x', '3', '2'],
    ],
  ]),
  [
    ['rpg-data.txt', '--game', 'duel', '--rolls', '10,99'],
    ['1', '1'],
  ],
  [['duel.txt', '--seed', '7', '--p1', 'perfect', '--p2', 'perfect', '--out', 'both'], []],
  [['none.txt'], []],
];

const RELEASED_FILES = {
  'duel.txt': DUEL.replace('157', '57').replace('250', '60'),
  'rpg-data.txt': SKIRMISH,
  'monsters.txt': ROSTER,
};

test.each(RELEASED_COMMANDS)('riposte-cli %j answers as it first did', (args, entries) => {
  const { status, stdout } = scratch(RELEASED_FILES).cli(args, entries);
  expect({ status, stdout }).toEqual(released[args.join(' ')]);
});
