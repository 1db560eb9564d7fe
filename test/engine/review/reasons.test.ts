import { describe, expect, test } from 'vitest';
import { foeOf } from '#engine/basics';
import { outcomeOf } from '#engine/battle';
import {
  explain,
  gameOf,
  nextTurn,
  oddsAt,
  positionsOf,
  resumeDice,
  review,
  SAMPLES,
  type Matchup,
  type Turn,
} from '#engine/games';
import type { DuelSkirmish } from '#engine/games/duel-skirmish';
import { isFaultless, LEAST_ERROR } from '#engine/review';
import { replayMove } from '../../../shared/battle/battle';
import { plainText } from '../../../shared/battle/spans';
import { arenaOf, playBlindly, type Arena } from '../../support/arenas';
import { ALL_MATCHUPS, errorsOfFigures, mistakesIn } from '../../support/mistakes';
import { solved } from '../../support/simulate';

const sample = (title: string) => SAMPLES.find((each) => each.title.includes(title))!.scenario as Matchup;

function reviewed(matchup: Matchup, solution: ReturnType<typeof solved>, seed: number) {
  const { turns } = playBlindly(matchup, seed);
  const line = [turns[0]!.before, ...turns.map(({ after }) => after)].map((each) => oddsAt(solution, each));
  return { turns, ...review(matchup, turns, line) };
}

test('Iris, bitten to death after a Cleave, is told of the Bite, and of the roll that decided it', () => {
  const matchup = arenaOf(`fighters:
  - { name: Iris, health: 20, moves: [{ name: Jab, damage: 3-6 }, { name: Cleave, damage: 11-15, cost: 2 }, { name: Potion, heal: 8-12, uses: 2 }] }
  - { name: Rat, health: 22, moves: [{ name: Bite, damage: 4-7 }] }`);
  const battle = { matchup, turns: [] as Turn[] };
  const dice = resumeDice(battle, { seed: 0, rolls: [3, 7, 3, 7, 11, 6] });
  for (const action of '111121') battle.turns.push(nextTurn(battle, action, dice));
  const solution = solved(matchup);

  const { sentence, lines } = explain(matchup, solution, battle.turns[4]!.before, '2', '3');
  expect(plainText(sentence)).toBe(
    'Right after Cleave, Rat’s Bite finishes Iris 50% of the time. After Potion it cannot.',
  );
  expect(lines.map((line) => outcomeOf(line.at(-1)!.after))).toEqual([
    1,
    expect.not.toSatisfy((winner) => winner === 1),
  ]);

  const { verdict } = review(
    matchup,
    battle.turns,
    positionsOf(battle).map((each) => oddsAt(solution, each)),
  );
  expect(plainText(verdict!.headline)).toBe('Iris lost, after a blunder');
  expect(plainText(verdict!.account)).toMatch(
    /at move 5, took it from 99\.6% to 50\.0%.* at move 6: from 50\.0% to nothing\.$/,
  );
});

test('a parry made too soon is blamed for the use that it spent', () => {
  const matchup = arenaOf(`fighters:
  - { name: Iris, health: 40, moves: [{ name: Jab, damage: 3-6 }, { name: Guard, parry: true, uses: 1 }] }
  - { name: Ogre, health: 60, moves: [{ name: Fist, damage: 3-6 }, { name: Smash, damage: 20-24, below: 50%, uses: 1, weight: 100 }] }`);
  const { sentence } = explain(matchup, solved(matchup), gameOf(matchup).rules.opening(matchup), '2', '1');
  expect(plainText(sentence)).toMatch(
    /Guard leaves Iris with fewer uses of Guard than Jab does: 0 against 1, on average\.$/,
  );
});

