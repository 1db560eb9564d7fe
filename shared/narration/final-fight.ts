import type { Encounter } from '../rules/final-fight';
import { damageTo } from '../rules/turn';
import type { Roster } from '../scenario/scenario';
import type { Voice } from './voice';

export function finalFightVoice({ fighters: [player, monster] }: Encounter): Voice {
  return {
    opening: () => [],
    turn: (turn) => [
      `${player.name} HP: ${turn.before.hp[0]}`,
      `${monster.name} HP: ${turn.before.hp[1]}`,
      `${player.name} causes ${damageTo(1, turn)} damage to ${monster.name}`,
      `${monster.name} causes ${damageTo(0, turn)} damage to ${player.name}`,
    ],
    ending: ({ hp }) => [
      ...(hp[0] <= 0 ? [`Oh no, ${player.name} died.`] : []),
      ...(hp[1] <= 0 ? [`${monster.name} died.`] : []),
    ],
  };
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
