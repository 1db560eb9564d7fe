import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceFor, percent, SIDES, withSide, type Side } from '#engine/basics';
import { balance, healthCurve, study } from '#engine/design';
import { FIRST_SAMPLE, oddsAt, openingOdds, openingOf, SAMPLES, solve, type Position } from '#engine/games';
import { ACTIONS, type DuelSkirmish } from '#engine/games/duel-skirmish';
import { bouts } from '../../support/arbitraries';
import { duelSkirmishOf, DUEL, ODDS } from '../../support/cases';
import { plainSolve } from '../../support/plain-solver';
import { solved } from '../../support/simulate';

function* everyPosition({ fighters }: DuelSkirmish): Generator<Position> {
  for (let potions = 0; potions < 16; potions++) {
    for (let a = 1; a <= fighters[0].hp; a++) {
      for (let b = 1; b <= fighters[1].hp; b++) {
        for (const mover of SIDES) yield { hp: [a, b], potions: [potions >> 2, potions & 3], mover };
      }
    }
  }
}

test.each(ODDS)('meets the listed odds, case %#', ({ text, position, actions }) => {
  const found = oddsAt(solved(duelSkirmishOf(text)), {
    ...position,
    mover: (position.mover - 1) as Side,
  }).actions!;
  ACTIONS.forEach((action, index) => expect(Math.abs(found[action] - actions[index]!)).toBeLessThan(1e-6));
});

test('agrees with the plain solver in every position', () => {
  fc.assert(
    fc.property(fc.oneof(bouts(12, 4), bouts(12, 20)), (bout) => {
      const [fast, plain] = [solved(bout), plainSolve(bout)];
      let worst = 0;
      for (const position of everyPosition(bout)) {
        const expected = plain(position);
        const found = oddsAt(fast, position).actions!;
        worst = Math.max(
          worst,
          ...ACTIONS.map((action, index) => Math.abs(found[action] - expected[index]!)),
        );
      }
      expect(worst).toBeLessThan(1e-7);
    }),
    { numRuns: 200 },
  );
});

describe('large Duels and Skirmishes', () => {
  const sized = (first: number, second: number, ranges = '50 150\n80 120\n100 200') =>
    duelSkirmishOf(`A ${first} X\nB ${second} Y\n${ranges}`);

  test('are exact up to the limits, and estimates beyond', () => {
    const sizes: [number, number][] = [
      [10_000, 20],
      [10_001, 20],
      [1500, 1500],
      [1501, 1500],
    ];
    expect(sizes.map((size) => solved(sized(...size)).exact)).toEqual([true, false, true, false]);
  });

  test('an estimate is near the odds of the same game in smaller numbers', () => {
    const estimate = openingOdds(sized(100_000, 100_000, '5000 15000\n8000 12000\n10000 20000'));
    expect(estimate).toMatchObject({
      value: { exact: false, win: expect.closeTo(ODDS.at(-1)!.actions[1]!, 1) },
    });
  });

  test('have no number where scaling would collapse the ranges', () => {
    expect(solve(sized(50_000, 50_000, '5 25\n15 35\n20 30'))).toEqual({
      ok: false,
      reason: expect.stringContaining('too small to scale'),
    });
  });

  test('take ranges a million wide', () => {
    const bout = duelSkirmishOf('Pit\nA 30 X\nB 30 Y\n0 1000000\n0 1000000\n0 1000000');
    expect(oddsAt(solved(bout), openingOf(bout)).actions).toMatchObject({
      attack: expect.closeTo(0.5, 4),
      ability: expect.closeTo(1, 4),
    });
  });
});

describe('balancing', () => {
  test('finds what trying every health finds, ties going to the health nearest the present one', () => {
    fc.assert(
      fc.property(bouts(10, 5), fc.constantFrom(...SIDES), (bout, side) => {
        const result = balance(bout, side);
        if (!result.ok) throw new Error(result.reason);
        const present = bout.fighters[side].hp;
        const gaps = Array.from({ length: result.value.hp + 25 }, (_, step) => {
          const fighters = withSide(bout.fighters, side, { ...bout.fighters[side], hp: step + 1 });
          return Math.abs(oddsAt(solved({ ...bout, fighters }), openingOf({ ...bout, fighters })).win - 0.5);
        });
        const closest = gaps.flatMap((gap, step) => (gap <= Math.min(...gaps) + 1e-8 ? step + 1 : []));
        const distance = (hp: number) => Math.abs(hp - present);
        expect(closest).toContain(result.value.hp);
        expect(distance(result.value.hp)).toBe(Math.min(...closest.map(distance)));
      }),
      { numRuns: 60 },
    );
  });

  test('says when no health is fair', () => {
    expect(balance(duelSkirmishOf('A 20 X\nB 20 Y\n5 5\n5 5\n0 0'), 0)).toEqual({
      ok: true,
      value: { hp: 20, value: 20, win: 1, exact: true, fair: false },
    });
  });

  test('the curve rises with health, and passes through the present one', () => {
    const bout = FIRST_SAMPLE.scenario as DuelSkirmish;
    const curve = [...healthCurve(bout, 1)].sort((a, b) => a.hp - b.hp);
    expect(curve.map(({ chance }) => chance)).toEqual(
      curve.map(({ chance }) => chance).sort((a, b) => a - b),
    );
    expect(curve.find(({ hp }) => hp === 130)?.chance).toBe(
      chanceFor(1, oddsAt(solved(bout), openingOf(bout)).win),
    );
  });
});

describe('studying', () => {
  test('names exactly the actions that lead in no position', () => {
    expect(study(duelSkirmishOf(DUEL))).toMatchObject({ value: { neverBest: ['attack'] } });
    fc.assert(
      fc.property(bouts(9, 5), (bout) => {
        const plain = plainSolve(bout);
        const chances = [...everyPosition(bout)].map(plain);
        const leads = (index: number) =>
          chances.some((each) => each.every((other, at) => at === index || each[index]! > other + 1e-6));
        expect(study(bout)).toMatchObject({
          value: { neverBest: ACTIONS.filter((_, index) => !leads(index)) },
        });
      }),
    );
  });

  test('two original Duels and two Skirmishes are even, and need all three actions', () => {
    const originals = SAMPLES.filter(
      ({ title, scenario }) => !title.startsWith('Standard') && ['duel', 'skirmish'].includes(scenario.game),
    );
    expect(originals.map(({ scenario }) => scenario.game)).toEqual(['duel', 'duel', 'skirmish', 'skirmish']);
    for (const { scenario } of originals) {
      expect(study(scenario as DuelSkirmish)).toMatchObject({
        value: { win: expect.closeTo(0.5, 1), neverBest: [] },
      });
    }
  });
});

test('a chance reads as certain only once the battle is over', () => {
  expect(percent(0.00193)).toBe('0.2%');
  expect(percent(0)).toBe('<0.1%');
  expect(percent(0.9999)).toBe('>99.9%');
  expect(percent(1, true)).toBe('100.0%');
});
