/** The one table of games, and the one place where a game is looked up. */

import type { BattleIn } from '../battle/battle';
import type { TurnIn } from '../battle/turn';
import { arena } from './arena';
import { duel, skirmish } from './bout';
import { finalFight } from './final-fight';
import type { Game, Sample } from './game';

/** Released programs find the members of a game's format and rules on the game itself. */
type Released<S, D, M, P> = Game<S, D, M, P> & Game<S, D, M, P>['format'] & Game<S, D, M, P>['rules'];

const released = <S, D, M, P>(game: Game<S, D, M, P>): Released<S, D, M, P> => ({
  ...game.format,
  ...game.rules,
  ...game,
});

const TABLE = {
  duel: released(duel),
  skirmish: released(skirmish),
  'final-fight': released(finalFight),
  arena: released(arena),
};

type Table = typeof TABLE;
export type GameName = keyof Table;

export type DraftOf<G extends GameName> = ReturnType<Table[G]['draftOf']>;
export type MatchupOf<G extends GameName> = NonNullable<ReturnType<Table[G]['matchup']>>;
export type PositionOf<G extends GameName> = ReturnType<Table[G]['opening']>;
type GameOf<G extends GameName> = Released<
  ReturnType<Table[G]['check']>,
  DraftOf<G>,
  MatchupOf<G>,
  PositionOf<G>
>;

export type Scenario = ReturnType<Table[GameName]['check']>;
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

export const GAMES = Object.keys(TABLE) as readonly GameName[];

export const EXERCISES = GAMES.filter((game) => GAME_INFO[game].exercise);

const samples = GAMES.map((name) => GAME_INFO[name].samples);

/** The first is the one a newcomer meets. Those of the classic games keep the places that they were released in. */
export const SAMPLES: readonly [Sample<Scenario>, ...Sample<Scenario>[]] = [
  duel.samples.own[0],
  ...samples.flatMap(({ own, standard }) => (standard ? own : [])).slice(1),
  ...samples.flatMap(({ own, standard }) => standard ?? own),
];
