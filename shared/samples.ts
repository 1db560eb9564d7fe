import type { Player } from './odds/computer';
import type { Character, Pair, Scenario } from './scenario/scenario';

export interface Sample {
  readonly title: string;
  readonly blurb: string;
  readonly players: Pair<Player>;
  readonly scenario: Scenario;
}

const monster = (name: string, hp: number, attack: number, defense: number): Character => ({
  name,
  hp,
  attack,
  defense,
});

/** The first is the one a newcomer meets. The standard examples, last, are as the formats document them. */
export const SAMPLES: readonly [Sample, ...Sample[]] = [
  {
    title: 'The Warlord’s Challenge',
    blurb: 'An even match against the computer. Start here.',
    players: ['human', 'normal'],
    scenario: {
      game: 'duel',
      fighters: [
        { name: 'Sir_Rowan', hp: 120, ability: 'Fireball' },
        { name: 'Orc_Warlord', hp: 130, ability: 'Acid_Bomb' },
      ],
      attack: { min: 5, max: 35 },
      ability: { min: 15, max: 24 },
      potion: { min: 20, max: 45 },
    },
  },
  {
    title: 'Frost and Flame',
    blurb: 'A steady staff, or a wild spell that may fizzle.',
    players: ['human', 'normal'],
    scenario: {
      game: 'duel',
      fighters: [
        { name: 'Frost_Witch', hp: 80, ability: 'Ice_Shard' },
        { name: 'Ember_Dragon', hp: 88, ability: 'Flame_Breath' },
      ],
      attack: { min: 14, max: 18 },
      ability: { min: 0, max: 32 },
      potion: { min: 10, max: 30 },
    },
  },
  {
    title: 'Mutiny at Dawn',
    blurb: 'Chip away, or stake it all on one Fight.',
    players: ['human', 'normal'],
    scenario: {
      game: 'skirmish',
      location: 'Smugglers_Cove',
      fighters: [
        { name: 'Pirate_Queen', hp: 50, ability: 'Cutlass' },
        { name: 'Ghost_Captain', hp: 53, ability: 'Blunderbuss' },
      ],
      attack: { min: 1, max: 40 },
      ability: { min: 3, max: 9 },
      potion: { min: 5, max: 14 },
    },
  },
  {
    title: 'The Toll Bridge',
    blurb: 'Short and brutal, for two at one keyboard.',
    players: ['human', 'human'],
    scenario: {
      game: 'skirmish',
      location: 'Raven_Bridge',
      fighters: [
        { name: 'Elf_Ranger', hp: 36, ability: 'Longbow' },
        { name: 'Bridge_Troll', hp: 39, ability: 'Iron_Club' },
      ],
      attack: { min: 1, max: 30 },
      ability: { min: 2, max: 12 },
      potion: { min: 6, max: 16 },
    },
  },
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
  {
    title: 'Standard Duel',
    blurb: 'The classic characterInfo.txt.',
    players: ['human', 'human'],
    scenario: {
      game: 'duel',
      fighters: [
        { name: 'Some_Hero', hp: 157, ability: 'Fireball' },
        { name: 'Bad_Guy', hp: 250, ability: 'Acid_Bomb' },
      ],
      attack: { min: 5, max: 25 },
      ability: { min: 15, max: 35 },
      potion: { min: 20, max: 30 },
    },
  },
  {
    title: 'Standard Skirmish',
    blurb: 'The classic rpg-data.txt.',
    players: ['human', 'human'],
    scenario: {
      game: 'skirmish',
      location: 'Moon_of_Endor',
      fighters: [
        { name: 'Widget', hp: 90, ability: 'Bola' },
        { name: 'Storm_Trooper', hp: 85, ability: 'Blaster' },
      ],
      attack: { min: 10, max: 25 },
      ability: { min: 5, max: 10 },
      potion: { min: 1, max: 10 },
    },
  },
  {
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
];
