import type { Result } from '../basics/result';
import type { Rules } from '../battle/rules';
import type { Side } from '../basics/sides';
import type { Sentence } from '../battle/spans';
import type { TurnIn } from '../battle/turn';
import type { SolutionOf, SolveOptions } from './table';

/** The mover's chance after each action that can be made, before its roll. */
export type Chances = Readonly<Record<string, number>>;

/** Whether an action would win at once. */
export type Finishing = 'surely' | 'perhaps' | 'never';

export interface Solver<M, P> {
  readonly solve: (matchup: M, options?: SolveOptions) => Result<SolutionOf<M>>;
  readonly chances: (solution: SolutionOf<M>, position: P) => Chances;
  /**
   * Solves the matchup, and finds what a designer would want to know. If that is slow, `onSolved` gets the solution
   * first.
   */
  readonly study: (
    matchup: M,
    options?: SolveOptions,
    onSolved?: (solution: SolutionOf<M>) => void,
  ) => Result<{ solution: SolutionOf<M>; findings: Findings }>;
}

/** What the computer knows of a game without solving it. */
export interface Tactics<M, P> {
  /** Where the mover does not choose but follows a script: the chance that it draws each action. */
  readonly script?: (matchup: M, position: P) => Chances | undefined;
  /** The actions that are not plainly absurd, the most natural first. */
  readonly sensible: (matchup: M, position: P) => readonly [string, ...string[]];
  readonly finishing: (matchup: M, position: P, action: string) => Finishing;
  /** Of actions with the same chance: the one that wins soonest if the mover is ahead, and else that loses latest. */
  readonly breakTie: (matchup: M, position: P, equals: readonly string[], isAhead: boolean) => string;
  /** What to play where there are no odds. */
  readonly heuristic: (matchup: M, position: P) => string;
  /** What a move takes from the foe on average, which tells how long a battle lasts. */
  readonly pace: (matchup: M) => number;
}

/** What a review may say of a game's moves. */
export interface Commentary<M, P> {
  readonly facts: (matchup: M, position: P, action: string) => MoveFacts;
  /** Where actions can be barred: how the one chosen at the start leaves its maker without the one wanted later. */
  readonly lack?: (matchup: M, start: P, chosen: string, later: P, wanted: string) => Sentence;
  /** What a fighter has left to spend, each under the words for having less of it: "fewer potions". */
  readonly stock: (matchup: M, position: P, side: Side) => Readonly<Record<string, number>>;
  /** Every way in which an action can turn out. Outcomes with the same incidents come in the order of their rolls. */
  readonly outcomes: (matchup: M, position: P, action: string) => Iterable<MoveOutcome<P>>;
}

/** A game whose players have choices. */
export interface Solvable<M, P> {
  readonly rules: Rules<M, P>;
  readonly solver: Solver<M, P>;
  readonly tactics: Tactics<M, P>;
  readonly commentary: Commentary<M, P>;
}

export interface MoveFacts {
  readonly name: string;
  /** For a heal, the health that it gives on average, before the cap of full health. */
  readonly heals?: number;
  /** The action has no uses left, and only loses the turn. */
  readonly isEmpty?: boolean;
}

/** Something that a game reports of a turn, and that may tell two futures apart. */
export interface Incident {
  /** A `fall` ends the battle, and a `blow` takes health. Any other kind is the game's own. */
  readonly kind: string;
  /** The fighter whom the incident harms. */
  readonly side: Side;
  /** Tells the incident from others of its kind. Usually it is the action. */
  readonly detail: string;
  /** About how much health the incident is worth. */
  readonly worth: number;
  /** The incident can be a reason only on the move itself or the next one. */
  readonly isPrompt?: boolean;
  /** The incident in the present tense: "Rat’s Bite finishes Iris". */
  readonly clause: () => Sentence;
}

export interface MoveOutcome<P> {
  readonly chance: number;
  readonly turn: TurnIn<P>;
  readonly incidents: readonly Incident[];
}

export interface Findings {
  /** The actions that are not the best in any position. */
  readonly neverBest: readonly string[];
  /** The first fighter's chance with perfect play, less that with their best fixed order of preference. */
  readonly depth?: number;
}
