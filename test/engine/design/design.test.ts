import { expect, test } from 'vitest';
import { balance, balanceCast, describeBalance, describeWins, knobsOf, moveWorths } from '#engine/design';
import { parseText } from '#engine/files';
import { openingOdds } from '#engine/games';
import { anyArena } from '../../support/any-arena';
import { ARENA_CASES, arenaOf } from '../../support/arenas';
import { valueOf } from '../../support/results';

const winOf = (text: string) => {
  const parsed = parseText(text, 'arena.yaml');
  return parsed.ok ? valueOf(openingOdds(parsed.scenario as never)).win : undefined;
};

const SMALL = Array.from({ length: Number(process.env.ARENAS ?? 30) }, (_, seed) => anyArena(seed, 14))
  .filter(({ kinds }) => kinds.includes('short') && kinds.includes('energy'))
  .map(({ text }) => text);

test('the value that makes it fair is as close as any that could be typed into the file', () => {
  expect(SMALL.length).toBeGreaterThan(3);
  // Against a parry a harder blow can be the worse, and the search takes it to be the better.
  for (const text of SMALL.filter((each) => !each.includes('parry'))) {
    const arena = arenaOf(text);
    const [, low = '', high = low] = /Move 1, damage: (\d+)(?:-(\d+))?/.exec(text)!;
    const retyped = {
      '0.damage': (to: number) =>
        text.replace(/Move 1, damage: [\d-]+/, `Move 1, damage: ${to}-${to + Number(high) - Number(low)}`),
      armor: (to: number) => text.replace('name: Ada,', `name: Ada, armor: ${to},`),
    };
    for (const [by, typed] of Object.entries(retyped)) {
      const { value, win } = valueOf(balance(arena, 0, undefined, { by, target: 0.6 }));
      const misses = Array.from({ length: 25 }, (_, to) => Math.abs((winOf(typed(to)) ?? 9) - 0.6));
      expect(win).toBeCloseTo(winOf(typed(value))!, 7);
      expect(Math.abs(win - 0.6), `${by} in ${text}`).toBeLessThan(Math.min(...misses) + 1e-7);
    }
  }
});

test('a cost is never turned past what the rules allow', () => {
  const { scenario } = ARENA_CASES.standard;
  const knobOf = (id: string) => knobsOf(scenario, 0).find((each) => each.id === id)!;
  expect(knobOf('0.cost').turnedTo(1)).toBeUndefined();
  expect(knobOf('1.cost').turnedTo(4)).toBeUndefined();
  expect(valueOf(balance(scenario, 0, undefined, { by: '1.cost', target: 0.01 })).value).toBe(3);
});

test('the chance without a move is that of the file without it', () => {
  for (const text of SMALL) {
    const worths = valueOf(moveWorths(arenaOf(text) as never));
    for (const { side, index, without } of worths) {
      const lines = text.split('\n');
      const move = new RegExp(
        index === 0 ? '\\{ name: Move 1,.*?\\}, ' : `, \\{ name: Move ${index + 1},.*?\\}`,
      );
      const win = winOf(lines.with(side + 1, lines[side + 1]!.replace(move, '')).join('\n'));
      expect(without).toEqual(win === undefined ? null : expect.closeTo(side === 0 ? win : 1 - win, 7));
    }
  }
});

test('a ring is not called fair without its most lopsided pair, and nobody is left with 1 health', async () => {
  const solveWith =
    (winOf: (row: number, column: number, healths: readonly number[]) => number) =>
    (meetings: readonly { places: readonly [number, number]; healths: readonly number[] }[]) =>
      Promise.resolve(
        meetings.map(({ places, healths }) => ({
          ok: true as const,
          value: { exact: true, actions: null, win: winOf(places[0], places[1], healths) },
        })),
      );
  const ring = valueOf(
    await balanceCast(
      [30, 30, 30],
      solveWith((row, column) => ((row + 1) % 3 === column ? 0.92 : 0.08)),
    ),
  );
  expect(describeBalance(ring, ['A', 'B', 'C']).join(' ')).toMatch(/within 5 points.*A beats B 92.0%/);
  const strength = [1000, 1, 1];
  const giant = solveWith(
    (row, column, [own, other]) => 1 / (1 + (other! * strength[column]!) / (own! * strength[row]!)),
  );
  expect(valueOf(await balanceCast([30, 30, 30], giant))).toMatchObject({
    fair: false,
    fighters: [{ hp: 3 }, {}, {}],
  });
});

test('mirror matches that read alike are given once', () => {
  expect(
    describeWins(
      ['A', 'B'],
      [
        [1, 0.5],
        [0.5, 0.9999],
      ],
    ).at(-1),
  ).toBe('In a mirror match, moving first wins >99.9%.');
});

test('life is health, and a cast as a table is refused for being one', () => {
  expect(arenaOf(ARENA_CASES.standard.text.replaceAll('health', 'Life'))).toEqual(
    ARENA_CASES.standard.scenario,
  );
  for (const text of [
    'name,health,move,damage\nOgre,30,Club,3-6\n',
    'Name;HP;Move 1;Damage 1\r\nImp;9;Claw;2\r\n',
  ])
    expect(parseText(text, 'cast.csv')).toMatchObject({
      reason: expect.stringContaining('cannot be read from a table'),
    });
});
