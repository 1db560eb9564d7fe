import { expect, test } from 'vitest';
import { abilityIconOf, missileOf, portraitOf } from '../../renderer/art/match';

test('a bow shoots an arrow, and a fireball flies itself', () => {
  const flying = (name: string) => missileOf(abilityIconOf(name, 'magic-swirl'));
  expect(['Longbow', 'Cannon', 'Fireball'].map(flying)).toEqual([
    'broadhead-arrow',
    'stone-sphere',
    'fireball',
  ]);
});

test('pictures follow the words of a name', () => {
  expect(['Orc_Warlord', 'GoblinKing', 'Pirate', 'Cave rats'].map((name) => portraitOf(name))).toEqual([
    'orc-head',
    'goblin-head',
    'pirate-captain',
    'rat',
  ]);
  expect(['Fireball', 'Longbow', '测试'].map((name) => abilityIconOf(name, 'magic-swirl'))).toEqual([
    'fireball',
    'bow-arrow',
    'magic-swirl',
  ]);
});
