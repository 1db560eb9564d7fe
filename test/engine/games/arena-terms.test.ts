import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkDraft, draftOf, planSave, writeDraft } from '#engine/files';
import { study, describeWins } from '#engine/design';
import {
  gameOf,
  menuOf,
  narrate,
  oddsAt,
  openingOdds,
  openingOf,
  positionOf,
  SAMPLES,
  solve,
  type DraftOf,
  type ScenarioOf,
} from '#engine/games';
import { draftOfFighter, pairFrom, preview, TERMS, TRAIT_KEYS } from '#engine/games/arena';
import { parseRecord, writeRecord } from '#engine/storage';
import { seededDice } from '../../../shared/battle/dice';
import { chanceAfter } from '../../../shared/games/arena/solver/exact/grid-table';
import { placeOf } from '../../../shared/games/arena/solver/modes/graph';
import { isGrid, tableFor } from '../../../shared/games/arena/solver/solution';
import { seededArena } from '../../support/seeded-arenas';
import { against, arenaOf, EFFECT_CASES, playBlindly, richArenas } from '../../support/arenas';
import { bruteForce } from '../../support/brute-force';
import { read } from '../../support/cases';
import { solved } from '../../support/simulate';

const { cast, battles, refused, odds } = EFFECT_CASES;

const withMove = (move: string) => against(`{ name: Jab, damage: 3-6 }, { name: X, ${move} }`);
const problemsIn = (text: string) => {
  const reading = read(text, 'arena.yaml');
  return reading.ok ? [] : reading.problems.map(({ message }) => message);
};

