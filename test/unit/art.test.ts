import { expect, test } from 'vitest';
import { abilityIconOf, portraitOf } from '../../renderer/art/match';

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
