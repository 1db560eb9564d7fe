import type { Attempt } from '../attempt';
import type { Rules } from '../battle/rules';
import type { Pair } from '../battle/sides';
import type { Sentence } from '../battle/spans';
import type { SolutionOf, SolveOptions } from './table';

/** The mover's chance after each action that can be made, before its roll. */
export type Chances = Readonly<Record<string, number>>;

export interface Solver<M, P> {
  readonly solve: (matchup: M, options?: SolveOptions) => Attempt<SolutionOf<M>>;
  readonly chances: (solution: SolutionOf<M>, position: P) => Chances;
  /** Solves it, and finds what a designer would want to know. */
  readonly study: (
    matchup: M,
    options?: SolveOptions,
  ) => Attempt<{ solution: SolutionOf<M>; findings: Findings }>;
  /** The actions that are not plainly absurd, the most natural first. This breaks ties. */
  readonly sensible: (matchup: M, position: P) => readonly [string, ...string[]];
  /** An action that is certain to win at once. */
  readonly finisher: (matchup: M, position: P) => string | undefined;
  /** What a review may say of an action. */
  readonly facts: (matchup: M, position: P, action: string) => MoveFacts;
  /** Why one action is worse than another, where only this game's words can say. */
  readonly reason: (matchup: M, position: P, chosen: string, best: string) => OwnReason | undefined;
  /** What to play where there are no odds. */
  readonly instinct: (matchup: M, position: P) => string;
  /** What a move takes from the foe on average, which tells how long a battle lasts. */
  readonly pace: (matchup: M) => number;
}

/** A game whose players have choices. */
export interface Solvable<M, P> {
  readonly rules: Rules<M, P>;
  readonly solver: Solver<M, P>;
}

export interface MoveFacts {
  readonly name: string;
  /** Of a blow that would reach the foe: what it takes on average, misses included. */
  readonly harm?: number;
  /** Of a heal: what it gives on average, before the limit of full health. */
  readonly heals?: number;
  /** It has nothing left to give, and only loses the turn. */
  readonly isEmpty?: boolean;
}

export interface Reason {
  readonly kind: string;
  readonly sentence: Sentence;
}

/** A plain one outranks the dangers that follow the move, and any other gives way to them. */
export interface OwnReason {
  readonly reason: Reason;
  readonly isPlain: boolean;
}

export interface Findings {
  /** The actions that are not the best in any position. */
  readonly neverBest: readonly string[];
  /** Where fighters have moves of their own: each one's share of perfect play, and whether they do as well without it. */
  readonly moves?: Pair<
    readonly { readonly action: string; readonly share: number; readonly isNeedless: boolean }[]
  >;
  /** The first fighter's chance with perfect play, less that with their best fixed order of preference. */
  readonly depth?: number;
}
