import { positionOf, type BattleIn } from './battle';
import type { Rules, Narrator } from './rules';
import { plainText, type Sentence } from './spans';
import { outcomeOf, type BasePosition, type TurnIn } from './turn';

const sentencesOf = <P extends BasePosition>(voice: Narrator<P>, turn: TurnIn<P>): Sentence[] => [
  ...voice.turn(turn),
  ...(outcomeOf(turn.after) === null ? [] : voice.ending(turn.after)),
];

/** What is said of a move, counted from 1, with the ending if it is the last. Move 0 is the opening. */
export function tell<M, P extends BasePosition>(
  rules: Rules<M, P>,
  battle: BattleIn<M, P>,
  move: number,
): Sentence[] {
  const voice = rules.voice(battle.matchup);
  const turn = battle.turns[move - 1];
  return turn ? sentencesOf(voice, turn) : voice.opening(positionOf(rules, battle, 0));
}

const asText = (sentences: Sentence[]): string => sentences.map((each) => `${plainText(each)}\n`).join('');

export const narrateTurn = <M, P extends BasePosition>(
  rules: Rules<M, P>,
  matchup: M,
  turn: TurnIn<P>,
): string => asText(sentencesOf(rules.voice(matchup), turn));

/** The results file of a battle so far. */
export const narrate = <M, P extends BasePosition>(rules: Rules<M, P>, battle: BattleIn<M, P>): string =>
  asText(tell(rules, battle, 0)) +
  battle.turns.map((turn) => narrateTurn(rules, battle.matchup, turn)).join('');
