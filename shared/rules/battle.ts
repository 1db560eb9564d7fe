import type { Bout, Scenario } from '../scenario/scenario';
import { playAction, POTIONS } from './bout';
import { diceFor, listedDice, type Dice, type Luck } from './dice';
import { PLAYER, playRound, type Encounter } from './final-fight';
import { outcomeOf, type Move, type Position, type Turn } from './turn';

/** Who fights whom, and by which rules. */
export type Matchup = Bout | Encounter;

export interface Battle {
  readonly matchup: Matchup;
  readonly turns: readonly Turn[];
}

/** The rules do not allow what was asked for. */
export class RuleError extends Error {}

/** `monster` is the index picked from a roster; the other games ignore it. */
export function matchupOf(scenario: Scenario, monster: number | null): Matchup {
  if (scenario.game !== 'final-fight') return scenario;
  const picked = scenario.monsters[monster ?? -1];
  if (!picked) throw new RuleError('The roster has no such monster.');
  return { game: scenario.game, fighters: [PLAYER, picked] };
}

export function openingOf({ game, fighters }: Matchup): Position {
  const potions = game === 'final-fight' ? 0 : POTIONS;
  return { hp: [fighters[0].hp, fighters[1].hp], potions: [potions, potions], mover: 0 };
}

/** The position after that many moves; by default, after all of them. */
export const positionOf = ({ matchup, turns }: Battle, moves = turns.length): Position =>
  turns[moves - 1]?.after ?? openingOf(matchup);

/** The one step that play, replay and resume all share. It changes nothing but the dice. */
export function nextTurn(battle: Battle, action: Move['action'], dice: Dice): Turn {
  const { matchup } = battle;
  const position = positionOf(battle);
  if (outcomeOf(position) !== null) throw new RuleError('The battle is already over.');
  if (matchup.game === 'final-fight' && action === 'round') return playRound(matchup, position);
  if (matchup.game !== 'final-fight' && action !== 'round')
    return playAction(matchup, position, action, dice);
  throw new RuleError(`This game has no “${action}” move.`);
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
  for (const { action, before } of turns) {
    if (matchup.game !== 'final-fight' && action !== 'round') playAction(matchup, before, action, dice);
  }
  return dice;
}
