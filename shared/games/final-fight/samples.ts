import type { Samples } from '../game';
import type { Character, Roster } from './rules/scenario';

const monster = (name: string, hp: number, attack: number, defense: number): Character => ({
  name,
  hp,
  attack,
  defense,
});

export const ROSTERS: Samples<Roster> = {
  own: [
    {
      title: 'The Long Stair',
      blurb: 'Sixteen monsters. Can you tell which you can beat?',
      players: ['human', 'human'],
      scenario: {
        game: 'final-fight',
        monsters: [
          monster('Cellar Rat', 12, 16, 2),
          monster('Cave Bat', 50, 20, 5),
          monster('Green Slime', 200, 22, 0),
          monster('Skeleton', 70, 35, 20),
          monster('Grey Wolf', 90, 44, 10),
          monster('Tomb Spider', 60, 64, 12),
          monster('Hooded Bandit', 110, 39, 17),
          monster('Stone Golem', 30, 25, 42),
          monster('Hungry Mimic', 44, 115, 1),
          monster('Marsh Troll', 160, 34, 13),
          monster('Pale Ghost', 12, 24, 60),
          monster('Minotaur', 140, 48, 15),
          monster('Vampire Count', 99, 48, 12),
          monster('Hydra', 300, 29, 2),
          monster('Lich King', 120, 60, 25),
          monster('Elder Dragon', 400, 80, 30),
        ],
      },
    },
  ],
  standard: {
    title: 'Standard Final Fight',
    blurb: 'The classic monsters.txt.',
    players: ['human', 'human'],
    scenario: {
      game: 'final-fight',
      monsters: [
        monster('Goblin', 5, 1, 1),
        monster('Guard', 35, 18, 26),
        monster('Giant', 50, 30, 31),
        monster('Scurrius', 100, 60, 30),
      ],
    },
  },
  blank: { game: 'final-fight', monsters: [monster('Goblin', 60, 25, 10)] },
};
