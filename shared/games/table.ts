/** The one table of games, and the one place where a game is looked up. */

import { keysOf } from '../basics/records';
import type { BattleIn } from '../battle/battle';
import type { TurnIn } from '../battle/turn';
import { arena } from './arena/definition';
import { duel, skirmish } from './duel-skirmish/definition';
import { finalFight } from './final-fight/definition';
import type { Game, Sample } from './game';

const TABLE = { duel, skirmish, 'final-fight': finalFight, arena };
type GameTable = typeof TABLE;
export type GameName = keyof GameTable;

export type DraftOf<G extends GameName> = ReturnType<GameTable[G]['format']['draftOf']>;
export type MatchupOf<G extends GameName> = NonNullable<ReturnType<GameTable[G]['matchup']>>;
export type PositionOf<G extends GameName> = ReturnType<GameTable[G]['rules']['opening']>;
type GameOf<G extends GameName> = Game<
  ReturnType<GameTable[G]['format']['check']>,
  DraftOf<G>,
  MatchupOf<G>,
  PositionOf<G>
>;

export type Scenario = ReturnType<GameTable[GameName]['format']['check']>;
export type ScenarioOf<G extends GameName> = Extract<Scenario, { game: G }>;
export type Draft = DraftOf<GameName>;
export type Matchup = MatchupOf<GameName>;
export type Position = PositionOf<GameName>;
export type Turn = TurnIn<Position>;
export type Battle = BattleIn<Matchup, Position>;

const BY_NAME: { [G in GameName]: GameOf<G> } = TABLE;

/** The game of a scenario, a draft or a matchup. Where the compiler knows which, it takes no other game's values. */
export const gameOf = <G extends GameName>({ game }: { readonly game: G }): GameOf<G> => BY_NAME[game];

/** Each game by its name, for a caller who has nothing of that game yet. */
export const GAME_INFO = TABLE as Readonly<Record<GameName, GameOf<GameName>>>;

export const GAMES = keysOf(TABLE);

/** The game that a newcomer meets first, with its first sample. */
export const FIRST_SAMPLE: Sample<Scenario> = duel.samples.own[0];

/** Game by game. */
export const SAMPLES: readonly Sample<Scenario>[] = GAMES.flatMap((name) => {
  const { own, standard } = GAME_INFO[name].samples;
  return standard ? [...own, standard] : own;
});
