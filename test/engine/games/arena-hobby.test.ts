import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceFor } from '#engine/basics';
import { checkDraft, draftOf, planSave, writeDraft } from '#engine/files';
import { stats, study, balanceCast, meansOf, tableAsCsv } from '#engine/design';
import { chooseAction, GAME_INFO, oddsAt, openingOdds, openingOf, type DraftOf } from '#engine/games';
import { pairFrom } from '#engine/games/arena';
import { withHealth } from '#engine/odds';
import { against, arenaOf, playBlindly, richArenas, type Arena } from '../../support/arenas';
import { read } from '../../support/cases';
import { HOBBY_CASES, hobbyArena, LARGE_CASES } from '../../support/hobby';
import { solved } from '../../support/simulate';

const { cast, odds, refused } = HOBBY_CASES;
const problemsIn = (text: string) => {
  const reading = read(text, 'arena.yaml');
  return reading.ok ? [] : reading.problems.map(({ message }) => message);
};
const JAB = '{ name: Jab, damage: 3-6 }';
const SYNONYMS = cast.text
  .replace('mana: 30', 'MP: 30')
  .replace('cost: 12', 'mp: 12')
  .replace('dodge', 'evasion')
  .replace('chance', 'accuracy')
  .replaceAll('turns', 'duration')
  .replace('{ fire: 50%, ice: 200% }', '\n      fire: 50 # mine\n      ice: 200%');

describe('the file', () => {
  test('writes as it was read', () => {
    expect(writeDraft(draftOf(arenaOf(cast.text)))).toBe(cast.text);
  });

  test('takes a factor for a share of an element, and a percentage for a weight', () => {
    const typed = cast.text
      .replace('{ fire: 50%, ice: 200% }', '{ fire: ×0.5, ice: 2x }')
      .replace(/weight: \d+/, '$&%')
      .replace('uses', 'PP');
    expect(typed).toMatch(/2x.*weight: \d+%/s);
    expect(arenaOf(typed)).toEqual(arenaOf(cast.text));
  });

  test('takes a designer’s own words, and keeps them when saved', () => {
    expect(arenaOf(SYNONYMS)).toEqual(arenaOf(cast.text));
    const original = {
      name: 'arena.yaml',
      text: SYNONYMS,
      draft: read(SYNONYMS, 'arena.yaml').draft!,
      hints: {},
    };
    const draft = structuredClone(original.draft) as DraftOf<'arena'>;
    const [knight, mage, thief, demon] = draft.fighters;
    knight!.takes.text = 'ice 75, fire: 150%';
    mage!.mana.text = '40';
    mage!.moves[1]!.cost.text = '13';
    thief!.dodge.text = '30';
    demon!.moves[2]!.chance.text = '80';
    const checked = checkDraft(draft);
    expect(planSave(original, draft, checked.ok ? checked.scenario : expect.fail(checked.reason))).toEqual({
      lost: null,
      text: SYNONYMS.replace('{ fire: 150% }', '{ ice: 75, fire: 150% }')
        .replace('MP: 30', 'MP: 40')
        .replace('mp: 12', 'mp: 13')
        .replace('evasion: 25%', 'evasion: 30%')
        .replace('accuracy: 75%', 'accuracy: 80%'),
    });
  });

  const MENDS = [
    /Cure heals without limit, since regen brings the mana back/,
    /no cost, uses or cooldown at 50% health or less.* Remove the above from Claw\./,
    /Cower, Cower… for ever at 50% health or less.* Give Cower a cooldown of 1\./,
  ];
  test.each(refused.map((each, at) => ({ ...each, mend: MENDS[at]! })))(
    'is refused where $cause',
    ({ text, mend }) => {
      expect(problemsIn(text)).toEqual([expect.stringMatching(mend)]);
    },
  );

  test.each([
    ['mana: 30\n    energy: 2', JAB, /both energy and mana/],
    ['mana: 30', `${JAB}, { name: X, damage: 9, cost: 31 }`, /31 mana, but this fighter can hold only 30/],
    ['dodge: 80%', JAB, /from 1 to 75/],
    ['takes: { fire: 2 }', JAB, /Did you mean 200%/],
    ['takes: { fire: 0.5 }', JAB, /Did you mean 50%/],
    ['takes: { fire: 50%, Fire: 60% }', JAB, /takes Fire twice/],
    ['takes: fire', JAB, /Say how much of “fire”/],
    ['takes: [fire]', JAB, /elements with percentages/],
    ['speed: 1', `${JAB}, { name: X, damage: 1, hits: 6 }`, /number of hits of X is “6”/],
    ['speed: 1', `${JAB}, { name: X, shield: 95%, cost: 1 }`, /from 1 to 90/],
    ['speed: 1', `${JAB}, { name: X, poison: 5%, cost: 1 }`, /not a whole number/],
    ['speed: 1', `${JAB}, { name: X, damage: 1, below: 30%, above: 50% }`, /could never be made/],
    [
      'mana: 9999\n    regen: 7',
      `${JAB}, { name: A, parry: true, cost: 7 }, { name: B, power: 2, cooldown: 1 }`,
      /A, B, A, B… for ever.* Give A a cost of 8\./,
    ],
  ])('with %j and %s is refused for that alone', (own, moves, message) => {
    expect(problemsIn(against(moves, `    ${own}\n`))).toEqual([expect.stringMatching(message)]);
  });

  test('gives a fault in a list of elements its own line, and notices an element that no move has', () => {
    expect(read(SYNONYMS.replace('ice: 200%', 'ice: 900%'))).toMatchObject({ problems: [{ line: 35 }] });
    expect(read(cast.text.replace('ice: 200%', 'ize: 200%')).notices).toMatchObject([
      { message: expect.stringContaining('“ize”') },
    ]);
  });
});

