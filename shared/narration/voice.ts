import type { Position, Turn } from '../rules/turn';

/** How one game words a battle. Each method gives lines, without their line ends. */
export interface Voice {
  opening(): string[];
  turn(turn: Turn): string[];
  ending(position: Position): string[];
}

/** What a Duel or a Skirmish says while it waits for an action. None of it goes in the results file. */
export interface Menu {
  /** The labels of actions 1, 2 and 3. */
  labels(position: Position): [string, string, string];
  /** Ends in the prompt, with no line end. */
  prompt(position: Position): string;
  invalid(entry: string, position: Position): [message: string, ...more: string[]];
}
