import type { Samples } from '../game';
import type { DuelSkirmish } from './rules/scenario';

const BLANK = {
  fighters: [
    { name: 'Knight', hp: 100, ability: 'Fireball' },
    { name: 'Goblin', hp: 100, ability: 'Poison_Dart' },
  ],
  attack: { min: 5, max: 30 },
  ability: { min: 12, max: 22 },
  potion: { min: 15, max: 35 },
} as const;

export const DUELS: Samples<DuelSkirmish> = {
  own: [
    {
      title: 'The Warlord’s Challenge',
      blurb: 'An even match against the computer.',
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
  ],
  standard: {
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
  blank: { game: 'duel', ...BLANK },
};

export const SKIRMISHES: Samples<DuelSkirmish> = {
  own: [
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
  ],
  standard: {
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
  blank: { game: 'skirmish', location: 'Old_Mill', ...BLANK, attack: { min: 1, max: 60 } },
};
