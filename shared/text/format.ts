import type { Schema } from '../basics/schemas';
import type { Inspector } from './cells';
import type { Parsed, Source } from './report';

/** A game's file. S is its scenario, a legal file, and D its draft, the same as typed, legal or not. */
export interface Format<S, D> {
  /** The layout in a phrase, for a file that fits none. */
  readonly layout: string;
  /** Matches the start of this game's results file, which people open by mistake. */
  readonly resultsStart: RegExp;
  /** Finds the two fighters' names near the start of its results. */
  readonly resultsNames: RegExp;
  /** The shape of a scenario that comes as data. `check` then holds it to the rules. */
  readonly shape: Schema<S>;
  /** Gives nothing for a file that it does not claim. Games that share a grammar share this function. */
  readonly read: (source: Source) => Parsed<D> | undefined;
  readonly draftOf: (scenario: S) => D;
  /** The one definition of a legal scenario. Faults go to the inspector. */
  readonly check: (draft: D, inspect: Inspector) => S;
  readonly write: (draft: D) => string;
  /** The text that `original` was read from, with only what differs in `draft` changed. */
  readonly revise: (text: string, original: D, draft: D) => string;
  /** The lines that `riposte-cli check` prints for a scenario. */
  readonly describe: (scenario: S) => string[];
  /** Only a game that is a programming exercise has a plain layout. */
  readonly plain?: {
    /** The values that the exercise lets a program assume it will never meet. */
    readonly pitfalls: (scenario: S) => string[];
    /** The scenario with names that such a program can read. */
    readonly copy: (scenario: S) => S;
  };
}
