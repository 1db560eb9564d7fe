import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as engine from '#engine';
import { FIXTURES } from '../support/cases';
import { scratch } from '../support/cli';
import { releasedArenaProgram } from '../support/released-arena-program';
import { RELEASED_COMMANDS, RELEASED_FILES, releasedProgram } from '../support/released-program';

const pinned = (name: string) => JSON.parse(readFileSync(join(FIXTURES, `released/${name}.json`), 'utf8'));
const released = pinned('1.0.0');

test('a program written against d252690 has every export and member, and gets what it got then', () => {
  const { exports, program } = pinned('d252690');
  // Its reasons were guesses, some of them false. Depth is now summed another way.
  const corrected = (key: string, value: unknown) =>
    key === 'reasons' ? undefined : key === 'depth' ? expect.closeTo(value as number, 6) : value;
  expect(Object.keys(engine)).toEqual(expect.arrayContaining(exports));
  expect(JSON.parse(JSON.stringify(releasedArenaProgram()))).toMatchObject(
    JSON.parse(JSON.stringify(program), corrected),
  );
});

test('the engine still has every export of 1.0.0', () => {
  expect(Object.keys(engine)).toEqual(expect.arrayContaining(released.exports));
});

// An object may gain fields; nothing else may differ.
test('a program written against 1.0.0 gets what it got then', () => {
  // One result was wrong: a turn thrown away on a potion was graded as good. And a newcomer now starts at the ladder.
  const corrected = JSON.stringify(released.program)
    .replace(/"good"(?=,[^}]*"loss":0\.00342452)/, '"inaccuracy"')
    .replace(' Start here.', '');
  expect(JSON.parse(JSON.stringify(releasedProgram()))).toMatchObject(JSON.parse(corrected));
});

test.each(RELEASED_COMMANDS)('riposte-cli %j answers as 1.0.0 did', (args, entries) => {
  const { status, stdout } = scratch(RELEASED_FILES).cli(args, entries);
  expect({ status, stdout }).toEqual(released.commands[args.join(' ')]);
});

test.each([
  [3, 'Jab Jab Jab Jab Jab Smash Smash Jab Jab Jab Jab Guard Guard Guard Jab Jab Smash Guard Guard Jab'],
  [4, 'Jab Jab Jab Jab Smash Jab Jab Smash Jab Jab Jab Guard Guard Guard Guard Jab Jab Guard Guard Jab Cut'],
])('in an arena too large for odds, seed %i gives the moves that it gave in d252690', (seed, moves) => {
  const fighter = (name: string, health: number) =>
    `  - { name: ${name}, health: ${health}, moves: [{ name: Jab, damage: 200-500 }, { name: Cut, damage: 700-1100, cost: 1, chance: 97% }, { name: Smash, damage: 1300-1900, cost: 2, chance: 96% }, { name: Guard, parry: true, cost: 1 }] }\n`;
  const here = scratch({ 'arena.yaml': `fighters:\n${fighter('Ann', 5000)}${fighter('Bo', 5200)}` });
  const { stdout } = here.cli(['--p1', 'perfect', '--p2', 'perfect', '--seed', String(seed)]);
  expect(stdout.match(/(?<=uses )\w+/g)?.join(' ')).toBe(moves);
});
