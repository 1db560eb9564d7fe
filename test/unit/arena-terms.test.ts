import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  arenaKit,
  checkDraft,
  describeWins,
  draftOf,
  gameOf,
  menuOf,
  narrate,
  oddsAt,
  openingOdds,
  openingOf,
  parseRecord,
  planSave,
  positionOf,
  SAMPLES,
  solve,
  study,
  writeDraft,
  writeRecord,
  type DraftOf,
  type ScenarioOf,
} from '#engine';
import { arenaOf, EFFECT_CASES, playBlindly, richArenas } from '../support/arenas';
import { bruteForce } from '../support/brute-force';
import { DUEL, read } from '../support/cases';
import { scratch } from '../support/cli';
import { solved } from '../support/simulate';

const { cast, battles, refused, odds } = EFFECT_CASES;

const against = (moves: string, own = '') =>
  `fighters:\n  - name: Ada\n    health: 20\n${own}    moves: [${moves}]\n  - name: Imp\n    health: 20\n    moves: [{ name: Claw, damage: 2-3 }]\n`;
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
    expect([noticesOn('2'), noticesOn('2%'), noticesOn('50')]).toMatchObject([
      [{ line: 4, message: expect.stringContaining('a 2% chance, not as turns') }],
      [],
      [],
    ]);
  });

  test('holds twelve fighters, and no more', () => {
    const withCast = (size: number) =>
      against('{ name: Jab, damage: 3 }') +
      '  - { name: B, health: 5, moves: [{ name: C, damage: 1 }] }\n'.repeat(size - 2);
    expect([problemsIn(withCast(12)), problemsIn(withCast(13))]).toEqual([
      [],
      [expect.stringContaining('2 to 12 fighters, but this one has 13')],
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
    draft.fighters.push(arenaKit.draftOfChampion(cast.scenario.fighters[1]));
    draft.fighters[0]!.armor.text = '1';
    Object.assign(draft.fighters[0]!.moves[0]!, {
      min: { text: '2d4-1' },
      max: { text: '' },
      crit: { text: '5' },
    });
    const checked = checkDraft(draft);
    const saved = planSave(original, draft, checked.ok ? checked.scenario : expect.fail(checked.reason));
    expect([saved.lost, arenaOf(saved.text)]).toEqual([null, checked.scenario]);
    expect(
      saved.text.startsWith('{')
        ? JSON.parse(saved.text).fighters.length
        : saved.text.match(/# Mine|# A snake\n {2}- name: Adder/g)!.length + 1,
    ).toBe(3);
  });
});

describe('a battle', () => {
  test.each(battles)('$name', ({ text, entries, rolls, exit, results }) => {
    const here = scratch({ 'arena.yaml': text });
    expect(here.cli(['--rolls', rolls.join()], entries).status).toBe(exit);
    expect(here.text('arenaResults.txt')).toBe(results);
  });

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
      arenaKit.preview(arena, { ...position, mover: side }, 0, arena.fighters[side].moves[0] as never).damage;
    expect([blowOf(0), blowOf(1)]).toEqual([
      { min: 1, max: 4 },
      { min: 8, max: 15 },
    ]);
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
        expect(text).toMatch(/^{"format":"riposte-battle","version":3,/);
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
      expect(solution.table.chances.length - 2 * solution.table.rows).toBe(positions);
      if (habit) expect(study(arena)).toMatchObject({ value: { depth: expect.closeTo(win - habit, 5) } });
    },
  );

  test('agrees with brute force over the game’s own play, in every position', () => {
    fc.assert(
      fc.property(richArenas, (arena) => {
        const solution = solved(arena);
        for (const { position, chances } of bruteForce(arena)) {
          const { actions } = oddsAt(solution, position);
          const isRight = Object.keys({ ...actions, ...chances }).every(
            (action) => Math.abs(actions![action]! - chances[action]!) < 2e-7,
          );
          if (!isRight) expect(actions, JSON.stringify(position)).toEqual(chances);
        }
      }),
      { numRuns: Number(process.env.RUNS ?? 80) },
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

  test('on several threads agrees with itself on one, across layers and across strips', () => {
    const strips = against(
      '{ name: Jab, damage: 20-60, chance: 80%, crit: 20% }, { name: Guard, parry: true, cost: 2 }',
    )
      .replaceAll('health: 20', 'health: 700')
      .replace('2-3', '25-55');
    for (const text of [odds.at(-1)!.text, strips]) {
      const alone = openingOdds(arenaOf(text));
      expect(
        JSON.parse(scratch({ 'arena.yaml': text }).cli(['odds', 'arena.yaml', '--json']).stdout).win,
      ).toBeCloseTo(alone.ok ? alone.value.win : NaN, 7);
    }
  });

  test('past its limit names the term that costs the most', () => {
    const slow = [1, 2, 3, 4].map((at) => `{ name: M${at}, damage: 5, cooldown: 9, uses: 3 }`).join();
    const text = against(`{ name: Jab, damage: 3 }, ${slow}`).replaceAll('health: 20', 'health: 200');
    expect(solve(arenaOf(text))).toMatchObject({
      reason: expect.stringMatching(/50,000,000 positions.*costliest term, cooldown, .* 10,000\./),
    });
  });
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

  test('leaves a gap in the table where there are no odds', () => {
    const text = against('{ name: Jab, damage: 3-6 }').replace('health: 20', 'health: 9000');
    expect(
      JSON.parse(scratch({ 'a.yaml': text }).cli(['odds', 'a.yaml', '--table', '--json']).stdout).wins,
    ).toEqual([
      [null, 1],
      [0, expect.any(Number)],
    ]);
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
    [['odds', 'd.txt', '--table'], /this is a Duel/],
    [['balance', 'a.yaml', '--target', '0.7'], /from 1 to 99/],
    [['stats', 'a.yaml', '--p1', 'human'], /easy, normal or perfect/],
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
    expect([fair, missAt(hp)]).toEqual([true, expect.closeTo(Math.abs(win - 0.7), 7)]);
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

test('a table is put into words', () => {
  expect(describeWins(['Sir Rowan', 'Ogre', 'Adder', 'Count'], cast.wins)).toEqual([
    'Sir Rowan beats everyone else.',
    'Adder loses to everyone else.',
    'In a mirror match, moving first wins between 62.7% (Count) and 70.4% (Ogre).',
  ]);
});

test('the sample cast has every term, and each of its six loses to someone even when moving first', () => {
  const tourney = SAMPLES.at(-1)!.scenario as ScenarioOf<'arena'>;
  const text = writeDraft(draftOf(tourney));
  expect(
    [...Object.keys(arenaKit.TERMS), 'armor', 'heal', 'parry'].filter((key) => !text.includes(` ${key}: `)),
  ).toEqual([]);
  const losesTo = tourney.fighters.map((_, row) =>
    tourney.fighters.some((_, column) => {
      const opening = openingOdds(arenaKit.pairFrom(tourney, [row, column]));
      return opening.ok && opening.value.win < 0.5;
    }),
  );
  expect(losesTo).toEqual(Array(6).fill(true));
});
