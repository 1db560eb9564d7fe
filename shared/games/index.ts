import type { TurnIn } from '../battle/turn';
import { arena } from './arena';
import { duel, skirmish } from './bout';
import { finalFight } from './final-fight';
import type { Game, Sample } from './game';

/** The one table of games. */
const TABLE = {
  duel,
  skirmish,
  'final-fight': finalFight,
  arena,
};

export type GameName = keyof typeof TABLE;

type Listed = (typeof TABLE)[GameName];
export type Scenario = ReturnType<Listed['check']>;
export type Draft = ReturnType<Listed['draftOf']>;
export type Matchup = NonNullable<ReturnType<Listed['matchup']>>;
export type Position = ReturnType<Listed['opening']>;
export type ScenarioOf<G extends GameName> = Extract<Scenario, { game: G }>;
export type DraftOf<G extends GameName> = ReturnType<(typeof TABLE)[G]['draftOf']>;
export type PositionOf<G extends GameName> = ReturnType<(typeof TABLE)[G]['opening']>;
export type Turn = TurnIn<Position>;
export type AnyGame = Game<Scenario, Draft, Matchup, Position>;

/** Each game's title, file names and all else, by its name. */
export const GAME_INFO: Readonly<Record<GameName, AnyGame>> = TABLE;

export const GAMES = Object.keys(TABLE) as readonly GameName[];

/** The game of a scenario, a draft or a matchup. */
export const gameOf = ({ game }: { readonly game: GameName }): AnyGame => GAME_INFO[game];

const samples = GAMES.map((name) => GAME_INFO[name].samples);

/** The first is the one a newcomer meets. Those of the classic games keep the places that they were released in. */
export const SAMPLES = [
  ...samples.flatMap(({ own, standard }) => (standard ? own : [])),
  ...samples.flatMap(({ own, standard }) => standard ?? own),
] as readonly Sample<Scenario>[] as readonly [Sample<Scenario>, ...Sample<Scenario>[]];