describe('with the foe at 2 health', () => {
  const matchup = arenaOf(`fighters:
  - { name: Iris, health: 60, moves: [{ name: Jab, damage: 3-6 }, { name: Potion, heal: 8-12, uses: 2 }, { name: Guard, parry: true, cost: 1 }] }
  - { name: Rat, health: 5, moves: [{ name: Bite, damage: 4-7, pierce: true }] }`);
  const battle = { matchup, turns: [] as Turn[] };
  const dice = resumeDice(battle, { seed: 0, rolls: [3, 7, 8, 7, 7, 3] });
  for (const action of '1121311') battle.turns.push(nextTurn(battle, action, dice));
  const solution = solved(matchup);
  const { moves, verdict } = review(
    matchup,
    battle.turns,
    positionsOf(battle).map((each) => oddsAt(solution, each)),
    0,
  );

  test('a potion and a parry are missed finishes, though they lose no chance', () => {
    expect(moves.filter(({ side }) => side === 0).map(({ grade }) => grade)).toEqual([
      'best',
      'missed finish',
      'missed finish',
      'best',
    ]);
    expect(plainText(explain(matchup, solution, battle.turns[2]!.before, '2', moves[2]!.best).sentence)).toBe(
      'Rat has 2 health left, and Jab is sure to end the battle now. With Potion it goes on.',
    );
  });

  test('the verdict speaks to the person who won, and names each error by its grade', () => {
    expect(plainText(verdict!.headline)).toBe('You won, despite 2 missed finishes');
  });
});

// The benchmark called reasons does the same for a thousand.
test('mistakes of the samples and the ladder have reasons whose figures dice bear out, and lines that can be played', () => {
  const named: boolean[] = [];
  for (const [seed, matchup] of ALL_MATCHUPS.entries()) {
    const solution = solved(matchup);
    const [first, second] = mistakesIn(matchup, solution, seed);
    for (const { position, chosen, best, loss } of [first!, second!]) {
      const explained = explain(matchup, solution, position, chosen, best);
      const errors = errorsOfFigures(matchup, solution, position, [chosen, best], explained, 250);
      expect(Math.max(...errors), plainText(explained.sentence)).toBeLessThan(4.5);
      expect(plainText(explained.sentence)).not.toMatch(/out of reach|100% of the time.*never/);
      for (const { side, chances } of explained.differences)
        expect(chances[0] > chances[1], plainText(explained.sentence)).toBe(side === position.mover);
      if (explained.cost) expect(explained.cost.own + explained.cost.foe).toBeGreaterThan(0);
      if (explained.shortage) expect(explained.shortage.means[0]).toBeLessThan(explained.shortage.means[1]);
      expect(plainText(explained.sentence)).not.toMatch(/though|spills/);
      for (const turn of explained.lines.flat())
        expect(replayMove(gameOf(matchup).rules, { matchup, start: turn.before, turns: [] }, turn)).toEqual(
          turn,
        );
      if (loss >= 0.1)
        named.push(errors.length > 0 || /sure to end|In the end/.test(plainText(explained.sentence)));
    }
  }
  expect(named.filter(Boolean).length / named.length).toBe(1);
});

test('a range too wide to follow still gives two lines, and quotes only the chances', () => {
  const arena = arenaOf(
    'fighters:\n  - { name: A, health: 50, moves: [{ name: Poke, damage: 1 }, { name: Nova, damage: 1-1000000 }] }\n  - { name: B, health: 50, moves: [{ name: Hit, damage: 20 }] }',
  );
  const { sentence, lines } = explain(arena, solved(arena), gameOf(arena).rules.opening(arena), '1', '2');
  expect(plainText(sentence)).toMatch(/^No one event stands out.* after Nova\.$/);
  expect(lines.map(({ length }) => length)).toEqual([3, 1]);
});

test.each(['Warlord', 'Mutiny', 'Witch'])(
  'blind play in “%s” is seldom faultless, and its verdict is honest',
  (title) => {
    const matchup = sample(title) as DuelSkirmish | Arena;
    const solution = solved(matchup);
    const reviews = Array.from({ length: 200 }, (_, seed) => reviewed(matchup, solution, seed));
    expect(reviews.filter((each) => isFaultless(each, 0)).length).toBeLessThan(20);
    for (const { turns, moves, verdict } of reviews) {
      const loser = foeOf(outcomeOf(turns.at(-1)!.after) as 0 | 1);
      const headline = plainText(verdict!.headline);
      const hasErred = moves.some(({ side, loss }) => side === loser && loss >= LEAST_ERROR);
      if (hasErred) expect(headline).toMatch(/after .*(?:blunder|mistake|inaccurac)\w*$/);
      expect(headline + plainText(verdict!.account)).not.toMatch(/dice|luck/);
      expect(plainText(verdict!.account)).not.toContain('points');
      const wasted = moves.filter((move, at) => turns[at]!.event === 'no-potion' && move.best !== 'potion');
      expect(wasted.filter(({ grade }) => grade === 'best' || grade === 'good')).toEqual([]);
    }
  },
);
