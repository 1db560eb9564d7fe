import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { outcomeOf, hashedFraction } from '#engine/battle';
import {
  gameOf,
  nextTurn,
  positionOf,
  resumeDice,
  type Matchup,
  type MatchupOf,
  type ScenarioOf,
  type Turn,
} from '#engine/games';
import type { ArenaMove } from '#engine/games/arena';
import { diceOf } from '../../shared/games/arena/rules/amount';
import { blow, heal, moveFrom, parry } from '../../shared/games/arena/rules/moves';
import { flawsOf } from '../../shared/games/arena/rules/stalling';
import { CASES, scenarioOf } from './cases';

export type Arena = MatchupOf<'arena'>;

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

export const EFFECT_CASES: {
  cast: { text: string; scenario: ScenarioOf<'arena'>; wins: number[][] };
  battles: typeof ARENA_CASES.battles;
  refused: { cause: string; text: string }[];
  odds: ((typeof ARENA_CASES.odds)[0] & { habit?: number })[];
} = JSON.parse(readFileSync(join(CASES, 'arena-effects.json'), 'utf8'));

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
        const limits = { cost, uses: uses || (cost ? undefined : 1) };
        return kind === 1
          ? parry(name, limits)
          : blow(name, min, min + spread, { ...limits, ...terms, pierce: Number(terms.pierce) });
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

const sometimes = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, value);
const quarters = fc.constantFrom(25, 50, 75, 100);

const amounts = fc.oneof(
  fc.tuple(upTo(3), upTo(3)).map(([min, spread]) => ({ min, max: min + spread })),
  fc.tuple(upTo(2, 1), upTo(3, 2), upTo(1, -1)).map((dice) => diceOf(...dice)),
);

const effects = fc.oneof(
  fc
    .tuple(fc.constantFrom('weaken', 'power', 'shield'), fc.constantFrom(30, 50, 90), upTo(2, 1))
    .map(([kind, amount, turns]) => ({ [kind]: amount, turns, isShare: true })),
  fc
    .tuple(fc.constantFrom('poison', 'weaken', 'power', 'shield'), upTo(3, 1), upTo(2, 1))
    .map(([kind, amount, turns]) => ({ [kind]: amount, turns })),
  quarters.map((stun) => ({ stun })),
);

const richMoves = (energy: number, hasMana: boolean, isFree: boolean) =>
  fc
    .record({
      kind: isFree
        ? fc.constant('damage')
        : fc.constantFrom('damage', 'damage', 'heal', 'parry', 'effect', 'effect'),
      amount: amounts,
      effect: effects,
      hasEffect: fc.boolean(),
      price: fc.record(
        isFree ? {} : { cost: upTo(energy), uses: sometimes(upTo(2, 1)), cooldown: sometimes(upTo(2, 1)) },
      ),
      phase: isFree
        ? fc.constant({})
        : fc.constantFrom({}, {}, { below: 50 }, { above: 60 }, { above: 25, below: 75 }),
      weight: fc.oneof({ weight: 7, arbitrary: fc.constant(undefined) }, upTo(3, 1)),
      blow: fc.record({
        hits: sometimes(fc.constant(2)),
        element: sometimes(fc.constantFrom('fire', 'Ice')),
        chance: sometimes(quarters),
        crit: sometimes(quarters),
        pierce: sometimes(fc.constant(1)),
        drain: sometimes(upTo(2, 1)),
        lifesteal: isFree ? fc.constant(undefined) : sometimes(quarters),
      }),
    })
    .map(({ kind, amount, effect, hasEffect, price, phase, weight, blow }) => {
      const isPaidInMana = hasMana && 'cost' in price && price.cost;
      const needsUses = !isPaidInMana && (kind === 'heal' || (kind === 'damage' && blow.lifesteal));
      const terms = {
        ...price,
        ...phase,
        weight,
        ...(needsUses && { uses: 1 }),
        ...(kind === 'damage' && blow),
        ...((kind === 'effect' || (kind === 'damage' && hasEffect)) && effect),
      };
      return moveFrom(
        'M',
        kind as 'damage',
        terms,
        kind === 'damage' || kind === 'heal' ? amount : undefined,
      );
    });

const traits = fc.record(
  {
    armor: upTo(2, 1),
    regen: upTo(2),
    speed: upTo(2),
    dodge: fc.constantFrom(25, 50),
    takes: fc.constantFrom(
      [{ element: 'Fire', share: 150 }],
      [
        { element: 'ice', share: 50 },
        { element: 'fire', share: 200 },
      ],
    ),
  },
  { requiredKeys: [], noNullPrototype: true },
);

const richFighters = fc
  .tuple(upTo(2), fc.boolean())
  .chain(([energy, hasMana]) =>
    fc.tuple(
      upTo(7, 1),
      fc.constant(hasMana ? { energy: 0, mana: energy + 1 } : { energy }),
      traits,
      richMoves(energy, hasMana, true),
      fc.array(richMoves(energy, hasMana, false), { maxLength: 2, size: 'max' }),
    ),
  )
  .map(([hp, pool, own, free, others]) => ({ name: 'A', hp, ...pool, ...own, moves: [...others, free] }))
  .filter((champion) => flawsOf(champion).length === 0);

/** Small arenas with every term. */
export const richArenas: fc.Arbitrary<Arena> = fc
  .tuple(richFighters, richFighters)
  .map((fighters) => ({ game: 'arena', fighters }));

/** A whole battle in which both sides press any key that works. */
export function playBlindly(matchup: Matchup, seed: number) {
  const battle = { matchup, turns: [] as Turn[] };
  const dice = resumeDice(battle, { seed, rolls: null });
  for (let position = positionOf(battle); outcomeOf(position) === null; position = positionOf(battle)) {
    if (battle.turns.length > 10_000) throw new Error('The battle does not end.');
    const open = gameOf(matchup)
      .rules.choices(matchup, position)
      .filter(({ barred }) => !barred);
    battle.turns.push(
      nextTurn(
        battle,
        open[Math.floor(hashedFraction(seed, battle.turns.length) * open.length)]!.action,
        dice,
      ),
    );
  }
  return battle;
}

/** Ada with these moves, against a plain imp. */
export const against = (moves: string, own = '') =>
  `fighters:\n  - name: Ada\n    health: 20\n${own}    moves: [${moves}]\n  - name: Imp\n    health: 20\n    moves: [{ name: Claw, damage: 2-3 }]\n`;
