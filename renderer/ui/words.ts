/** How the window words things. The battle's own text comes from the engine. */

import { forBoth, itemAt, lookOf, plural, type Pair, type Player } from '#engine/basics';
import type { Outcome } from '#engine/battle';
import { GAME_INFO, gameOf, menuOf, type Game, type Matchup, type Position } from '#engine/games';

export const displayName = (name: string): string => name.replaceAll('_', ' ');

export const namesOf = ({ fighters }: { fighters: Pair<{ name: string }> }): Pair<string> =>
  forBoth((side) => displayName(fighters[side].name));

/** The mover's actions, each with what its button says. */
export function labelsOf(matchup: Matchup, position: Position): Record<string, string> {
  const labels = menuOf(matchup).labels(position).map(displayName);
  const choices = gameOf(matchup).rules.choices(matchup, position);
  return Object.fromEntries(choices.map(({ action }, index) => [action, itemAt(labels, index)]));
}

export const labelOf = (matchup: Matchup, position: Position, action: string): string =>
  itemAt(labelsOf(matchup, position), action);

export const PLAYER_NAMES: Record<Player, string> = {
  human: 'Human',
  easy: 'Easy',
  normal: 'Normal',
  perfect: 'Perfect',
};

export const describePlayer = (player: Player, isScripted = false): string =>
  player === 'human' ? PLAYER_NAMES.human : `Computer · ${isScripted ? 'Script' : PLAYER_NAMES[player]}`;

export const describeOutcome = (names: Pair<string>, outcome: Outcome): string =>
  outcome === 'both-fell' ? 'Both fell' : `${displayName(names[outcome])} wins`;

export const describeLength = (game: Game, moves: number): string =>
  plural(moves, GAME_INFO[game].rules.step);

export const describeRange = ({ min, max }: { min: number; max: number }): string =>
  min === max ? String(min) : `${min}–${max}`;

export const placeOf = (matchup: object): string | undefined =>
  'location' in matchup && typeof matchup.location === 'string' ? displayName(matchup.location) : undefined;

/** The words that choose a battle's backdrop, the most telling first. */
export const cluesOf = (matchup: Matchup): string[] => [
  placeOf(matchup) ?? '',
  ...matchup.fighters.map(lookOf).reverse(),
];

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
