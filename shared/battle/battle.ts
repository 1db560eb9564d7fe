import { failure, success, type Attempt } from '../attempt';
import { gameOf, type Matchup, type Position, type Scenario, type Turn } from '../games';
import { diceFor, listedDice, type Dice, type Luck } from './dice';
import { outcomeOf, type Move } from './turn';

export interface Battle {
  readonly matchup: Matchup;
  /** Where it began, if not at the opening. */
  readonly start?: Position;
  readonly turns: readonly Turn[];
}

/** The rules do not allow what was asked for. */
export class RuleError extends Error {}

/** `monster` is the index picked from a roster; a game without one ignores it. */
export function matchupOf(scenario: Scenario, monster: number | null): Matchup {
  const matchup = gameOf(scenario).matchup(scenario, monster);
  if (!matchup) throw new RuleError('The roster has no such monster.');
  return matchup;
}

export const openingOf = (matchup: Matchup): Position => gameOf(matchup).opening(matchup);

/** The position after that many moves; by default, after all of them. */
export const positionOf = ({ matchup, start, turns }: Battle, moves = turns.length): Position =>
  turns[moves - 1]?.after ?? start ?? openingOf(matchup);

/** Where the battle began, and where each move left it. */
export const positionsOf = (battle: Battle): Position[] => [
  positionOf(battle, 0),
  ...battle.turns.map(({ after }) => after),
];

/** The one step that play, replay and resume all share. It changes nothing but the dice. */
export function nextTurn(battle: Battle, action: string, dice: Dice): Turn {
  const { matchup } = battle;
  const [game, position] = [gameOf(matchup), positionOf(battle)];
  if (outcomeOf(position) !== null) throw new RuleError('The battle is already over.');
  const choice = game.choices(matchup, position).find((each) => each.action === action);
  if (!choice || choice.barred) throw new RuleError(choice?.barred ?? `This game has no “${action}” move.`);
  return game.play(matchup, position, action, dice);
}

/** The action that a typed entry stands for, or what the game answers before it asks again. */
export function actionFor(battle: Battle, entry: string): Attempt<string> {
  const { matchup } = battle;
  const [game, position] = [gameOf(matchup), positionOf(battle)];
  const choice = game.choices(matchup, position).find((_, index) => entry.trim() === String(index + 1));
  if (!choice) return failure(game.menu?.(matchup).invalid(entry, position).join('\n') ?? '');
  return choice.barred ? failure(choice.barred) : success(choice.action);
}

/** Plays a recorded move again, holding its rolls to the rules. */
export function replayMove(battle: Battle, { action, rolls }: Move): Turn {
  const turn = nextTurn(battle, action, listedDice(rolls));
  if (turn.rolls.length !== rolls.length) throw new RuleError('The move has more rolls than it can use.');
  return turn;
}

/** The dice as they stand after the battle's moves so far. */
export function resumeDice({ matchup, turns }: Battle, luck: Luck): Dice {
  const dice = diceFor(luck);
  for (const { action, before } of turns) gameOf(matchup).play(matchup, before, action, dice);
  return dice;
}
