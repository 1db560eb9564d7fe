import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PROGRESS } from '#engine/campaign';
import { draftOf, writeDraft } from '#engine/files';
import { study } from '#engine/design';
import {
  chooseAction,
  GAME_INFO,
  narrate,
  oddsAt,
  openingOf,
  SAMPLES,
  type DraftOf,
  type PositionOf,
} from '#engine/games';
import { parseRecord, PRACTICE, writeRecord } from '#engine/storage';
import { reviseArena } from '../../../shared/games/arena/format/revise';
import { ARENA_CASES, arenaOf, arenas, playBlindly, type Arena } from '../../support/arenas';
import { duelSkirmishOf, DUEL, FIXTURES, read, SKIRMISH } from '../../support/cases';
import { plainArena } from '../../support/plain-arena';
import { solved } from '../../support/simulate';

const { standard, odds } = ARENA_CASES;
const winOf = (arena: Arena) => oddsAt(solved(arena), openingOf(arena)).win;

describe('the file', () => {
  test('reads and writes as the case does', () => {
    expect(arenaOf(standard.text)).toEqual(standard.scenario);
    expect(writeDraft(draftOf(standard.scenario))).toBe(standard.text);
  });

  test.each([
    ['health: 40', 'HP: 40'],
    ['location', '```yaml\nlocation'],
    ['damage: 11-15', 'damage: 11 to 15'],
    ['damage: 11-15', 'Damage: [11, 15]'],
    ['    energy: 3\n', ''],
  ])('may have %j as %j', (usual, other) => {
    expect(arenaOf(standard.text.replace(usual, other))).toEqual(standard.scenario);
  });

  test.each([
    ['health: 47', 'helth: 47', 12, /health/],
    ['health: 47', 'health: 47\n    hp: 3', 13, /twice|already|repeat/i],
    ['    health: 47', '\thealth: 47', 12, /tab/i],
    ['cost: 2 }', 'cost: 2, chance: 0.8 }', 8, /80/],
    ['cost: 2 }', 'cost: 2, cooldown: 3 turns }', 8, /such as 2\./],
    ['cost: 2 }', 'cost: 4 }', 8, /energy/],
    [', uses: 2', '', 10, /uses/],
    ['Staff, damage: 3-6', 'Staff, damage: 0', 15, /Staff, Staff… for ever/],
    ['health: 47', 'health:47', 12, /space after its colon/],
    ['cost: 2 }', 'cost:2 }', 8, /space after its colon/],
    ['Marsh Witch', 'Morgana: the Witch', 11, /colon in it must be in quotes/],
    ['Cleave', 'Cleave: twice', 8, /colon in it must be in quotes/],
    ['Marsh Witch', '“Morgana: the Witch”', 11, /curly quotes/],
    ['11-15', '“11-15”', 8, /curly quotes/],
    ['health: 47', 'health: 47\n    level: 3', 13, /^“level” is no key of a fighter, which has name, health/],
    ['cost: 2 }', 'cost: *none }', 8, /no anchor &none/],
  ])('with %j as %j is refused, for that alone, on line %i', (usual, wrong, line, message) => {
    expect(read(standard.text.replace(usual, wrong), 'arena.yaml')).toMatchObject({
      problems: [{ line, message: expect.stringMatching(message) }],
    });
  });

  test('says when part of a name became a comment', () => {
    expect(read(standard.text.replace('Marsh Witch', 'Goblin #1'))).toMatchObject({
      scenario: { fighters: [{}, { name: 'Goblin' }] },
      notices: [{ line: 11, message: expect.stringContaining('“#1” became a comment') }],
    });
  });

  test('may share terms through <<', () => {
    const text = `big: &big { cost: 2, damage: 1-2 }\n${standard.text.replace('cost: 2 }', '<<: *big }')}`;
    expect(arenaOf(text)).toEqual(standard.scenario);
  });

  test('in JSON with curly quotes is refused for those', () => {
    const text = '{“fighters”: [{“name”: “Ada”, “health”: 4}]}';
    expect(read(text)).toMatchObject({ problems: [{ message: expect.stringContaining('curly quotes') }] });
  });

  test('whose aliases multiply is refused', () => {
    const levels = Array.from(
      { length: 12 },
      (_, at) => `l${at + 1}: &l${at + 1} [${`*l${at}, `.repeat(9)}]`,
    );
    expect(read(`l0: &l0 [x]\n${levels.join('\n')}\nfighters: *l12\n`, 'arena.yaml').ok).toBe(false);
  });

  test('keeps its comments through an edit', () => {
    const text = `# Mine\n${standard.text.replace('cost: 2 }', 'cost: 2 } # heavy')}`;
    const original = draftOf(standard.scenario) as DraftOf<'arena'>;
    for (const { moves } of original.fighters)
      moves.forEach((move, origin) => Object.assign(move, { origin }));
    const draft = structuredClone(original);
    draft.fighters[0].hp.text = '41';
    expect(reviseArena(text, original, draft)).toBe(text.replace('40', '41'));
  });

  test('of any arena reads back equal', () => {
    const names = fc.constantFrom(
      'No',
      '007',
      'Sir Rowan',
      'a: b',
      '#1',
      '{x}, y',
      'Zoë',
      'null',
      '3-6',
      '"q"',
      '*a',
    );
    fc.assert(
      fc.property(arenas(names), (arena) => void expect(arenaOf(writeDraft(draftOf(arena)))).toEqual(arena)),
    );
  });
});

