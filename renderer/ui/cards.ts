/** What a fighter's card and a move's card show. Each game says it in these terms. */

import type { IconName } from './art/catalogue';

export interface Tag {
  readonly text: string;
  readonly tone?: 'good' | 'bad' | 'gold';
  readonly icon?: IconName;
  /** A colour for this tag, in place of a tone's. */
  readonly colour?: string;
  /** The tag as a whole sentence, for a screen reader and the tooltip. */
  readonly said?: string;
}

/** So many of something, such as energy or potions, out of `most`. Without an icon they are gems. */
export interface Supply {
  readonly held: number;
  readonly most: number;
  readonly label: string;
  readonly icon?: IconName;
}

export interface FighterVitals {
  readonly tags: readonly Tag[];
  readonly supply?: Supply;
  /** The shares of full health at which their moves change. */
  readonly phases?: readonly number[];
}

export interface MoveFace {
  /** The action that the card stands for. */
  readonly choice: string;
  readonly icon: IconName;
  readonly label: string;
  /** Where the label is a menu's line ("Use a Potion"): the move's name alone. */
  readonly name?: string;
  /** The move's one large number or word, and the unit that follows it. */
  readonly figure: string;
  readonly unit: string;
  /** Sorted by importance, since a card shows only the first two. */
  readonly tags: readonly Tag[];
  readonly cost?: Supply;
  /** A word on the move's price: "2 short", "4 mana". */
  readonly price?: string;
  /** All of the move's terms, shown on hover and focus. */
  readonly terms?: string;
  readonly isBarred?: boolean;
  /** The move could end the battle now. */
  readonly isDeadly?: boolean;
  /** Where a script draws the moves: the chance that this is the next. */
  readonly chance?: number | undefined;
}
