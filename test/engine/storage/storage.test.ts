import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { narrate, resumeDice } from '#engine/games';
import { DEFAULT_SETTINGS, parseRecord, parseSettings, summariseRecord, writeRecord } from '#engine/storage';
import * as v from 'valibot';
import { parseVersioned } from '../../../shared/storage/versioned';
import { battleCase, FIXTURES } from '../../support/cases';

// These files are as version 1 wrote them. They must open in every later release: never regenerate them.
const v1 = (name: string) => readFileSync(join(FIXTURES, 'stored/v1', name), 'utf8');

describe('format version 1', () => {
  test.each([
    ['duel', 'duel: potions at full health'],
    ['skirmish', 'skirmish: the standard example'],
    ['final-fight', 'final fight: four rounds'],
  ])('a %s record opens whole', (game, name) => {
    const record = parseRecord(v1(`${game}.riposte`));
    expect(record.ok && narrate(record.value.battle)).toBe(battleCase(name).results);
    expect(record).toMatchObject({
      value: { header: { startedAt: '2026-12-25T14:03:07.000Z', title: battleCase(name).file } },
    });
  });

  test('settings open whole', () => {
    const { format, version, ...settings } = JSON.parse(v1('settings.json'));
    expect(format).toBe('riposte-settings');
    expect(version).toBe(1);
    expect(parseSettings(v1('settings.json'))).toMatchObject({ ok: true, value: settings });
  });

  test('a seed gives the rolls that it always has', () => {
    const record = parseRecord(v1('duel.riposte'));
    const dice = record.ok && resumeDice({ ...record.value.battle, turns: [] }, { seed: 7, rolls: null });
    expect(dice && [1, 2, 3, 4].map(() => dice.roll({ min: 1, max: 100 }))).toEqual([30, 2, 14, 36]);
  });
});

test.each(['duel', 'skirmish', 'final-fight'])(
  'a %s record of version 2 is the same battle, summed up alike',
  (game) => {
    const text = readFileSync(join(FIXTURES, `stored/v2/${game}.riposte`), 'utf8');
    const record = parseRecord(v1(`${game}.riposte`));
    expect(parseRecord(text)).toEqual(record);
    expect(record.ok && writeRecord(record.value)).toBe(text.replace('"version":2', '"version":4'));
    expect(summariseRecord(text)).toEqual(summariseRecord(v1(`${game}.riposte`)));
    expect(summariseRecord(text)).toMatchObject({ value: { outcome: game === 'skirmish' ? null : 0 } });
  },
);

test('a summary does not replay the moves', () => {
  const text = readFileSync(join(FIXTURES, 'stored/v2/duel.riposte'), 'utf8').replace('[6]', '[99]');
  expect(summariseRecord(text)).toMatchObject({ value: { moves: 9 } });
  expect(parseRecord(text)).toMatchObject({ ok: false });
});

test('stored data passes through each migration after its own version', () => {
  const step = (mark: string) => (older: object) => ({ path: `${(older as { path: string }).path}${mark}` });
  const format = { name: 'riposte-test', migrations: [step('2'), step('3')] };
  const pathFrom = (version: number) =>
    parseVersioned(
      JSON.stringify({ format: 'riposte-test', version, path: '' }),
      format,
      v.object({ path: v.string() }),
    );
  expect([1, 2, 3, 4].map(pathFrom)).toMatchObject([
    ...['23', '3', ''].map((path) => ({ value: { path } })),
    { cause: 'newer' },
  ]);
});

test('a setting that is missing or makes no sense takes its default, and leaves the others', () => {
  const stored = {
    format: 'riposte-settings',
    version: 1,
    resultsFolder: '/r',
    window: 7,
    preferences: { theme: 'dark', speed: 'warp' },
  };
  expect(parseSettings(JSON.stringify(stored))).toEqual({
    ok: true,
    value: {
      ...DEFAULT_SETTINGS,
      resultsFolder: '/r',
      preferences: { ...DEFAULT_SETTINGS.preferences, theme: 'dark' },
    },
  });
});

describe('a faulty record', () => {
  const whole = v1('duel.riposte');

  test('torn anywhere after its header loses only the move being written', () => {
    for (let cut = whole.indexOf('\n'); cut <= whole.length; cut++) {
      const kept = whole.slice(0, cut);
      const record = parseRecord(kept);
      expect(record.ok && record.value.battle.turns.length).toBe(
        kept.match(/"rolls":\[\d*\]\}/g)?.length ?? 0,
      );
    }
  });

  test.each([
    ['a roll outside its range', whole.replace('[10]', '[21]'), /move 9 breaks the rules.*21/],
    ['a roll too many', whole.replace('[10]', '[10,1]'), /move 9 breaks the rules/],
    ['a move after the end', `${whole}{"action":"attack","rolls":[1]}\n`, /already over/],
    [
      'a move of another game',
      whole.replace('"action":"potion"', '"action":"round"'),
      /move 1 breaks the rules/,
    ],
    ['a line of noise in the middle', whole.replace('\n', '\n???\n'), /move 1 cannot be read/],
    ['an illegal scenario', whole.replace('"hp":12', '"hp":0'), /health of Ada/],
    [
      'a monster that is not on the roster',
      v1('final-fight.riposte').replace('"monster":2', '"monster":4'),
      /no such monster/,
    ],
    ['nothing in it', '', /damaged/],
  ])('with %s is damaged', (_, text, reason) => {
    expect(parseRecord(text)).toEqual({ ok: false, cause: 'damaged', reason: expect.stringMatching(reason) });
  });

  test('of a newer version says so, whatever its shape', () => {
    expect(parseRecord('{"format":"riposte-battle","version":99}')).toMatchObject({ cause: 'newer' });
  });
});
