import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lineupFor } from '#engine/campaign';
import { oddsAt, openingOdds, openingOf } from '#engine/games';
import { against, ARENA_CASES, arenaOf, EFFECT_CASES, type Arena } from '../../support/arenas';
import { DUEL } from '../../support/cases';
import { scratch } from '../../support/cli';
import { HOBBY_CASES } from '../../support/hobby';
import { solved } from '../../support/simulate';

const { cast, battles } = EFFECT_CASES;

test.each([...ARENA_CASES.battles, ...battles, ...HOBBY_CASES.battles])(
  'battle %#',
  ({ text, entries, rolls, exit, results }) => {
    const here = scratch({ 'arena.yaml': text });
    expect(here.cli(['--rolls', rolls.join()], entries).status).toBe(exit);
    expect(here.text('arenaResults.txt')).toBe(results);
  },
);

test('the samples are written as files, and none is replaced', () => {
  const here = scratch({ 'mine.txt': '' });
  expect(here.cli(['samples', '--out', '.']).status).toBe(0);
  expect(readdirSync(here.path('ladder/wren'))).toHaveLength(8);
  expect(openingOdds(arenaOf(here.text('ladder/rowan/4.yaml')))).toEqual(
    openingOdds(lineupFor({ hero: 'rowan', step: 3 })!.scenario as Arena),
  );
  expect(here.cli(['samples', '--out', '.']).stdout).not.toContain('Wrote');
});

describe('the command', () => {
  const ask = (...args: string[]) => scratch({ 'a.yaml': cast.text, 'd.txt': DUEL }).cli(args);
  const json = (...args: string[]) => JSON.parse(ask(...args, '--json').stdout);

  test('gives the table of a cast', () => {
    expect(json('odds', 'a.yaml', '--table')).toEqual({
      exact: true,
      fighters: ['Sir Rowan', 'Ogre', 'Adder', 'Count'],
      wins: cast.wins.map((row) => row.map((win) => expect.closeTo(win, 7))),
    });
  });

  test('marks a table that holds an estimate, and gives it for a spreadsheet too', () => {
    const here = scratch({
      'a.yaml': against('{ name: Jab, damage: 300-600 }').replace('health: 20', 'health: 9000'),
    });
    expect(JSON.parse(here.cli(['odds', 'a.yaml', '--table', '--json']).stdout)).toMatchObject({
      exact: false,
      margin: expect.any(Number),
      wins: [
        [expect.closeTo(0.63, 1), 1],
        [0, expect.any(Number)],
      ],
    });
    expect(here.cli(['odds', 'a.yaml', '--csv']).stdout).toContain('"Imp","0.0",');
  });

  test('gives the first fighter’s chances where the second begins', () => {
    const { text, win, actions } = HOBBY_CASES.odds[0]!;
    expect(JSON.parse(scratch({ 'a.yaml': text }).cli(['odds', 'a.yaml', '--json']).stdout)).toEqual({
      exact: true,
      win: expect.closeTo(win, 7),
      actions: actions.map((each) => expect.closeTo(each!, 7)),
    });
  });

  test('balances a cast, but for a boss', () => {
    expect(json('balance', 'a.yaml', '--cast', '--except', 'count')).toEqual({
      exact: true,
      fair: true,
      mostLopsided: { fighters: ['Sir Rowan', 'Ogre'], win: expect.closeTo(0.6075, 4) },
      fighters: ['Sir Rowan', 'Ogre', 'Adder'].map((name) => ({
        name,
        hp: expect.any(Number),
        win: expect.closeTo(0.5, 1),
      })),
    });
  });

  test.each([
    ['Adder,Ogre', 2, 1],
    [' ogre , 1', 1, 0],
    ['2,2', 1, 1],
  ])('takes the matchup %j', (matchup, row, column) => {
    expect(json('odds', 'a.yaml', '--matchup', matchup).win).toBeCloseTo(cast.wins[row]![column]!, 7);
  });

  test.each([
    [['odds', 'a.yaml', '--matchup', 'Ogre,Elf'], /1 Sir Rowan, 2 Ogre/],
    [['balance', 'a.yaml', '--except', 'Elf'], /must be one fighter/],
    [['odds', 'd.txt', '--table'], /this is a Duel/],
    [['balance', 'a.yaml', '--target', '0.7'], /from 1 to 99/],
    [['stats', 'a.yaml', '--p1', 'human'], /easy, normal, perfect/],
  ])('refuses %j', (args, message) => {
    expect(ask(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test.each([
    ['1', 40],
    ['2', 30],
  ])('balances fighter %s to a target, which no neighbouring health comes closer to', (fighter, was) => {
    const { hp, win, fair } = json('balance', 'a.yaml', '--target', '70', '--fighter', fighter);
    const missAt = (health: number) => {
      const arena = arenaOf(battles[0]!.text.replace(`health: ${was}`, `health: ${health}`));
      return Math.abs(oddsAt(solved(arena), openingOf(arena)).win - 0.7);
    };
    expect(fair).toBe(true);
    expect(missAt(hp)).toBeCloseTo(Math.abs(win - 0.7), 7);
    expect(Math.min(missAt(hp - 1), missAt(hp + 1))).toBeGreaterThan(missAt(hp));
  });

  test('gives the figures of a fight without dice exactly, and otherwise near the odds', () => {
    const fixed = against('{ name: Jab, damage: 7 }').replace('2-3', '4');
    expect(
      JSON.parse(scratch({ 'a.yaml': fixed }).cli(['stats', 'a.yaml', '--battles', '10', '--json']).stdout),
    ).toEqual({
      battles: 10,
      win: 1,
      moves: { p10: 5, median: 5, p90: 5 },
      healthLeft: { p10: 12, median: 12, p90: 12 },
    });
    expect(json('stats', 'a.yaml', '--matchup', '3,2')).toMatchObject({
      battles: 2000,
      win: expect.closeTo(cast.wins[2]![1]!, 1.2),
    });
    expect(json('stats', 'd.txt', '--p1', 'easy').win).toBeLessThan(0.02);
  });
});
