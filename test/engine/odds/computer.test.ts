import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ARENA_CASES, arenaOf } from '../../support/arenas';
import { outcomeOf, hashedFraction } from '#engine/battle';
import { chooseAction, oddsAt, openingOf, positionOf, review, type Position } from '#engine/games';
import type { DuelSkirmish } from '#engine/games/duel-skirmish';
import { gradeOf } from '../../../shared/review/judgement';
import { bouts } from '../../support/arbitraries';
import { EVEN_SAMPLES, duelSkirmishOf, DUEL, SKIRMISH } from '../../support/cases';
import { simulate, solved, winRate } from '../../support/simulate';

const LEVELS = ['easy', 'normal', 'perfect'] as const;
const levels = fc.constantFrom(...LEVELS);

test.each([SKIRMISH, DUEL.replace('157', '220')])(
  'Perfect beats Perfect at the predicted rate, case %#',
  (text) => {
    const bout = duelSkirmishOf(text);
    const solution = solved(bout);
    const battles = 1500;
    const wins = Array.from({ length: battles }, (_, seed) =>
      simulate(bout, solution, ['perfect', 'perfect'], seed),
    ).filter((battle) => outcomeOf(positionOf(battle)) === 0);
    const { win } = oddsAt(solution, openingOf(bout));
    expect(Math.abs(wins.length / battles - win)).toBeLessThan(3 * Math.sqrt((win * (1 - win)) / battles));
  },
);

test.each(EVEN_SAMPLES)('the levels rank in order in $title', ({ scenario }) => {
  const bout = scenario as DuelSkirmish;
  const solution = solved(bout);
  const [easy, normal, perfect] = LEVELS.map((level) => winRate(bout, solution, level, 'perfect', 1500)) as [
    number,
    number,
    number,
  ];
  expect(easy).toBeLessThan(0.2);
  expect(normal).toSatisfy((rate: number) => rate > 0.33 && rate < 0.45);
  expect(perfect).toBeCloseTo(0.5, 1);
});

describe('slips', () => {
  // A side has 11 moves here, so at even chances Normal may give away 0.115 ÷ 11 a move, and Easy 2 ÷ 11.
  const bout = duelSkirmishOf('A 100 X\nB 100 Y\n10 10\n1 19\n5 9\n');
  const position: Position = { hp: [80, 80], potions: [3, 3], mover: 0 };
  const sharesOf = (level: 'easy' | 'normal', attack: number, potion: number) => {
    const chances = { attack, ability: 0.5, potion };
    const made = Array.from({ length: 1000 }, (_, step) =>
      chooseAction(level, bout, position, chances, (step + 0.5) / 1000),
    );
    return ['attack', 'potion'].map((action) => made.filter((each) => each === action).length / 1000);
  };

  test('are the mildest that can use the allowance, and rarer the more they cost', () => {
    expect(sharesOf('normal', 0.45, 0.1)).toEqual([0.209, 0]);
    expect(sharesOf('normal', 0.4, 0.1)).toEqual([0.105, 0]);
    expect(sharesOf('normal', 0.499, 0.1)).toEqual([0, 0.026]);
    expect(sharesOf('easy', 0.45, 0.1)).toEqual([0, 0.455]);
    expect(sharesOf('easy', 0.49, 0.45)).toEqual([0, 0.9]);
  });

  test('are drawn evenly, and independently for the moves of one battle', () => {
    const lows = Array.from({ length: 40 }, (_, move) =>
      Array.from({ length: 4000 }, (_, seed) => hashedFraction(seed, move) < 0.5),
    );
    const share = (flags: boolean[]) => flags.filter(Boolean).length / flags.length;
    const agreements = lows.flatMap((one, move) =>
      lows.slice(0, move).map((other) => share(one.map((low, seed) => low === other[seed]))),
    );
    // Four and a half standard deviations, over 820 figures.
    expect(Math.max(...[...agreements, ...lows.map(share)].map((each) => Math.abs(each - 0.5)))).toBeLessThan(
      0.036,
    );
  });
});

test('every level finishes any battle, with odds or without, and never reaches for a potion that cannot help', () => {
  fc.assert(
    fc.property(
      bouts(40, 10),
      levels,
      levels,
      fc.boolean(),
      fc.nat(),
      (bout, first, second, hasOdds, seed) => {
        const { turns } = simulate(bout, hasOdds ? solved(bout) : null, [first, second], seed);
        const drinks = turns.filter(({ action }) => action === 'potion');
        expect(
          drinks.filter(
            ({ event, before }) =>
              event === 'no-potion' || before.hp[before.mover] === bout.fighters[before.mover].hp,
          ),
        ).toEqual([]);
      },
    ),
    { numRuns: 300 },
  );
});

describe('natural play', () => {
  const bout = duelSkirmishOf(DUEL);
  const solution = solved(bout);
  const choices = (hp: [number, number]) => {
    const position: Position = { hp, potions: [3, 3], mover: 0 };
    const odds = [oddsAt(solution, position).actions, null];
    return new Set(
      LEVELS.flatMap((level) =>
        odds.map((chances) =>
          chooseAction(level, bout, position, chances, level === 'perfect' || hp[1] <= 15 ? 0 : 0.99),
        ),
      ),
    );
  };

  test('takes a sure kill', () => expect(choices([10, 15])).toEqual(new Set(['ability'])));
  test('gets on with a won fight', () => expect(choices([150, 20])).toEqual(new Set(['ability'])));
  test('holds out in a hopeless one', () => expect(choices([1, 250])).toContain('potion'));
});

describe('review', () => {
  test('the opening chance, the losses and the luck add up to the result', () => {
    fc.assert(
      fc.property(bouts(60, 12), levels, levels, fc.nat(), (bout, first, second, seed) => {
        const solution = solved(bout);
        const battle = simulate(bout, solution, [first, second], seed);
        const line = [openingOf(bout), ...battle.turns.map(({ after }) => after)].map((position) =>
          oddsAt(solution, position),
        );
        const { opening, moves, totals } = review(bout, battle.turns, line);
        const result = outcomeOf(positionOf(battle)) === 0 ? 1 : 0;
        expect(opening - totals[0].loss + totals[0].luck + totals[1].loss - totals[1].luck).toBeCloseTo(
          result,
          9,
        );
        // However Perfect rolled, it played the best move.
        expect(
          moves.filter(({ side, grade }) => [first, second][side] === 'perfect' && grade !== 'best'),
        ).toEqual([]);
      }),
    );
  });

  test('5, 10 and 15 points make an inaccuracy, a mistake and a blunder', () => {
    expect([0, 0.049, 0.05, 0.099, 0.1, 0.15].map(gradeOf)).toEqual([
      'best',
      'good',
      'inaccuracy',
      'inaccuracy',
      'mistake',
      'blunder',
    ]);
  });
});

test.each(['easy', 'normal'] as const)(
  '%s never throws its great blow into a parry that it can see',
  (level) => {
    const arena = arenaOf(ARENA_CASES.standard.text);
    const solution = solved(arena);
    const made = new Set<string>();
    for (let hp = 1; hp <= 47; hp++) {
      const position = {
        ...openingOf(arena),
        hp: [30, hp],
        energy: [1, 3],
        parrying: true,
        mover: 1,
      } as never;
      for (const draw of [0, 0.2, 0.45, 0.85])
        made.add(chooseAction(level, arena, position, oddsAt(solution, position).actions, draw));
    }
    expect(made.has('2')).toBe(false);
    expect(made.size > 1).toBe(true);
  },
);
