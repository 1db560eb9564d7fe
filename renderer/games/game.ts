import type { Pair, Side } from '#engine/basics';
import type { Offer } from '#engine/contract';
import type {
  DraftOf,
  Game,
  Matchup,
  MatchupOf,
  Position,
  PositionOf,
  ScenarioOf,
  Turn,
} from '#engine/games';
import type { Lineup } from '#engine/storage';
import type { IconName } from '../ui/art/catalogue';
import type { FighterVitals, MoveFace, Tag } from '../ui/cards';

type Component<Props, Slots = unknown> = new () => { $props: Props; $slots: Slots };

/** What a game says of a fighter before a battle. A set-up is handed this, since the table of games imports the set-ups. */
export type FighterViews = Pick<
  GameScreens<never, never, Matchup, Position>,
  'vitalsOf' | 'sheet' | 'isScripted'
>;

interface SetupProps<Offered> {
  offer: Offered;
  views: FighterViews;
  plan?: BattleSetup | null;
}

/** What a game gives the window, for its scenario S, draft D, matchup M and position P. */
interface GameScreens<S, D, M, P> {
  /** Keeps `v-model:plan` current or null, and may emit `start`. */
  readonly Setup: Component<SetupProps<Offer & { scenario: S }>> | Component<SetupProps<Offer>>;
  /** Fills the editor's panes. Its slot is the preview of the file. */
  readonly Editor: Component<{ draft: D }, { preview(): unknown }>;
  readonly vitalsOf: (matchup: M, position: P, side: Side) => FighterVitals;
  /** Whether the computer draws this fighter's moves, whatever its level. */
  readonly isScripted?: (matchup: M, side: Side) => boolean;
  /** What a fighter bears for the time being. */
  readonly effectsOn?: (position: P, side: Side) => Tag[];
  /** The word for a fighter's guard, while they have one up. */
  readonly guardOf?: (position: P, side: Side) => string | undefined;
  /** What each side is called, where that is not who plays it. */
  readonly roles?: Pair<string>;
  /** The button that goes back to a roster. */
  readonly pickAnother?: string;
  readonly help: Help;
  /** One side's moves in the order of their keys, as they would be if it were that side's turn. */
  readonly buttons: (matchup: M, position: P, side: Side) => MoveFace[];
  /** A fighter's moves with none barred, as they are shown before a battle. */
  readonly sheet?: (matchup: M, side: Side) => MoveFace[];
  readonly scene: (matchup: M, turn: Turn & { before: P }) => Scene;
}

/** Games that share a matchup's type share their scenario's too. */
type Scenarios<G extends Game> = ScenarioOf<MatchupOf<G>['game']>;

export type ScreensOf<G extends Game> = GameScreens<Scenarios<G>, DraftOf<G>, MatchupOf<G>, PositionOf<G>>;

/** All that Set-up decides. */
export interface BattleSetup extends Pick<Lineup, 'scenario' | 'monster' | 'players'>, Pick<Offer, 'places'> {
  readonly seed: number | null;
  readonly rolls: number[] | null;
}

/** How a turn looks and sounds. A clash shows its two rolls; in an exchange both strike. */
export interface Scene {
  readonly kind: 'lunge' | 'shot' | 'clash' | 'exchange' | 'heal' | 'parry' | 'cast' | 'fumble';
  readonly icon: IconName;
  /** What became of a blow that did not reach the foe. */
  readonly fate?: 'missed' | 'returned';
  /** What the move itself did to each health, where other things change them too. */
  readonly changes?: Pair<number>;
  readonly cues?: readonly Cue[];
}

/** A tag and a sound that follow a move, such as "Poisoned". `said` is for screen readers, and is empty where the log says it. */
export interface Cue extends Required<Omit<Tag, 'tone'>> {
  readonly side: Side;
  readonly phase: 'lands' | 'bites' | 'ends';
  /** The fighter has come to a health at which they have other moves. */
  readonly isChange?: true;
  /** The cue's sound, as a wave and a pitch in hertz. Its phase makes a tune of that. */
  readonly sound: readonly [OscillatorType, number];
}

export interface Help {
  readonly aim: string;
  /** What each key does, under its label. */
  readonly keys: Readonly<Record<string, string>>;
  readonly file: string;
}
