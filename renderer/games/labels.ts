import type { Matchup, Position } from '#engine';
import { screensOf } from '.';

/** What the button for an action says, in a position. */
export const labelOf = (matchup: Matchup, position: Position, action: string): string =>
  screensOf(matchup)
    .buttons(matchup, position)
    .find(({ choice }) => choice === action)?.label ?? '';
