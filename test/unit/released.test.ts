import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as engine from '#engine';
import { FIXTURES } from '../support/cases';
import { scratch } from '../support/cli';
import { RELEASED_COMMANDS, RELEASED_FILES, releasedProgram } from '../support/released-program';

const released = JSON.parse(readFileSync(join(FIXTURES, 'released/1.0.0.json'), 'utf8'));

test('the engine still has every export of 1.0.0', () => {
  expect(Object.keys(engine)).toEqual(expect.arrayContaining(released.exports));
});

// An object may gain fields; nothing else may differ.
test('a program written against 1.0.0 gets what it got then', () => {
  // One result was wrong: a turn thrown away on a potion was graded as good.
  const corrected = JSON.stringify(released.program).replace(
    /"good"(?=,[^}]*"loss":0\.00342452)/,
    '"inaccuracy"',
  );
  expect(JSON.parse(JSON.stringify(releasedProgram()))).toMatchObject(JSON.parse(corrected));
});

test.each(RELEASED_COMMANDS)('riposte-cli %j answers as 1.0.0 did', (args, entries) => {
  const { status, stdout } = scratch(RELEASED_FILES).cli(args, entries);
  expect({ status, stdout }).toEqual(released.commands[args.join(' ')]);
});
