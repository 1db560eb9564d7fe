import type { Battle, Matchup } from '../rules/battle';
import { outcomeOf, type Turn } from '../rules/turn';
import type { Bout } from '../scenario/scenario';
import { duelMenu, duelVoice } from './duel';
import { finalFightVoice } from './final-fight';
import { skirmishMenu, skirmishVoice } from './skirmish';
import type { Menu, Voice } from './voice';

function voiceOf(matchup: Matchup): Voice {
  switch (matchup.game) {
    case 'duel':
      return duelVoice(matchup);
    case 'skirmish':
      return skirmishVoice(matchup);
    case 'final-fight':
      return finalFightVoice(matchup);
  }
}

export const menuOf = (bout: Bout): Menu => (bout.game === 'duel' ? duelMenu(bout) : skirmishMenu(bout));

const asText = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

/** The text of one turn, with the ending if it is the last. */
export function narrateTurn(matchup: Matchup, turn: Turn): string {
  const voice = voiceOf(matchup);
  const ending = outcomeOf(turn.after) === null ? [] : voice.ending(turn.after);
  return asText([...voice.turn(turn), ...ending]);
}

/** The results file of a battle so far. */
export function narrate({ matchup, turns }: Battle): string {
  return asText(voiceOf(matchup).opening()) + turns.map((turn) => narrateTurn(matchup, turn)).join('');
}
