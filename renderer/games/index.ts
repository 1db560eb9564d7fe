import type { Game } from '#engine/games';
import { arena } from './arena';
import { duel, skirmish } from './duel-skirmish';
import { finalFight } from './final-fight';
import type { ScreensOf } from './game';

/** The one table of games in the window. */
const TABLE: { [G in Game]: ScreensOf<G> } = { duel, skirmish, 'final-fight': finalFight, arena };

export const screensOf = <G extends Game>({ game }: { readonly game: G }): ScreensOf<G> => TABLE[game];
