/** How the window words things. The battle's own text comes from the engine. */

import { plural, type Outcome, type Pair, type Player } from '#engine';

export const displayName = (name: string): string => name.replaceAll('_', ' ');

export const namesOf = ({ fighters }: { fighters: Pair<{ name: string }> }): Pair<string> => [
  displayName(fighters[0].name),
  displayName(fighters[1].name),
];

export const PLAYER_NAMES: Record<Player, string> = {
  human: 'Human',
  easy: 'Easy',
  normal: 'Normal',
  perfect: 'Perfect',
};

export const describePlayer = (player: Player): string =>
  player === 'human' ? PLAYER_NAMES.human : `Computer · ${PLAYER_NAMES[player]}`;

export const describeOutcome = (names: Pair<string>, outcome: Outcome): string =>
  outcome === 'both-fell' ? 'Both fell' : `${displayName(names[outcome])} wins`;

export const describeLength = (game: string, moves: number): string =>
  plural(moves, game === 'final-fight' ? 'round' : 'move');

/** A change of chance in percentage points, with its sign. */
export function points(change: number): string {
  const size = Math.abs(change * 100).toFixed(1);
  return size === '0.0' ? size : `${change < 0 ? '−' : '+'}${size}`;
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
