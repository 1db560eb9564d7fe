/** 0 is the first fighter, 1 the second. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Pair<T> = readonly [T, T];

export const foeOf = (side: Side): Side => (side === 0 ? 1 : 0);

/** Pairs are made by this, or from another by `withSide`. */
export const forBoth = <T>(valueOf: (side: Side) => T): Pair<T> => [valueOf(0), valueOf(1)];

export const withSide = <T>(pair: Pair<T>, side: Side, value: T): Pair<T> =>
  side === 0 ? [value, pair[1]] : [pair[0], value];

/** Turns the first fighter's chance into that side's, and back. */
export const chanceFor = (side: Side, win: number): number => (side === 0 ? win : 1 - win);

export const PLAYERS = ['human', 'easy', 'normal', 'perfect'] as const;
export type Player = (typeof PLAYERS)[number];

export interface Face {
  readonly name: string;
  readonly portrait?: string;
}

/** The word that a fighter's portrait is chosen from. */
export const lookOf = ({ name, portrait }: Face): string => portrait ?? name;

/** The side of a person who plays against the computer. */
export function lonePersonIn(players: Pair<Player>): Side | undefined {
  const [side, other] = SIDES.filter((each) => players[each] === 'human');
  return other === undefined ? side : undefined;
}
