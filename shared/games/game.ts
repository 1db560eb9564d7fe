/**
 * What a game gives. Everything outside the games is written against this, and does not know which there are.
 *
 *   S  scenario: a legal file         D  draft: the same as typed, legal or not
 *   M  matchup: the two who fight     P  position: all that changes in a battle
 */

import type { Attempt } from '../attempt';
import type { Dice } from '../battle/dice';
import type { Pair, Player } from '../battle/sides';
import type { Sentence } from '../battle/spans';
import type { TurnIn } from '../battle/turn';
import type { Exercise } from '../exercise/exercise';
import type { SolutionOf, SolveOptions } from '../odds/table';
import type { Schema } from '../schemas';
import type { Inspector } from '../text/cells';
import type { Parsed, Source } from '../text/report';

export interface Game<S, D, M, P> extends Format<S, D>, Rules<S, M, P> {
  readonly title: string;
  /** The standard names of its file and its results. */
  readonly input: string;
  readonly results: string;
  readonly samples: Samples<S>;
  /** Only where the file lists opponents to pick from. */
  readonly roster?: RosterRules<S>;
  /** Only where the players have choices. */
  readonly solver?: Solver<M, P>;
  /** Only where students write the game as a program. */
  readonly exercise?: Exercise;
  readonly ladder?: Ladder<S>;
  /** Another game's scenario as one of this game's, if it can be. */
  readonly convert?: (scenario: object) => S | undefined;
}

export interface Format<S, D> {
  /** The layout in a phrase, for a file that fits none. */
  readonly layout: string;
  /** How its results begin, since people open those by mistake. */
  readonly resultsStart: RegExp;
  /** Finds the two fighters' names near the start of its results. */
  readonly resultsNames: RegExp;
  /** The shape of a scenario that comes as data. `check` then holds it to the rules. */
  readonly shape: Schema<S>;
  /** Games that share a grammar share this function, and it is called once. */
  readonly read: (source: Source) => Parsed<D>;
  draftOf(scenario: S): D;
  /** The one definition of a legal scenario. Faults go to the inspector. */
  check(draft: D, inspect: Inspector): S;
  write(draft: D): string;
  /** The text that `original` was read from, with only what differs in `draft` changed. */
  revise(text: string, original: D, draft: D): string;
  /** How `riposte-cli check` shows it. */
  describe(scenario: S): string[];
  /** Only where the game is a programming exercise. */
  readonly plain?: {
    /** The values that the exercise lets a program assume it will never meet. */
    pitfalls(scenario: S): string[];
    /** The scenario with names that such a program can read. */
    copy(scenario: S): S;
  };
}

export interface Rules<S, M, P> {
  /** What one step of a battle is called. */
  readonly step: 'move' | 'round';
  matchup(scenario: S, picked: number | null): M | undefined;
  opening(matchup: M): P;
  /** Accepts the positions that a battle may start from, or odds be asked for. */
  positions(matchup: M): Schema<P>;
  /** The mover's actions in menu order, those that cannot be made now included. */
  choices(matchup: M, position: P): readonly Choice[];
  play(matchup: M, position: P, action: string, dice: Dice): TurnIn<P>;
  voice(matchup: M): Voice<P>;
  menu?(matchup: M): Menu<P>;
}

export interface Choice {
  readonly action: string;
  /** Why it cannot be made now, if it cannot. */
  readonly barred?: string;
}

/** How a game words a battle, a sentence to a line. */
export interface Voice<P> {
  opening(position: P): Sentence[];
  turn(turn: TurnIn<P>): Sentence[];
  ending(position: P): Sentence[];
}

/** What a game says while it waits for an action. None of it goes in the results file. */
export interface Menu<P> {
  /** One for each choice. */
  labels(position: P): string[];
  /** Ends in the prompt, with no line end. */
  prompt(position: P): string;
  invalid(entry: string, position: P): [message: string, ...more: string[]];
}

export interface RosterRules<S> {
  /** What the terminal says while one is picked. */
  readonly menu: { list(scenario: S): string[]; readonly prompt: string; readonly invalid: string };
  pick(scenario: S, entry: string): number | undefined;
  /** The scenario cut down to one opponent, which is all that a record needs. */
  only(scenario: S, picked: number): S;
  /** Whether the opponent of such a scenario is still in `now`, unchanged. */
  stillLists(now: S, only: S): boolean;
  /** `hero` is as `--hero` takes it. */
  withHero(scenario: S, hero: string): Attempt<S>;
  /** How each fight ends, as JSON and in words. */
  outcomes(scenario: S): { fights: object[]; lines: string[] };
}

/** The mover's chance after each action that can be made, before its roll. */
export type Chances = Readonly<Record<string, number>>;

export interface Solver<M, P> {
  solve(matchup: M, options?: SolveOptions): Attempt<SolutionOf<M>>;
  chances(solution: SolutionOf<M>, position: P): Chances;
  /** Solves it, and finds what a designer would want to know. */
  study(matchup: M, options?: SolveOptions): Attempt<{ solution: SolutionOf<M>; findings: Findings }>;
  /** The actions that are not plainly absurd, the most natural first. This breaks ties. */
  sensible(matchup: M, position: P): readonly [string, ...string[]];
  /** An action that is certain to win at once. */
  finisher(matchup: M, position: P): string | undefined;
  /** What a review may say of an action. */
  facts(matchup: M, position: P, action: string): MoveFacts;
  /** What to play where there are no odds. */
  instinct(matchup: M, position: P): string;
  /** What a move takes from the foe on average, which tells how long a battle lasts. */
  pace(matchup: M): number;
}

export interface MoveFacts {
  readonly name: string;
  /** Of a blow at the foe: what it takes on average, misses included. */
  readonly harm?: number;
  /** Of a heal: what it gives on average, before the limit of full health. */
  readonly heals?: number;
  readonly cost?: number;
  /** It strikes a parry. */
  readonly isReturned?: boolean;
  /** It has nothing left to give, and only loses the turn. */
  readonly isEmpty?: boolean;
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

interface Face {
  readonly name: string;
  readonly portrait?: string;
}

/** Foes to beat in turn, with any one of some heroes. */
export interface Ladder<S> {
  readonly heroes: readonly (Face & { readonly id: string; readonly blurb: string })[];
  readonly rungs: readonly (Face & {
    readonly place: string;
    readonly trick: string;
    readonly level: Player;
  })[];
  /** The hero is the first fighter. Rungs count from 0. */
  scenario(hero: string, rung: number): S | undefined;
}

export interface Sample<S> {
  readonly title: string;
  readonly blurb: string;
  readonly players: Pair<Player>;
  readonly scenario: S;
}

export interface Samples<S> {
  readonly own: readonly [Sample<S>, ...Sample<S>[]];
  /** A classic game's example, as its format documents it. */
  readonly standard?: Sample<S>;
  /** What a new scenario starts as. It is legal, so that its odds show at once. */
  readonly blank: S;
}
