import { expect, test } from 'vitest';
import { describeClimb } from '../../renderer/features/campaign/ladder/climb';

test('a hero with every star is not told to go for them', () => {
  const said = (stars: number) =>
    describeClimb({ hero: 'wren', stars: { wren: Array(8).fill(3).with(0, stars) } }, 'wren');
  expect(said(2)).toContain('23 of 24 stars. Go for every star');
  expect(said(3)).toBe('Wren has all 24 stars. Take Sir Rowan up, or run the Gauntlet.');
});
