import { expect, test } from 'vitest';
import {
  ACTIONS,
  bestAction,
  foeOf,
  gameOf,
  isFaultless,
  oddsAt,
  outcomeOf,
  reasonFor,
  review,
  SAMPLES,
} from '#engine';
import type { Bout, Matchup, Position, PositionOf } from '#engine';
import { plainText } from '../../shared/battle/spans';
import { playBlindly, type Arena } from '../support/arenas';
import { boutOf } from '../support/cases';
import { plainArena } from '../support/plain-arena';
import { plainSolve } from '../support/plain-solver';
import { solved } from '../support/simulate';

const sample = (title: string) => SAMPLES.find((each) => each.title.includes(title))!.scenario as Matchup;

function plainChances(matchup: Matchup): (position: Position, action: string) => number {
  if (matchup.game === 'arena') {
    const { movesAt } = plainArena(matchup);
    return (position, action) => movesAt(position as PositionOf<'arena'>)[Number(action) - 1]!;
  }
  const chances = plainSolve(matchup as Bout);
  return (position, action) => chances(position)[ACTIONS.indexOf(action as never)]!;
}

/** Where an action leads, for every roll that it can make. */
function everyResult(matchup: Matchup, position: Position, action: string, rolls: number[] = []): Position[] {
  let made = 0;
  let wanted: { min: number; max: number } | undefined;
  const { after } = gameOf(matchup).play(matchup, position, action, {
    roll: (range) => rolls[made++] ?? ((wanted ??= range), range.min),
  });
  if (!wanted) return [after];
  const { min, max } = wanted;
  return Array.from({ length: max - min + 1 }, (_, at) =>
    everyResult(matchup, position, action, [...rolls, min + at]),
  ).flat();
}

function reviewed(matchup: Matchup, solution: ReturnType<typeof solved>, seed: number) {
  const { turns } = playBlindly(matchup, seed);
  const line = [turns[0]!.before, ...turns.map(({ after }) => after)].map((each) => oddsAt(solution, each));
  return { turns, ...review(matchup, turns, line) };
}

test('every kind of reason is borne out by the plain solver and by every roll', () => {
  const seen = new Map<string, number>();
  const matchups = [
    boutOf('A 50 X\nB 55 Y\n5 15\n9 14\n10 20\n'),
    boutOf('Hill\nA 30 X\nB 30 Y\n1 9\n4 7\n5 9\n'),
    sample('Witch'),
    sample('Steel'),
  ];
  for (const matchup of matchups) {
    const [solution, plain] = [solved(matchup), plainChances(matchup)];
    const winsAtOnce = (position: Position) =>
      gameOf(matchup)
        .choices(matchup, position)
        .some(
          ({ action, barred }) =>
            !barred &&
            everyResult(matchup, position, action).every((next) => outcomeOf(next) === position.mover),
        );
    const bestShot = (position: Position) =>
      Math.max(
        0,
        ...(outcomeOf(position) === null ? gameOf(matchup).choices(matchup, position) : [])
          .filter(({ barred }) => !barred)
          .map(({ action }) => everyResult(matchup, position, action))
          .map((ends) => ends.filter((end) => outcomeOf(end) === position.mover).length / ends.length),
      );
    const meanChange = (position: Position, action: string, of: (each: Position) => number) => {
      const results = everyResult(matchup, position, action);
      return results.reduce((sum, next) => sum + of(next) - of(position), 0) / results.length;
    };

    for (let seed = 0; seed < 250; seed++)
      for (const { before, action, after } of playBlindly(matchup, seed).turns) {
        const { mover } = before;
        const best = bestAction(matchup, before, oddsAt(solution, before).actions!);
        const reason =
          plain(before, best) - plain(before, action) > 1e-4 && reasonFor(matchup, before, action, best);
        if (!reason) continue;
        seen.set(reason.kind, (seen.get(reason.kind) ?? 0) + 1);
        const foesHealth = (each: Position) => each.hp[foeOf(mover)];
        const energy = (each: Position) => (each as PositionOf<'arena'>).energy[mover];
        const isTrue = {
          finish: () => winsAtOnce(before) && plain(before, best) > 1 - 1e-9,
          threat: () => plain(before, action) < 1e-9 && winsAtOnce(after),
          reach: () =>
            bestShot(after) >= 0.5 &&
            everyResult(matchup, before, best).every((next) => bestShot(next) === 0),
          parry: () =>
            meanChange(before, action, foesHealth) === 0 &&
            meanChange(before, action, ({ hp }) => hp[mover]) < 0,
          healing: () =>
            everyResult(matchup, before, action).some(
              ({ hp }) => hp[mover] === before.hp[mover] || hp[mover] === matchup.fighters[mover].hp,
            ),
          energy: () => meanChange(before, action, energy) < 0 && meanChange(before, best, energy) >= 0,
          weaker: () =>
            meanChange(before, best, foesHealth) < 0 &&
            (matchup.game === 'arena' ||
              meanChange(before, best, foesHealth) < meanChange(before, action, foesHealth)),
        }[reason.kind]();
        if (!isTrue) expect.fail(`${plainText(reason.sentence)} ${JSON.stringify(before)}`);
      }
  }
  expect([...seen.keys()].sort()).toEqual([
    'energy',
    'finish',
    'healing',
    'parry',
    'reach',
    'threat',
    'weaker',
  ]);
  expect([...seen.values()].reduce((sum, count) => sum + count)).toBeGreaterThan(2000);
});

test('a missed finish names both finishing moves', () => {
  const duel = boutOf('Ada 30 Ice_Pick\nOrn 30 Horn\n1 3\n10 12\n5 9\n');
  const position = { hp: [9, 8], potions: [3, 3], mover: 0 } as const;
  expect(plainText(reasonFor(duel, position, 'attack', 'ability')!.sentence)).toBe(
    'Ice_Pick would have finished Orn for certain. After Attack, Orn’s Horn finishes Ada.',
  );
});

test('a likely finish is a threat too, if the better move was out of its reach', () => {
  const duel = boutOf('Ada 120 Fireball\nOrn 130 Horn\n5 35\n15 24\n20 45\n');
  const at = (hp: number) => ({ hp: [hp, 67], potions: [2, 2], mover: 0 }) as const;
  expect(plainText(reasonFor(duel, at(18), 'ability', 'potion')!.sentence)).toBe(
    'Fireball left Ada within reach of Orn’s Attack, which deals 20 on average. After Potion, no answer could have finished Ada.',
  );
  expect(reasonFor(duel, at(21), 'ability', 'potion')).toBeUndefined();
});

test.each(['Warlord', 'Mutiny', 'Witch'])(
  'blind play in “%s” is seldom faultless, and its verdict is honest',
  (title) => {
    const matchup = sample(title) as Bout | Arena;
    const solution = solved(matchup);
    const reviews = Array.from({ length: 200 }, (_, seed) => reviewed(matchup, solution, seed));
    expect(reviews.filter((each) => isFaultless(each, 0)).length).toBeLessThan(20);
    for (const { turns, moves, totals, verdict } of reviews) {
      const loser = foeOf(outcomeOf(turns.at(-1)!.after) as 0 | 1);
      if (plainText(verdict!.headline).endsWith('outrolled'))
        expect(totals[foeOf(loser)].luck - totals[loser].luck).toBeGreaterThan(totals[loser].loss);
      const wasted = moves.filter((move, at) => turns[at]!.event === 'no-potion' && move.best !== 'potion');
      expect(wasted.filter(({ grade }) => grade === 'best' || grade === 'good')).toEqual([]);
    }
  },
);
