import type { Schema } from '../basics/schemas';
import type { Dice } from './dice';
import type { Sentence } from './spans';
import type { TurnIn } from './turn';

/** How a game is played. M is its matchup, the two who fight, and P its position, all that changes in a battle. */
export interface Rules<M, P> {
  /** What one step of a battle is called. */
  readonly step: 'move' | 'round';
  readonly opening: (matchup: M) => P;
  /** Accepts the positions that a battle may start from, or odds be asked for. */
  readonly positions: (matchup: M) => Schema<P>;
  /** The mover's actions in menu order, those that cannot be made now included. */
  readonly choices: (matchup: M, position: P) => readonly Choice[];
  readonly play: (matchup: M, position: P, action: string, dice: Dice) => TurnIn<P>;
  readonly voice: (matchup: M) => Narrator<P>;
  readonly menu?: (matchup: M) => Menu<P>;
}

export interface Choice {
  readonly action: string;
  /** The reason why the action cannot be made now. It is absent if the action can be made. */
  readonly barred?: string;
}

/** How a game words a battle, a sentence to a line. */
export interface Narrator<P> {
  readonly opening: (position: P) => Sentence[];
  readonly turn: (turn: TurnIn<P>) => Sentence[];
  readonly ending: (position: P) => Sentence[];
}

/** What a game says while it waits for an action. None of it goes in the results file. */
export interface Menu<P> {
  /** A label for each of the mover's choices. */
  readonly labels: (position: P) => string[];
  /** Ends in the prompt, with no line end. */
  readonly prompt: (position: P) => string;
  readonly invalid: (entry: string, position: P) => [message: string, ...more: string[]];
}

/** The rules do not allow what was asked for. */
export class RuleError extends Error {}
