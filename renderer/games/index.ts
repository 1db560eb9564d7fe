import type { Game, Matchup, Position } from '#engine';
import { arena } from './arena';
import { duel, skirmish } from './bout';
import { finalFight } from './final-fight';
import type { GameScreens } from './game';

/** The one table of games in the window. */
const TABLE: Record<Game, GameScreens<Matchup, Position>> = {
  duel,
  skirmish,
  'final-fight': finalFight,
  arena,
};

export const screensOf = ({ game }: { readonly game: Game }): GameScreens<Matchup, Position> => TABLE[game];
