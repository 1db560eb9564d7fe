import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abilityIconOf, huesOf, missileOf, portraitOf } from '../../renderer/ui/art/match';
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

test('no two of a cast have colours alike, even with one name', () => {
  const looks = fc.array(fc.oneof(fc.string(), fc.constantFrom('knight', 'elf')), {
    minLength: 2,
    maxLength: 12,
  });
  fc.assert(
    fc.property(looks, (cast) => {
      const hues = huesOf(cast).sort((a, b) => a - b);
      const gaps = hues.map((hue, at) => (hues[at + 1] ?? hues[0]! + 360) - hue);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(cast.length === 2 ? 60 : 12);
    }),
  );
});

test('a fighter’s colours do not change when another joins the cast after them', () => {
  fc.assert(
    fc.property(fc.array(fc.string(), { minLength: 2, maxLength: 12 }), (cast) => {
      expect(huesOf(cast).slice(0, -1)).toEqual(huesOf(cast.slice(0, -1)));
    }),
  );
});
