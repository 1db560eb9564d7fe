import { failure, success, type Result } from '../basics/result';
import { diceFor, listedDice, type Dice, type Luck } from './dice';
import { RuleError, type Rules } from './rules';
import { outcomeOf, type BasePosition, type RecordedMove, type TurnIn } from './turn';

export interface BattleIn<M, P> {
  readonly matchup: M;
  /** The position at which the battle began, if that was not the opening. */
  readonly start?: P;
  readonly turns: readonly TurnIn<P>[];
}

/** The position after that many moves; by default, after all of them. */
export const positionOf = <M, P>(
  rules: Rules<M, P>,
  { matchup, start, turns }: BattleIn<M, P>,
  moves = turns.length,
): P => turns[moves - 1]?.after ?? start ?? rules.opening(matchup);

/** Where the battle began, and where each move left it. */
export const positionsOf = <M, P>(rules: Rules<M, P>, battle: BattleIn<M, P>): P[] => [
  positionOf(rules, battle, 0),
  ...battle.turns.map(({ after }) => after),
];

/** The one step that play, replay and resume all share. It changes nothing but the dice. */
export function nextTurn<M, P extends BasePosition>(
  rules: Rules<M, P>,
  battle: BattleIn<M, P>,
  action: string,
  dice: Dice,
): TurnIn<P> {
  const position = positionOf(rules, battle);
  if (outcomeOf(position) !== null) throw new RuleError('The battle is already over.');
  const choice = rules.choices(battle.matchup, position).find((each) => each.action === action);
  if (!choice || choice.barred) throw new RuleError(choice?.barred ?? `This game has no “${action}” move.`);
  return rules.play(battle.matchup, position, action, dice);
}

/** The action that a typed entry stands for, or what the game answers before it asks again. */
export function actionFor<M, P>(rules: Rules<M, P>, battle: BattleIn<M, P>, entry: string): Result<string> {
  const position = positionOf(rules, battle);
  const choice = rules
    .choices(battle.matchup, position)
    .find((_, index) => entry.trim() === String(index + 1));
  if (!choice) return failure(rules.menu?.(battle.matchup).invalid(entry, position).join('\n') ?? '');
  return choice.barred ? failure(choice.barred) : success(choice.action);
}

/** Plays a recorded move again, holding its rolls to the rules. */
export function replayMove<M, P extends BasePosition>(
  rules: Rules<M, P>,
  battle: BattleIn<M, P>,
  { action, rolls }: RecordedMove,
): TurnIn<P> {
  const turn = nextTurn(rules, battle, action, listedDice(rolls));
  if (turn.rolls.length !== rolls.length) throw new RuleError('The move has more rolls than it can use.');
  return turn;
}

/** The dice as they stand after the battle's moves so far. */
export function resumeDice<M, P>(rules: Rules<M, P>, { matchup, turns }: BattleIn<M, P>, luck: Luck): Dice {
  const dice = diceFor(luck);
  for (const { action, before } of turns) rules.play(matchup, before, action, dice);
  return dice;
}
