import { expect, test } from 'vitest';
import { matchupOf, narrate, SAMPLES } from '#engine/games';
import { battleName, battleNameIn } from '../../../electron/disk/battle-name';
import { playBlindly } from '../../support/arenas';
import { scratch } from '../../support/cli';

test.each(SAMPLES)('the results of $title name their fighters', ({ scenario }) => {
  const matchup = matchupOf(scenario, 0);
  const { path } = scratch({ 'results.txt': narrate(playBlindly(matchup, 1)) });
  expect(battleNameIn(path('results.txt'))).toBe(battleName(matchup.fighters.map(({ name }) => name)));
});

test('a battle’s name is safe in a file’s', () => {
  expect(battleName(['../Bad_Guy?', 'x'.repeat(300)])).toBe(`Bad Guy vs ${'x'.repeat(24)}`);
});
