import { gameOf, type Matchup, type Position, type Turn } from '../games';
import type { Menu } from '../games/game';
import { positionOf, RuleError, type Battle } from './battle';
import { plainText, type Sentence } from './spans';
import { outcomeOf } from './turn';

function sentencesOf(matchup: Matchup, turn: Turn): Sentence[] {
  const voice = gameOf(matchup).voice(matchup);
  return [...voice.turn(turn), ...(outcomeOf(turn.after) === null ? [] : voice.ending(turn.after))];
}

/** What is said of a move, counted from 1, with the ending if it is the last. Move 0 is the opening. */
export function tell(battle: Battle, move: number): Sentence[] {
  const { matchup, turns } = battle;
  const turn = turns[move - 1];
  return turn ? sentencesOf(matchup, turn) : gameOf(matchup).voice(matchup).opening(positionOf(battle, 0));
}

const asText = (sentences: Sentence[]): string => sentences.map((each) => `${plainText(each)}\n`).join('');

export const narrateTurn = (matchup: Matchup, turn: Turn): string => asText(sentencesOf(matchup, turn));

/** The results file of a battle so far. */
export const narrate = (battle: Battle): string =>
  asText(tell(battle, 0)) + battle.turns.map((turn) => narrateTurn(battle.matchup, turn)).join('');

export function menuOf(matchup: Matchup): Menu<Position> {
  const menu = gameOf(matchup).menu?.(matchup);
  if (!menu) throw new RuleError('This game has no menu.');
  return menu;
}
