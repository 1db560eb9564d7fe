import fc from 'fast-check';
import { checkDraft, draftOf } from '#engine/files';
import type { Scenario } from '#engine/games';
import type { DuelSkirmish } from '#engine/games/duel-skirmish';

const range = (most: number, leastMax: number) =>
  fc
    .tuple(fc.nat(most), fc.oneof(fc.constant(0), fc.nat(most)), fc.boolean())
    .map(([start, width, fromZero]) => ({
      min: fromZero ? 0 : start,
      max: Math.min(1_000_000, Math.max(leastMax, start + width)),
    }));

/** Duels and Skirmishes with ranges from 0, with min = max, and wider than the health. */
export function bouts(
  mostHealth: number,
  mostRoll: number,
  name: fc.Arbitrary<string> = fc.constant('Ada'),
): fc.Arbitrary<DuelSkirmish> {
  const fighter = fc.record(
    { name, hp: fc.integer({ min: 1, max: mostHealth }), ability: name },
    { noNullPrototype: true },
  );
  const parts = {
    fighters: fc.tuple(fighter, fighter),
    attack: range(mostRoll, 1),
    ability: range(mostRoll, 1),
    potion: range(mostRoll, 0),
  };
  return fc.oneof(
    fc.record({ game: fc.constant('duel' as const), ...parts }, { noNullPrototype: true }),
    fc.record(
      { game: fc.constant('skirmish' as const), location: name, ...parts },
      { noNullPrototype: true },
    ),
  );
}

export function rosters(name: fc.Arbitrary<string>): fc.Arbitrary<Scenario> {
  const stat = fc.nat(1_000_000);
  const monster = fc.record({ name, hp: stat.map((hp) => hp || 1), attack: stat, defense: stat });
  return fc
    .array(monster, { minLength: 1, maxLength: 6 })
    .map((monsters) => ({ game: 'final-fight', monsters }));
}

const PIECES = [
  'Ada',
  'Zoë',
  'É',
  '测试',
  '🐉',
  '_',
  '2',
  '10',
  '5-25',
  '#',
  '//',
  '"',
  '“',
  '”',
  ',',
  ';',
  '’',
  '=1+1',
  '<b>',
  'name',
  'hp',
  'attack',
  'min',
  'max',
  '.',
  '-',
  'to',
  '|',
];

/** Names made of whatever could pass for syntax. */
const awkwardName = (pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));

/** Only the legal ones, as checking leaves them. */
const legal = (scenarios: fc.Arbitrary<Scenario>) =>
  scenarios
    .map((scenario) => checkDraft(draftOf(scenario)))
    .filter((checked) => checked.ok)
    .map((checked) => checked.scenario);

export const awkwardScenarios = legal(
  fc.oneof(
    bouts(1_000_000, 1_000_000, awkwardName(PIECES)),
    rosters(awkwardName([...PIECES, ' ', ' ', ' '])),
  ),
);

const plainName = fc.constantFrom('Ada', 'Zoë', 'Dragon’s_Breath', 'R2-D2', '2B', 'Š€', '<img>', '=1+1');

export const ordinaryScenarios = legal(fc.oneof(bouts(1_000_000, 1_000_000, plainName), rosters(plainName)));
