import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { narrate, parseRecord, parseSettings, resumeDice } from '#engine';
import { battleCase, FIXTURES } from '../support/cases';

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
    expect([format, version]).toEqual(['riposte-settings', 1]);
    expect(parseSettings(v1('settings.json'))).toMatchObject({ ok: true, value: settings });
  });

  test('a seed gives the rolls that it always has', () => {
    const record = parseRecord(v1('duel.riposte'));
    const dice = record.ok && resumeDice({ ...record.value.battle, turns: [] }, { seed: 7, rolls: null });
    expect(dice && [1, 2, 3, 4].map(() => dice.roll({ min: 1, max: 100 }))).toEqual([30, 2, 14, 36]);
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
    expect(parseRecord('{"format":"riposte-battle","version":2}')).toMatchObject({ cause: 'newer' });
  });
});