describe('the odds', () => {
  const expectOdds = ({ text, win, actions }: (typeof odds)[0], within: (margin?: number) => number) => {
    const arena = arenaOf(text);
    const solution = solved(arena);
    const start = openingOf(arena);
    const found = oddsAt(solution, start);
    expect(Math.abs(found.win - win)).toBeLessThan(within(solution.margin));
    expect(Object.keys(found.actions!)).toEqual(
      actions.flatMap((each, at) => (each === null ? [] : `${at + 1}`)),
    );
    for (const [action, chance] of Object.entries(found.actions!))
      expect(Math.abs(chanceFor(start.mover, chance) - actions[+action - 1]!)).toBeLessThan(
        2 * within(solution.margin),
      );
    return solution;
  };

  test.each(odds)('are $win, as the case has them', (each) => {
    expect(expectOdds(each, () => 1e-7).exact).toBe(true);
  });

  test.each(LARGE_CASES)('past the limit are $win, within a margin of under two points', (each) => {
    expect(expectOdds(each, (margin) => margin!)).toMatchObject({
      exact: false,
      margin: expect.toSatisfy((margin) => margin < 0.02),
    });
  });

  test.each([1, 2, 3, 4])('of seeded arena %i are, at once, within 3 points of the exact ones', (seed) => {
    const arena = arenaOf(hobbyArena(seed, [170, 180], 170));
    const [exact, quick] = [false, true].map((isQuick) => openingOdds(arena, { isQuick }));
    expect(exact).toMatchObject({ value: { exact: true } });
    expect(quick).toMatchObject({
      value: { exact: false, win: expect.closeTo(exact!.ok ? exact!.value.win : NaN, 1.22) },
    });
  });

  test('of wide dice are an estimate, which counting battles bears out', () => {
    const arena = arenaOf(
      against('{ name: J, damage: 10d100 }').replace('2-3', '10d100').replaceAll('20', '3500'),
    );
    const solution = solved(arena);
    const { win } = stats(arena, null, { levels: ['perfect', 'perfect'], battles: 1500, seed: 1 });
    expect(solution.exact).toBe(false);
    expect(oddsAt(solution, openingOf(arena)).win).toBeCloseTo(win, 1.2);
  });

  test('of a boss with a script and phases have a depth, and the computer keeps to the script at every level', () => {
    const arena = pairFrom(arenaOf(cast.text), [2, 3]);
    const found = study(arena);
    expect(found.ok && found.value.depth).toBeGreaterThanOrEqual(0);
    const position = { ...openingOf(arena), mover: 1, hp: [1, 10] } as never;
    for (const level of ['easy', 'perfect'] as const)
      expect([0, 0.59, 0.61].map((draw) => chooseAction(level, arena, position, null, draw))).toEqual([
        '1',
        '1',
        '3',
      ]);
  });

  test('of a move’s outcomes, which the review follows, add up to the solver’s own', () => {
    fc.assert(
      fc.property(richArenas, fc.nat(), (arena, seed) => {
        const solution = solved(arena);
        for (const { before, action } of playBlindly(arena, seed).turns) {
          const outcomes = [...GAME_INFO.arena.commentary!.outcomes(arena, before, action)];
          const mean = outcomes.reduce(
            (sum, { chance, turn }) => sum + chance * oddsAt(solution, turn.after).win,
            0,
          );
          expect(chanceFor(before.mover, mean)).toBeCloseTo(oddsAt(solution, before).actions![action]!, 6);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('a cast', () => {
  test('is made fair, as its own table then shows, with about the same total health', async () => {
    const scenario = arenaOf(
      cast.text.replace('health: 18', 'health: 60').replace('health: 20', 'health: 70'),
    );
    const meet = (places: readonly [number, number], [first, second]: readonly number[]): Arena =>
      withHealth(withHealth(pairFrom(scenario, places), 0, first!), 1, second!);
    const present = scenario.fighters.map(({ hp }) => hp);
    const balanced = await balanceCast(present, async (meetings) =>
      meetings.map(({ places, healths }) => openingOdds(meet(places, healths))),
    );
    const { fighters, ...verdict } = balanced.ok ? balanced.value : expect.fail(balanced.reason);
    const wins = fighters.map((first, row) =>
      fighters.map((second, column) => {
        const arena = meet([row, column], [first.hp, second.hp]);
        return oddsAt(solved(arena), openingOf(arena)).win;
      }),
    );
    expect(verdict).toMatchObject({ exact: true, fair: true });
    expect(meansOf(wins)).toEqual(fighters.map(({ win }) => expect.closeTo(win, 7)));
    expect(Math.abs(fighters.reduce((sum, { hp }) => sum + hp, 0) - 157)).toBeLessThan(8);
  });

  test('has a table for a spreadsheet, in which a name is no formula', () => {
    const cells = [
      [
        { win: 0.6, exact: true },
        { win: 0.8, exact: false, margin: 0.007 },
      ],
      [{ win: 0.4, exact: true }, null],
    ];
    expect(tableAsCsv(['=A', 'B'], cells).replaceAll('"', '').split('\r\n')).toEqual([
      "\ufeffFighter,'=A,B,Mean,Margin",
      "'=A,60.0,80.0,70.0,0.7",
      'B,40.0,,30.0,0.0',
      '',
    ]);
  });
});
