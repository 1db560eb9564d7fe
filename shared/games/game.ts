import type { Result } from '../basics/result';
import type { Rules } from '../battle/rules';
import type { Face, Pair, Player } from '../basics/sides';
import type { Solvable } from '../odds/solver';
import type { Format } from '../text/format';

/**
 * A game's parts, for its scenario S, draft D, matchup M and position P. Every member is a property and none a
 * method, since the compiler lets a method be given another game's arguments. It has a solver only if its players have choices.
 */
export interface Game<S, D, M, P> extends Partial<Solvable<M, P>> {
  readonly title: string;
  /** A one-line description of the game. */
  readonly about: string;
  /** The standard names of its file and its results. */
  readonly input: string;
  readonly results: string;
  readonly samples: Samples<S>;
  readonly format: Format<S, D>;
  readonly matchup: (scenario: S, picked: number | null) => M | undefined;
  readonly rules: Rules<M, P>;
  /** Only where the file lists opponents to pick from. */
  readonly roster?: RosterRules<S>;
  /** Only where any two of the file's fighters may meet. */
  readonly cast?: CastRules<S>;
  /** Another game's scenario as one of this game's, if it can be. */
  readonly convert?: (scenario: object) => S | undefined;
}

export interface CastRules<S> {
  readonly fighters: (scenario: S) => readonly (Face & { readonly hp: number })[];
  /** The scenario cut down to the two at these places, in that order. A fighter may meet themself. */
  readonly pair: (scenario: S, places: Pair<number>) => S;
  /** Whether a scenario made by `pair` still has both its fighters in `now`, unchanged. */
  readonly stillLists: (now: S, pair: S) => boolean;
}

export interface RosterRules<S> {
  /** The terminal's menu for picking an opponent. */
  readonly menu: {
    readonly list: (scenario: S) => string[];
    readonly prompt: string;
    readonly invalid: string;
  };
  /** What is said of a pick that is not listed. */
  readonly unlisted: string;
  readonly pick: (scenario: S, entry: string) => number | undefined;
  /** The scenario cut down to one opponent, which is all that a record needs. */
  readonly only: (scenario: S, picked: number) => S;
  /** Whether the opponent of a scenario made by `only` is still in `now`, unchanged. */
  readonly stillLists: (now: S, only: S) => boolean;
  /** `hero` is as `--hero` takes it. */
  readonly withHero: (scenario: S, hero: string) => Result<S>;
  /** How each fight ends, as JSON and in words. */
  readonly outcomes: (scenario: S) => { fights: object[]; lines: string[] };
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
