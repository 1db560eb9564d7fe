import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SIDES } from '#engine/basics';
import { outcomeOf, RuleError } from '#engine/battle';
import { matchupOf, narrate, nextTurn, positionOf, resumeDice, tell, type Turn } from '#engine/games';
import { forecastFor, PLAYER } from '#engine/games/final-fight';
import { ACTIONS, type Action, type DuelSkirmish } from '#engine/games/duel-skirmish';
import { parseRecord, writeRecord } from '#engine/storage';
import { bouts } from '../../support/arbitraries';
import { duelSkirmishOf, SKIRMISH } from '../../support/cases';

const seeds = fc.nat(2 ** 32 - 1);
const scripts = fc.array(fc.constantFrom(...ACTIONS), { maxLength: 80, size: 'max' });
const headerFor = (scenario: DuelSkirmish, seed: number) =>
  ({
    startedAt: '2026-01-01T00:00:00.000Z',
    title: 'test',
    scenario,
    monster: null,
    players: ['human', 'human'],
    local: { path: null, seed, rolls: null },
  }) as const;

function play(bout: DuelSkirmish, seed: number, script: Action[]) {
  const battle = { matchup: bout, turns: [] as Turn[] };
  const dice = resumeDice(battle, { seed, rolls: null });
  for (const action of script) {
    if (outcomeOf(positionOf(battle)) === null) battle.turns.push(nextTurn(battle, action, dice));
  }
  return battle;
}

test('health never rises above its start, and nobody drinks more than three potions', () => {
  fc.assert(
    fc.property(bouts(200, 20), seeds, scripts, (bout, seed, script) => {
      const { turns } = play(bout, seed, script);
      for (const side of SIDES) {
        expect(turns.every(({ after }) => after.hp[side] <= bout.fighters[side].hp)).toBe(true);
        const tries = turns.filter(({ action, before }) => action === 'potion' && before.mover === side);
        expect(tries.map(({ event }) => event)).toEqual(
          tries.map((_, count) => (count < 3 ? 'potion' : 'no-potion')),
        );
      }
    }),
  );
});

test('rolls reach both ends of their range and nothing else', () => {
  fc.assert(
    fc.property(bouts(50, 6), seeds, fc.constantFrom(...ACTIONS), (bout, seed, action) => {
      const opening = { matchup: bout, turns: [] };
      const dice = resumeDice(opening, { seed, rolls: null });
      const seen = new Set(Array.from({ length: 400 }, () => nextTurn(opening, action, dice).rolls).flat());
      const { min, max } = bout[action];
      expect([...seen].sort((a, b) => a - b)).toEqual(
        Array.from({ length: max - min + 1 }, (_, step) => min + step),
      );
    }),
  );
});

test('there is no move after the end', () => {
  fc.assert(
    fc.property(bouts(10, 20), seeds, fc.constantFrom(...ACTIONS), (bout, seed, action) => {
      const battle = play(bout, seed, Array<Action>(500).fill('ability'));
      expect(() => nextTurn(battle, action, { roll: ({ min }) => min })).toThrow(RuleError);
    }),
  );
});

test('a record replays to the same text', () => {
  fc.assert(
    fc.property(bouts(200, 20), seeds, scripts, (bout, seed, script) => {
      const battle = play(bout, seed, script);
      const parsed = parseRecord(writeRecord({ header: headerFor(bout, seed), battle }));
      expect(parsed.ok && narrate(parsed.value.battle)).toBe(narrate(battle));
    }),
  );
});

test('of twin battles, one saved and reloaded after every move stays equal to the other', () => {
  fc.assert(
    fc.property(bouts(200, 20), seeds, scripts, (bout, seed, script) => {
      const { turns } = play(bout, seed, script);
      let saved = writeRecord({ header: headerFor(bout, seed), battle: { matchup: bout, turns: [] } });
      for (const expected of turns) {
        const loaded = parseRecord(saved);
        if (!loaded.ok) throw new Error(loaded.reason);
        const { header, battle } = loaded.value;
        const turn = nextTurn(battle, expected.action, resumeDice(battle, header.local!));
        expect(turn).toEqual(expected);
        saved = writeRecord({ header, battle: { ...battle, turns: [...battle.turns, turn] } });
      }
    }),
    { numRuns: 40 },
  );
});

test('a battle may start from any position, which its record keeps and its narration begins with', () => {
  const bout = duelSkirmishOf(SKIRMISH);
  const start = { hp: [3, 40], potions: [0, 1], mover: 1 } as const;
  const battle = { matchup: bout, start, turns: [] as Turn[] };
  battle.turns.push(nextTurn(battle, 'ability', { roll: () => 5 }));
  const text = writeRecord({ header: headerFor(bout, 1), battle });
  expect(parseRecord(text)).toMatchObject({ value: { battle } });
  expect(narrate(battle)).toMatch(/Widget \(3 Health\)[^]*Storm_Trooper has defeated Widget!/);
  expect(parseRecord(text.replace('[3,40]', '[3,86]'))).toMatchObject({ cause: 'damaged' });
});

test('narration tags names, amounts and decoration, whatever the names hold', () => {
  const battle = play(duelSkirmishOf(SKIRMISH.replace('Widget', '9_damage')), 1, ['ability']);
  const tagged = (tag: string) =>
    tell(battle, 1)
      .flat()
      .filter((span) => span.tag === tag)
      .map(({ text }) => text);
  expect(tagged('name')).toEqual(['9_damage', 'Bola', 'Storm_Trooper']);
  expect(tagged('amount')).toEqual([String(battle.turns[0]!.rolls[0])]);
  expect(tagged('decoration')).toEqual(['-'.repeat(32), '-'.repeat(32)]);
});

test('a forecast is what playing the Final Fight gives', () => {
  const monsters = fc.record({
    name: fc.constant('Orc'),
    hp: fc.integer({ min: 1, max: 300 }),
    attack: fc.nat(130),
    defense: fc.nat(60),
  });
  fc.assert(
    fc.property(monsters, (monster) => {
      const battle = {
        matchup: matchupOf({ game: 'final-fight', monsters: [monster] }, 0),
        turns: [] as Turn[],
      };
      const dice = resumeDice(battle, { seed: 0, rolls: [] });
      while (outcomeOf(positionOf(battle)) === null) battle.turns.push(nextTurn(battle, 'round', dice));
      const end = positionOf(battle);
      expect(forecastFor(PLAYER, monster)).toEqual({
        outcome: outcomeOf(end),
        rounds: battle.turns.length,
        hp: end.hp,
      });
    }),
  );
});

test('it is “an” before A, E, I or O, and “a” before U', () => {
  const introduce = (weapon: string) =>
    narrate({ matchup: duelSkirmishOf(SKIRMISH.replace('Bola', weapon)), turns: [] }).split('\n')[2];
  expect(['Axe', 'epee', 'Ice', 'Orb', 'Uzi'].map((weapon) => introduce(weapon)!.split(' ').at(-2))).toEqual([
    'an',
    'an',
    'an',
    'an',
    'a',
  ]);
});