describe('the solver', () => {
  test.each(odds)('solves the case of $positions positions', ({ text, win, actions }) => {
    const arena = arenaOf(text);
    const found = oddsAt(solved(arena), openingOf(arena));
    expect(found.win).toBeCloseTo(win, 8);
    expect(actions.map((_, at) => found.actions![at + 1] ?? null)).toEqual(
      actions.map((each) => (each === null ? null : expect.closeTo(each, 8))),
    );
  });

  test('agrees with the plain one all through battles, each of which ends', () => {
    fc.assert(
      fc.property(arenas(), fc.nat(), (arena, seed) => {
        const [solution, plain] = [solved(arena), plainArena(arena)];
        for (const { before } of playBlindly(arena, seed).turns) {
          const { actions } = oddsAt(solution, before);
          const expected = plain.movesAt(before as PositionOf<'arena'>);
          expect(expected.map((_, at) => actions![at + 1] ?? null)).toEqual(
            expected.map((each) => (each === null ? null : expect.closeTo(each, 7))),
          );
        }
      }),
      { numRuns: 150 },
    );
  });

  test.each([
    DUEL,
    'A 30 X\nB 41 Y\n1 9\n4 5\n0 20\n',
    'A 9 X\nB 9 Y\n2 2\n1 3\n1 1\n',
    'A 20 X\nB 20 Y\n0 5\n0 1\n0 9\n',
  ])('agrees with the Duel’s on %j, converted', (text) => {
    const duel = duelSkirmishOf(text);
    const arena = GAME_INFO.arena.convert!(duel) as Arena;
    expect(winOf(arena)).toBeCloseTo(oddsAt(solved(duel), openingOf(duel)).win, 7);
  });

  test('converts nothing but a Duel', () => {
    expect(
      [duelSkirmishOf(SKIRMISH), standard.scenario].map((each) => GAME_INFO.arena.convert!(each)),
    ).toEqual([undefined, undefined]);
  });

  test('finds the depth', () => {
    expect(study(standard.scenario)).toMatchObject({
      value: { depth: expect.closeTo(0.536213 - 0.193819, 5) },
    });
  });

  test('is not needed for the computer to play sensibly', () => {
    const huge = arenaOf(standard.text.replace('40', '4000').replace('47', '4700'));
    const threatened = { ...openingOf(huge), hp: [9, 4700], energy: [1, 3] } as never;
    expect(chooseAction('perfect', huge, threatened, null, 0.5)).toBe('3');
  });
});

describe('the designs', () => {
  test('of both samples are even', () => {
    const wins = SAMPLES.flatMap(({ scenario }) =>
      scenario.game === 'arena' && scenario.fighters.length === 2 ? winOf(scenario) : [],
    );
    expect(wins).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)]);
  });
});

// These files are as released. They must open in every later release: never regenerate them.
describe('stored data', () => {
  const stored = (name: string) => readFileSync(join(FIXTURES, 'stored', name), 'utf8');

  test('an Arena record opens whole, with its rung', () => {
    const record = parseRecord(stored('v2/arena.riposte'));
    expect(record).toMatchObject({ value: { header: { rung: { hero: 'rowan', step: 0 } } } });
    expect(record.ok && narrate(record.value.battle)).toMatch(/Sir Rowan has defeated Cellar Rat!\n$/);
    expect(record.ok && writeRecord(record.value)).toBe(
      stored('v2/arena.riposte').replace('"version":2', '"version":4'),
    );
  });

  test('a record of version 3 opens whole, with its terms and its place in the Gauntlet', () => {
    const record = parseRecord(stored('v3/arena.riposte'));
    expect(record).toMatchObject({ value: { header: { gauntlet: { step: 1, lives: 2 }, isHinted: true } } });
    expect(record.ok && narrate(record.value.battle)).toMatch(
      /empowered.*Cobra takes 17 damage.*Troll has defeated Cobra!\n$/s,
    );
  });

  test('a record of version 4 opens whole, with mana, elements and a phase', () => {
    const record = parseRecord(stored('v4/arena.riposte'));
    expect(record.ok && writeRecord(record.value)).toBe(stored('v4/arena.riposte'));
    expect(stored('v4/arena.riposte')).toMatch(/"mana".*"below".*"outcome"/s);
  });

  test('what was practised opens whole', () => {
    const { solved } = JSON.parse(stored('v1/practice.json'));
    expect(PRACTICE.parse(stored('v1/practice.json'))).toEqual({ ok: true, value: { solved } });
    expect(PRACTICE.write({ solved })).toBe(stored('v1/practice.json'));
  });

  test('ladder progress opens whole', () => {
    expect(PROGRESS.parse(stored('v1/ladder.json'))).toEqual({
      ok: true,
      value: { hero: 'wren', stars: { rowan: [3, 1, 2], wren: [2] } },
    });
  });
});
