import { plural } from '../../../basics/phrases';
import type { Narrator } from '../../../battle/rules';
import { amount, say } from '../../../battle/spans';
import { damageTo } from '../../../battle/turn';
import type { Encounter, FightPosition, Forecast } from './rules';
import type { Roster } from './scenario';

export function finalFightVoice({ fighters: [player, monster] }: Encounter): Narrator<FightPosition> {
  return {
    opening: () => [],
    turn: (turn) => [
      say`${player.name} HP: ${turn.before.hp[0]}`,
      say`${monster.name} HP: ${turn.before.hp[1]}`,
      say`${player.name} causes ${amount(damageTo(1, turn))} damage to ${monster.name}`,
      say`${monster.name} causes ${amount(damageTo(0, turn))} damage to ${player.name}`,
    ],
    ending: ({ hp }) => [
      ...(hp[0] <= 0 ? [say`Oh no, ${player.name} died.`] : []),
      ...(hp[1] <= 0 ? [say`${monster.name} died.`] : []),
    ],
  };
}

/** A fight's end, from the player's side. */
export function describeForecast({ outcome, rounds, hp }: Forecast): string {
  const length = plural(rounds, 'round');
  if (outcome === 'both-fell') return `Both fall in ${length}`;
  return outcome === 0 ? `Win in ${length}, ${hp[0]} HP left` : `Lose in ${length}, it keeps ${hp[1]} HP`;
}

/** What Final Fight says while a monster is picked. None of it goes in the results file. */
export const ROSTER_MENU = {
  list: ({ monsters }: Roster): string[] => [
    'Monsters:',
    ...monsters.flatMap(({ name, hp, attack, defense }, index) => [
      `  ${index} - ${name}:`,
      `    Hitpoints: ${hp}`,
      `    Attack:    ${attack}`,
      `    Defense:   ${defense}`,
    ]),
  ],
  prompt: 'Choose a monster: ',
  invalid: 'Invalid Monster',
} as const;
