import { expect, test } from 'vitest';
import { FOES } from '#engine/campaign';
import { BACKDROPS, placeFor } from '../../renderer/ui/art/backdrops';
import { PORTRAITS } from '../../renderer/ui/art/catalogue';
import { portraitOf } from '../../renderer/ui/art/match';

test('the location chooses the backdrop, and failing that the names', () => {
  expect(placeFor(['Frozen Pass', 'Dragon'])).toBe('snow');
  expect(placeFor(['', 'Red_Dragon'])).toBe('volcano');
  expect(BACKDROPS).toHaveProperty(placeFor(['', 'Zxq']));
});

test('each rung of the ladder has a backdrop of its own', () => {
  expect(new Set(FOES.map(({ place }) => placeFor([place]))).size).toBe(FOES.length);
});

test('each portrait in the gallery is found by its name there', () => {
  expect(Object.values(PORTRAITS).map((words) => portraitOf(words.split(' ')[0]!))).toEqual(
    Object.keys(PORTRAITS),
  );
});
