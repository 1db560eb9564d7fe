/** The general functions of battle, odds and review, for a matchup of any game. Each looks up that game's rules or solver. */

import * as battles from '../battle/battle';
import * as narration from '../battle/narrate';
import { RuleError, type Menu, type Rules } from '../battle/rules';
import { gameOf, type Battle, type Matchup, type Position, type Scenario } from './table';
import * as computer from '../odds/computer';
import * as odds from '../odds/odds';
import type { Chances, Solvable } from '../odds/solver';
import type { SolutionOf } from '../odds/table';
import * as explaining from '../review/explain';
import * as reviewing from '../review/review';

export type Explanation = explaining.Explanation<Position>;
export type Solution = SolutionOf<Matchup>;

const rulesOf = (matchup: Matchup): Rules<Matchup, Position> => gameOf(matchup).rules;

export function solvable(matchup: Matchup): Solvable<Matchup, Position> {
  const { rules, solver, tactics, commentary, title } = gameOf(matchup);
  if (!solver || !tactics || !commentary) throw new RuleError(`${title} has no choices, and so no odds.`);
  return { rules, solver, tactics, commentary };
}

/** Wraps a function that takes a game's part first, so that the part is looked up from the next argument. */
const finding =
  <Subject, Part>(partOf: (subject: Subject) => Part) =>
  <Rest extends unknown[], Result>(general: (part: Part, subject: Subject, ...rest: Rest) => Result) =>
  (subject: Subject, ...rest: Rest): Result =>
    general(partOf(subject), subject, ...rest);

const withRules = finding(({ matchup }: Battle) => rulesOf(matchup));
const withSolver = finding(solvable);

/** `picked` is an index in a roster; a game without one ignores it. */
export function matchupOf(scenario: Scenario, picked: number | null): Matchup {
  const game = gameOf(scenario);
  const matchup = game.matchup(scenario, picked);
  if (!matchup) throw new RuleError(game.roster?.unlisted);
  return matchup;
}

export function menuOf(matchup: Matchup): Menu<Position> {
  const menu = rulesOf(matchup).menu?.(matchup);
  if (!menu) throw new RuleError('This game has no menu.');
  return menu;
}

export const openingOf = (matchup: Matchup): Position => rulesOf(matchup).opening(matchup);
export const positionOf = withRules(battles.positionOf<Matchup, Position>);
export const positionsOf = withRules(battles.positionsOf<Matchup, Position>);
export const nextTurn = withRules(battles.nextTurn<Matchup, Position>);
export const actionFor = withRules(battles.actionFor<Matchup, Position>);
export const resumeDice = withRules(battles.resumeDice<Matchup, Position>);
export const tell = withRules(narration.tell<Matchup, Position>);
export const narrate = withRules(narration.narrate<Matchup, Position>);
export const narrateTurn = finding(rulesOf)(narration.narrateTurn<Matchup, Position>);

export const solve = withSolver(odds.solve<Matchup, Position>);
export const oddsAt = finding(({ solved }: Solution) => solvable(solved))(odds.oddsAt<Matchup, Position>);
export const openingOdds = withSolver(odds.openingOdds<Matchup, Position>);
export const bestAction = withSolver(computer.bestAction<Matchup, Position>);
export const review = withSolver(reviewing.review<Matchup, Position>);
export const explain = withSolver(explaining.explain<Matchup, Position>);

export const chooseAction = (
  level: computer.Level,
  matchup: Matchup,
  position: Position,
  chances: Chances | null,
  draw: number,
): string => computer.chooseAction(solvable(matchup), level, matchup, position, chances, draw);
