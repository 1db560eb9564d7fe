import { expect, test } from 'vitest';
import { abilityIconOf, missileOf, portraitOf } from '../../renderer/ui/art/match';
import { FOE_KINDS } from '../../shared/campaign/gauntlet/foes';
import { lookOf } from '#engine/basics';
import { HEROES } from '#engine/campaign';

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

test('in the Gauntlet, no foe has the face of a hero or of another foe', () => {
  const names = [...HEROES.map(lookOf), ...FOE_KINDS.flatMap(({ guises }) => guises.map(([name]) => name))];
  expect(new Set(names.map((name) => portraitOf(name))).size).toBe(names.length);
});
