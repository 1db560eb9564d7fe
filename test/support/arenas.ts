import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { gameOf, nextTurn, outcomeOf, positionOf, resumeDice, slipDraw } from '#engine';
import type { ArenaMove, Matchup, ScenarioOf, Turn } from '#engine';
import { blow, heal, parry } from '../../shared/games/arena/moves';
import { CASES, scenarioOf } from './cases';

export type Arena = ScenarioOf<'arena'>;

export const ARENA_CASES: {
  standard: { text: string; scenario: Arena };
  battles: {
    name: string;
    text: string;
    entries: string[];
    rolls: number[];
    exit: number;
    results: string;
  }[];
  odds: { text: string; positions: number; win: number; actions: (number | null)[] }[];
} = JSON.parse(readFileSync(join(CASES, 'arena.json'), 'utf8'));

export const arenaOf = (text: string) => scenarioOf(text, 'arena.yaml') as Arena;

const upTo = (max: number, min = 0) => fc.integer({ min, max });

const champions = (name: fc.Arbitrary<string>) =>
  upTo(3).chain((energy) => {
    const extra = fc
      .record({
        name,
        kind: upTo(3),
        min: upTo(6),
        spread: upTo(12),
        cost: upTo(energy),
        uses: upTo(2),
        chance: fc.constantFrom(100, 100, 60, 1),
        pierce: fc.boolean(),
        drain: upTo(2),
      })
      .map(({ name, kind, min, spread, cost, uses, ...terms }): ArenaMove => {
        if (kind === 0) return heal(name, min, min + spread, uses || 1, cost);
        const limits = { cost, uses: uses || (cost ? null : 1) };
        return kind === 1 ? parry(name, limits) : blow(name, min, min + spread, { ...limits, ...terms });
      });
    const free = fc
      .tuple(name, upTo(4, 1), upTo(5), upTo(1))
      .map(([name, min, spread, drain]) => blow(name, min, min + spread, { drain }));
    const moves = fc
      .tuple(free, fc.array(extra, { maxLength: 3 }), upTo(3))
      .map(([free, others, at]) => others.toSpliced(at, 0, free));
    return fc.record(
      { name, hp: upTo(14, 1), energy: fc.constant(energy), moves },
      { noNullPrototype: true },
    );
  });

export const arenas = (name: fc.Arbitrary<string> = fc.constant('A')): fc.Arbitrary<Arena> =>
  fc.tuple(champions(name), champions(name)).map((fighters) => ({ game: 'arena', fighters }));

/** A whole battle in which both sides press any key that works. */
export function playBlindly(matchup: Matchup, seed: number) {
  const battle = { matchup, turns: [] as Turn[] };
  const dice = resumeDice(battle, { seed, rolls: null });
  for (let position = positionOf(battle); outcomeOf(position) === null; position = positionOf(battle)) {
    if (battle.turns.length > 10_000) throw new Error('The battle does not end.');
    const open = gameOf(matchup)
      .choices(matchup, position)
      .filter(({ barred }) => !barred);
    battle.turns.push(
      nextTurn(battle, open[Math.floor(slipDraw(seed, battle.turns.length) * open.length)]!.action, dice),
    );
  }
  return battle;
}
