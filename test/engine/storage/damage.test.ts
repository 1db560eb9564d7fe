import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Result } from '#engine/basics';
import { PROGRESS } from '#engine/campaign';
import { parseRecord, parseSettings, summariseRecord, UNSAVED } from '#engine/storage';
import { FIXTURES } from '../../support/cases';
import { damagedCopies, without } from '../../support/damage';

const stored = (name: string) => readFileSync(join(FIXTURES, 'stored', name), 'utf8');

function valueOf<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/** `costOf` gives the field that a damaged one takes with it, where it means nothing alone. */
function expectOnlyItselfLost(
  text: string,
  parse: (text: string) => unknown,
  costOf = (path: string) => path,
) {
  const copies = [...damagedCopies(JSON.parse(text))].filter(([path]) => costOf(path) !== 'all');
  expect(copies.length).toBeGreaterThan(4);
  for (const [path, copy] of copies)
    expect(without(parse(JSON.stringify(copy)), costOf(path)), path).toEqual(
      without(parse(text), costOf(path)),
    );
}

test('a damaged field of the ladder costs only itself, and a beaten rung stays beaten', () => {
  const text = stored('v1/ladder.json');
  expectOnlyItselfLost(text, (each) => valueOf(PROGRESS.parse(each)));
  expect(valueOf(PROGRESS.parse(text.replace('3', '"three"'))).stars.rowan).toEqual([1, 1, 2]);
});

test('a damaged setting costs only itself, and an item of a list only that item', () => {
  const text = stored('profiles/d252690/settings.json');
  const parse = (each: string) => valueOf(parseSettings(each));
  expectOnlyItselfLost(
    text,
    parse,
    (path) => /^(?:recentFiles|chosenColumns|window)/.exec(path)?.[0] ?? path,
  );
  const { recentFiles } = parse(text);
  expect(parse(text.replace(JSON.stringify(recentFiles[0]), '7')).recentFiles).toEqual(recentFiles.slice(1));
});

test('a damaged field of unsaved work costs only itself', () => {
  const text = stored('profiles/d252690/unsaved.json');
  expectOnlyItselfLost(
    text,
    (each) => valueOf(UNSAVED.parse(each)),
    (path) => path.replace('.path', ''),
  );
  expectOnlyItselfLost(JSON.parse(text).work, UNSAVED.parseWork, (path) =>
    /^draft(?:\.game)?$/.test(path) ? 'all' : path.replace(/(?<=original)\.(?:text|draft(?:\.game)?)$/, ''),
  );
});

test.each(['v2/arena', 'v2/final-fight', 'v1/duel'])(
  'a damaged field of the record %s costs only itself',
  (name) => {
    const [first, ...moves] = stored(`${name}.riposte`).split('\n');
    const parse = (line: string) => {
      const text = [line, ...moves].join('\n');
      const { header, battle } = valueOf(parseRecord(text));
      return { ...header, turns: battle.turns, outcome: valueOf(summariseRecord(text)).outcome };
    };
    const header = { ...JSON.parse(first!), local: { path: '/a.txt', seed: 5, rolls: null } };
    // The moves cannot be followed without the scenario.
    const isWholeRoster = header.scenario.monsters?.length > 1;
    expectOnlyItselfLost(JSON.stringify(header), parse, (path) =>
      path.startsWith('scenario') || (path === 'monster' && isWholeRoster)
        ? 'all'
        : path.replace(/^rung\..*/, 'rung'),
    );
  },
);

test('a damaged outcome is found again from the moves', () => {
  const text = stored('v2/arena.riposte');
  expect(summariseRecord(text.replace('"outcome":0', '"outcome":"?"'))).toEqual(summariseRecord(text));
});
