export const GAMES = ['duel', 'skirmish', 'final-fight'] as const;
export type Game = (typeof GAMES)[number];

/** Each game's title and its standard file names. */
export const GAME_INFO = {
  duel: { title: 'Duel', input: 'characterInfo.txt', results: 'battleResults.txt' },
  skirmish: { title: 'Skirmish', input: 'rpg-data.txt', results: 'rpg-results.txt' },
  'final-fight': { title: 'Final Fight', input: 'monsters.txt', results: 'fightResults.txt' },
} as const satisfies Record<Game, { title: string; input: string; results: string }>;

export const LIMITS = {
  number: 1_000_000,
  nameLength: 100,
  monsters: 10_000,
  fileBytes: 2 ** 20,
  recordBytes: 16 * 2 ** 20,
} as const;

/** 0 is the first fighter in the file (or the player of a Final Fight), 1 the second (or the monster). */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Pair<T> = readonly [T, T];

export const foeOf = (side: Side): Side => (side === 0 ? 1 : 0);

export const withSide = <T>(pair: Pair<T>, side: Side, value: T): Pair<T> =>
  side === 0 ? [value, pair[1]] : [pair[0], value];

/** In menu order. Each is also the key of the range that it rolls. */
export const ACTIONS = ['attack', 'ability', 'potion'] as const;
export type Action = (typeof ACTIONS)[number];

/** Whole numbers, both ends included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export const meanOf = ({ min, max }: Range): number => (min + max) / 2;

export interface Fighter {
  readonly name: string;
  readonly hp: number;
  /** The spell in a Duel, the weapon in a Skirmish. */
  readonly ability: string;
}

interface BoutBase extends Readonly<Record<Action, Range>> {
  readonly fighters: Pair<Fighter>;
}

export interface Duel extends BoutBase {
  readonly game: 'duel';
}

export interface Skirmish extends BoutBase {
  readonly game: 'skirmish';
  readonly location: string;
}

/** The two games in which a pair of fighters take turns. */
export type Bout = Duel | Skirmish;

export interface Character {
  readonly name: string;
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
}

export interface Roster {
  readonly game: 'final-fight';
  readonly monsters: readonly Character[];
}

export type Scenario = Bout | Roster;

export const withHealth = (bout: Bout, side: Side, hp: number): Bout => ({
  ...bout,
  fighters: withSide(bout.fighters, side, { ...bout.fighters[side], hp }),
});
