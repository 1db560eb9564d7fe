import { expect, test } from 'vitest';
import { describeClimb } from '../../renderer/features/campaign/ladder/climb';

test('a hero with every star is not told to go for them', () => {
  const said = (stars: number) =>
    describeClimb({ hero: 'wren', stars: { wren: Array(8).fill(3).with(0, stars) } }, 'wren');
  expect([said(2), said(3)]).toEqual([
    expect.stringContaining('23 of 24 stars. Go for every star'),
    'Wren has all 24 stars. Take Sir Rowan up, or run the Gauntlet.',
  ]);
});
