import { expect, test } from 'vitest';
import { withSide } from '#engine/basics';
import { FOES } from '#engine/campaign';
import { draftOf, writeDraft } from '#engine/files';
import { stats } from '#engine/design';
import { openingOdds } from '#engine/games';
import { depthOf } from '../../../shared/games/arena/solver/exact/habits';
import { solutionOf, tableFor } from '../../../shared/games/arena/solver/solution';
import { winIn } from '../../../shared/games/arena/solver/study';
import type { Arena } from '../../support/arenas';
import { CLIMBS } from '../../support/rungs';

const figures = CLIMBS.map((climb) =>
  climb.map((arena, step) => {
    const table = tableFor(arena);
    if (!table.ok) throw new Error(table.reason);
    const trial = { levels: ['normal', FOES[step]!.level as 'normal'] as const, battles: 600, seed: 9 };
    return {
      win: winIn(table.value),
      depth: depthOf(arena, table.value),
      normal: stats(arena, solutionOf(arena, table.value), trial).win,
    };
  }),
);

test('every rung favours the hero, and most reward thought', () => {
  const all = figures.flat();
  expect(all).toHaveLength(24);
  expect(Math.min(...all.map(({ win }) => win))).toBeGreaterThanOrEqual(0.55);
  expect(all.map(({ depth }) => depth).sort((a, b) => a - b)[11]).toBeGreaterThanOrEqual(0.25);
});

test('no rung is a wall for a Normal player', () => {
  const falls = figures.flatMap((climb) =>
    climb.slice(1).map(({ normal }, step) => climb[step]!.normal - normal),
  );
  expect(Math.max(...falls)).toBeLessThanOrEqual(0.15);
});

test('the foes use every effect, armor and lifesteal', () => {
  const text = CLIMBS[0]!.map((arena) => writeDraft(draftOf(arena))).join();
  expect(
    ['armor', 'poison', 'weaken', 'power', 'shield', 'stun', 'lifesteal'].filter(
      (key) => !text.includes(` ${key}: `),
    ),
  ).toEqual([]);
});

test('without any one of their paid moves, a hero is ten points worse off on some rung', () => {
  const without = (arena: Arena, index: number) => {
    const hero = { ...arena.fighters[0], moves: arena.fighters[0].moves.toSpliced(index, 1) };
    const opening = openingOdds({ ...arena, fighters: withSide(arena.fighters, 0, hero) });
    return opening.ok ? opening.value.win : NaN;
  };
  const needless = CLIMBS.flatMap((climb, hero) =>
    climb[0]!.fighters[0].moves.filter(
      (_, index) =>
        index > 0 && !climb.some((arena, step) => figures[hero]![step]!.win - without(arena, index) >= 0.1),
    ),
  );
  expect(needless).toEqual([]);
});
