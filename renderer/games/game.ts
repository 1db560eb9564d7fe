import type {
  DraftOf,
  Game,
  Lineup,
  MatchupOf,
  Offer,
  Pair,
  PositionOf,
  ScenarioOf,
  Side,
  Turn,
} from '#engine';
import type { IconName } from '../art/catalogue';

type Component<Props, Slots = unknown> = new () => { $props: Props; $slots: Slots };

type FighterComponent<M, P> = Component<{ matchup: M; position: P; side: Side }>;

/** What a game gives the window, for its scenario S, draft D, matchup M and position P. */
interface GameScreens<S, D, M, P> {
  /** Keeps `v-model:plan` current or null, and may emit `start`. */
  readonly Setup: Component<{ offer: Offer & { scenario: S }; plan?: Plan | null }>;
  /** Fills the editor's two columns. Its slot is the preview of the file. */
  readonly Editor: Component<{ draft: D }, { preview(): unknown }>;
  /** What stands beside a fighter's health, and what stands under it. */
  readonly Vitals: FighterComponent<M, P>;
  readonly Moves?: FighterComponent<M, P>;
  /** The word for a fighter's guard, while they have one up. */
  readonly guardOf?: (position: P, side: Side) => string | undefined;
  /** What each side is called, where that is not who plays it. */
  readonly roles?: Pair<string>;
  /** The button that goes back to a roster. */
  readonly pickAnother?: string;
  readonly help: Help;
  /** In the order of their keys. */
  readonly buttons: (matchup: M, position: P) => Button[];
  readonly scene: (matchup: M, turn: Turn) => Scene;
}

/** Games that share a matchup's type share their scenario's too. */
type Scenarios<G extends Game> = ScenarioOf<MatchupOf<G>['game']>;

export type ScreensOf<G extends Game> = GameScreens<Scenarios<G>, DraftOf<G>, MatchupOf<G>, PositionOf<G>>;

/** All that Set-up decides. */
export interface Plan extends Pick<Lineup, 'scenario' | 'monster' | 'players'> {
  readonly seed: number | null;
  readonly rolls: number[] | null;
}

export interface Button {
  readonly choice: string;
  readonly icon: IconName;
  readonly label: string;
  readonly detail: string;
  /** What it would do in this position, where that is more than its detail says. */
  readonly now?: { readonly text: string; readonly tone: 'good' | 'bad' | 'barred' | 'plain' };
}

/** How a turn looks and sounds. A clash shows its two rolls; in an exchange both strike. */
export interface Scene {
  readonly kind: 'lunge' | 'shot' | 'clash' | 'exchange' | 'heal' | 'parry' | 'fumble';
  readonly icon: IconName;
  /** Of a blow that did not reach the foe. */
  readonly fate?: 'missed' | 'returned';
}

export interface Help {
  readonly aim: string;
  /** What each key does, under its label. */
  readonly keys: Readonly<Record<string, string>>;
  readonly file: string;
}