describe('the file', () => {
  test('reads and writes as the case does', () => {
    expect(arenaOf(cast.text)).toEqual(cast.scenario);
    expect(writeDraft(draftOf(cast.scenario))).toBe(cast.text);
  });

  test.each([
    ['armor: 2', 'Armour: 2'],
    ['1d8+1', 'd8 + 1'],
    ['2d6+2', '2D6+2'],
    ['stun: 100%', 'stun: true'],
    ['crit: 10%', 'crit: 10'],
    ['shield: 6, turns: 1', 'shield: 6'],
    ['Bite, damage: 0-6', 'Bite, damage: 0-6, stun: false'],
  ])('may have %j as %j', (usual, other) => {
    expect(arenaOf(cast.text.replace(usual, other))).toEqual(cast.scenario);
  });

  const MENDS = [
    /Guard, Guard… for ever.* Give Guard a cooldown of 1\./,
    /Roar, Guard, Roar, Guard… for ever.* Give Roar a cooldown of 2\./,
    /1 time in 4\. Give Club a chance of 25%\./,
    /Feed has lifesteal without limit/,
    /Remove the cooldown from Club\./,
    /Flail .* less than 0.* 1d4-1$/,
  ];
  test.each(refused.map((each, at) => ({ ...each, mend: MENDS[at]! })))(
    'is refused where $cause',
    ({ text, mend }) => {
      expect(problemsIn(text)).toEqual([expect.stringMatching(mend)]);
    },
  );

  test.each([
    ['poison: 2, weaken: 2, cost: 1', /poison and weaken, but a move has one effect/],
    ['damage: 3, turns: 2', /no effect for its turns/],
    ['stun: 50%, turns: 2, cost: 2', /stun costs one turn/],
    ['heal: 3, uses: 1, shield: 2', /Only a blow or an effect alone can have “shield”, and this is a heal/],
    ['power: 2, chance: 50%, cooldown: 1', /Only a blow can have “chance”/],
    ['damage: 3, crit: 0.2', /Did you mean 20%/],
    ['damage: 11d6', /1 to 10 dice/],
    ['damage: 1d101', /2 to 100 sides/],
    ['damage: 1d6+1d4', /one kind of die/],
    ['damage: 3, cooldwn: 2', /Did you mean cooldown/],
    ['damage: 3, armor: 2', /no key of a move.* It belongs to a fighter\.$/],
    ['damage: 3, poison: { turns: 2 }', /where the poison should be, which is one value\.$/],
    ['heal: 25%, uses: 1', /^The heal of X is “25%”/],
    ['cost: 1', /needs one of damage, heal, parry, poison/],
  ])('with a move of %j is refused for that alone', (move, message) => {
    expect(problemsIn(withMove(move))).toEqual([expect.stringMatching(message)]);
  });

  test('says so where a stun might have been meant in turns', () => {
    const noticesOn = (stun: string) => read(withMove(`stun: ${stun}, cost: 1`), 'arena.yaml').notices;
    expect(noticesOn('2')).toMatchObject([
      { line: 4, message: expect.stringContaining('a 2% chance, not as turns') },
    ]);
    expect(noticesOn('2%')).toMatchObject([]);
    expect(noticesOn('50')).toMatchObject([]);
  });

  test('holds twelve fighters, and no more', () => {
    const withCast = (size: number) =>
      against('{ name: Jab, damage: 3 }') +
      '  - { name: B, health: 5, moves: [{ name: C, damage: 1 }] }\n'.repeat(size - 2);
    expect(problemsIn(withCast(12))).toEqual([]);
    expect(problemsIn(withCast(13))).toEqual([
      expect.stringContaining('2 to 12 fighters, but this one has 13'),
    ]);
  });

  test('with any terms reads back equal', () => {
    fc.assert(
      fc.property(richArenas, (arena) => void expect(arenaOf(writeDraft(draftOf(arena)))).toEqual(arena)),
    );
  });

  test.each([
    ['YAML', `# Mine\n${cast.text.replace('  - name: Adder', '  # A snake\n  - name: Adder')}`],
    [
      'JSON',
      JSON.stringify(
        {
          fighters: ['A', 'B', 'Adder'].map((name) => ({
            name,
            health: 9,
            moves: [{ name: 'Jab', damage: '3-6' }],
          })),
        },
        null,
        2,
      ),
    ],
  ])('in %s keeps the rest when fighters come and go, and terms change', (_, text) => {
    const original = { name: 'arena.yaml', text, draft: read(text, 'arena.yaml').draft!, hints: {} };
    const draft = structuredClone(original.draft) as DraftOf<'arena'>;
    draft.fighters.splice(1, 1);
    draft.fighters.push(draftOfFighter(cast.scenario.fighters[1]));
    draft.fighters[0]!.armor.text = '1';
    Object.assign(draft.fighters[0]!.moves[0]!, {
      min: { text: '2d4-1' },
      max: { text: '' },
      crit: { text: '5' },
    });
    const checked = checkDraft(draft);
    const saved = planSave(original, draft, checked.ok ? checked.scenario : expect.fail(checked.reason));
    expect(saved.lost).toBeNull();
    expect(arenaOf(saved.text)).toEqual(checked.scenario);
    expect(
      saved.text.startsWith('{')
        ? JSON.parse(saved.text).fighters.length
        : saved.text.match(/# Mine|# A snake\n {2}- name: Adder/g)!.length + 1,
    ).toBe(3);
  });
});

describe('a battle', () => {
  test('shows effects and cooldowns in its menu, and previews a blow against this foe', () => {
    const arena = arenaOf(battles[0]!.text);
    const { after } = gameOf(arena).rules.play(arena, { ...openingOf(arena), mover: 1 } as never, '3', {
      roll: () => 1,
    });
    const position = { ...after, mover: 1 } as const;
    expect(menuOf(arena).prompt(position)).toMatch(
      /2 armor, empowered: 6 more damage for 2 turns\n[^]*3: Roar \(.*ready after 3 moves\)/,
    );
    const blowOf = (side: 0 | 1) =>
      preview(arena, { ...position, mover: side }, 0, arena.fighters[side].moves[0] as never).damage;
    expect(blowOf(0)).toEqual({ min: 1, max: 4 });
    expect(blowOf(1)).toEqual({ min: 8, max: 15 });
  });

  test('with any terms ends, and its record tells it again under a version that the last release refuses', () => {
    fc.assert(
      fc.property(richArenas, fc.nat(), (scenario, seed) => {
        const battle = playBlindly(scenario, seed);
        const header = {
          startedAt: '2026-01-01T00:00:00.000Z',
          title: 'T',
          scenario,
          monster: null,
          players: ['human', 'human'] as const,
        };
        const text = writeRecord({ header, battle });
        const record = parseRecord(text);
        expect(record.ok && [narrate(record.value.battle), positionOf(record.value.battle)]).toEqual([
          narrate(battle),
          positionOf(battle),
        ]);
        expect(text).toMatch(/^{"format":"riposte-battle","version":4,/);
      }),
    );
  });
});

describe('the solver', () => {
  test.each(odds)(
    'solves the case of $positions positions, and no more',
    ({ text, positions, win, actions, habit }) => {
      const arena = arenaOf(text);
      const solution = solved(arena);
      const found = oddsAt(solution, openingOf(arena));
      expect([found.win, ...actions.map((_, at) => found.actions![at + 1] ?? null)]).toEqual(
        [win, ...actions].map((each) => each && expect.closeTo(each, 7)),
      );
      expect(solution.table.chances.length).toBe(positions);
      if (habit) expect(study(arena)).toMatchObject({ value: { depth: expect.closeTo(win - habit, 5) } });
    },
  );

  test('agrees with brute force over the game’s own play, in every position', () => {
    fc.assert(
      fc.property(richArenas, (arena) => {
        const solution = solved(arena);
        for (const { position, win, chances } of bruteForce(arena)) {
          const { actions, win: found } = oddsAt(solution, position);
          if (Math.abs(found - win) > 2e-7) expect(found, JSON.stringify(position)).toBe(win);
          const isRight = Object.keys({ ...actions, ...chances }).every(
            (action) => Math.abs(actions![action]! - chances[action]!) < 2e-7,
          );
          if (!isRight) expect(actions, JSON.stringify(position)).toEqual(chances);
        }
      }),
      { numRuns: Number(process.env.RUNS ?? 60) },
    );
  });

  test('answers for a position that the opening never leads to', () => {
    const arena = arenaOf(
      against('{ name: Jab, damage: 3-6 }, { name: Big, damage: 9, cost: 3, stun: 50% }'),
    );
    const start = { ...openingOf(arena), energy: [3, 0] } as never;
    expect(oddsAt(solved(arena), start).win).toBeCloseTo(
      Math.max(...Object.values(bruteForce(arena, start).at(-1)!.chances)),
      7,
    );
  });

  // Brute force reaches only tiny healths, and so never a whole vector, a wide range or a row that wraps.
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])(
    'keeps every position’s equation in seeded arena %i, whoever has more health',
    (seed) => {
      for (const healths of [
        [83, 47],
        [41, 90],
      ] as const) {
        const solution = tableFor(
          arenaOf(seededArena(seed, healths).replaceAll(/-(\d+)\b/g, (_, max) => `-${+max + 9 * seed}`)),
        );
        if (!solution.ok || !isGrid(solution.value)) throw new Error('It has no exact table.');
        const { graph, grid, chances } = solution.value;
        const dice = seededDice(seed);
        let furthest = 0;
        for (let tries = 0; tries < 1500; tries++) {
          const [mode, first, second] = [grid.modes, ...healths].map((max) => dice.roll({ min: 1, max })) as [
            number,
            number,
            number,
          ];
          let best = 0;
          for (let move = graph.firstMove[mode - 1]!; move < graph.firstMove[mode]!; move++)
            best = Math.max(best, chanceAfter(solution.value, move, first, second));
          furthest = Math.max(
            furthest,
            Math.abs(1 - best - chances[placeOf(grid, mode - 1, first, second)]! / 1e9),
          );
        }
        expect(furthest).toBeLessThan(2e-8);
      }
    },
  );

  test('gives a giant the same odds whichever side they stand on', () => {
    const giantAndImp = (healths: number[]) =>
      openingOdds(
        arenaOf(
          `fighters: [${healths.map((health) => `{ name: F, health: ${health}, moves: [{ name: J, damage: ${health > 20 ? '1d6' : '1-60000'} }] }`)}]`,
        ),
      );
    const [first, second] = [giantAndImp([200_000, 20]), giantAndImp([20, 200_000])].map((odds) =>
      odds.ok ? odds.value.win : NaN,
    );
    // Each needs a number of blows that owes nothing to the other's, so the chance follows from two simple sums.
    const doneWithin = (health: number, most: number) => {
      let left = new Float64Array(health + 1).fill(1, health);
      return Array.from({ length: 21 }, () => {
        const next = new Float64Array(health + 1);
        for (let at = health - 1, window = 0; at > 0; at--)
          next[at] = (window += left[at + 1]! - (left[at + 1 + most] ?? 0)) / most;
        return 1 - (left = next).reduce((sum, each) => sum + each);
      });
    };
    const [giant, imp] = [doneWithin(20, 6), doneWithin(200_000, 60_000)];
    const giantWins = (lead: number) =>
      giant.reduce((sum, done, at) => sum + (done - (giant[at - 1] ?? 0)) * (1 - (imp[at - lead] ?? 0)), 0);
    expect(first).toBeCloseTo(giantWins(1), 7);
    expect(second).toBeCloseTo(1 - giantWins(0), 7);
  });

  test('with too many modes names the term that costs the most', () => {
    const slow = [1, 2, 3, 4].map((at) => `{ name: M${at}, damage: 5, cooldown: 9, uses: 4 }`).join();
    const arena = pairFrom(arenaOf(against(`{ name: Jab, damage: 3 }, ${slow}`)), [0, 0]);
    expect(solve(arena)).toMatchObject({
      reason: expect.stringMatching(
        /500,000 positions for each pair.*costliest term, cooldown, .* 100,000,000\./,
      ),
    });
  });
});

test('a table is put into words', () => {
  expect(describeWins(['Sir Rowan', 'Ogre', 'Adder', 'Count'], cast.wins)).toEqual([
    'Sir Rowan beats everyone else.',
    'Adder loses to everyone else.',
    'In a mirror match, moving first wins between 62.7% (Count) and 70.4% (Ogre).',
  ]);
});

test('the sample casts have every term between them', () => {
  const text = SAMPLES.map(({ scenario }) => writeDraft(draftOf(scenario))).join();
  expect(
    [...Object.keys(TERMS), ...TRAIT_KEYS, 'heal', 'parry'].filter((key) => !text.includes(` ${key}: `)),
  ).toEqual([]);
});

test('each of the Tourney’s six loses to someone even when moving first', () => {
  const tourney = SAMPLES.find(({ title }) => title === 'The Grand Tourney')!.scenario as ScenarioOf<'arena'>;
  const losesTo = tourney.fighters.map((_, row) =>
    tourney.fighters.some((_, column) => {
      const opening = openingOdds(pairFrom(tourney, [row, column]));
      return opening.ok && opening.value.win < 0.5;
    }),
  );
  expect(losesTo).toEqual(Array(6).fill(true));
});
