import type { Component } from 'vue';
import type { Lineup, Pair, Side, Turn } from '#engine';
import type { IconName } from '../art/catalogue';

/** What a game gives the window. M is its matchup, and P its position. */
export interface GameScreens<M, P> {
  /** Takes the `offer`, keeps `v-model:plan` current or null, and may emit `start`. */
  readonly Setup: Component;
  /** Takes the `draft`, and fills the editor's two columns. Its slot is the preview of the file. */
  readonly Editor: Component;
  /** What stands beside a fighter's health. Takes the `matchup`, the `position` and the `side`. */
  readonly Vitals: Component;
  /** What stands under it, with the same props. */
  readonly Moves?: Component;
  /** Whether a fighter stands ready to parry. */
  isParrying?(position: P, side: Side): boolean;
  /** What each side is called, where that is not who plays it. */
  readonly roles?: Pair<string>;
  readonly help: Help;
  /** In the order of their keys. */
  buttons(matchup: M, position: P): Button[];
  scene(matchup: M, turn: Turn): Scene;
}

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
