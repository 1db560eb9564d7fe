import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupsOf } from '../../renderer/features/history/groups';

const event = fc.constantFrom('win', 'win', 'loss', 'retry', 'other game', 'give up');

test('a run’s battles stand together, whatever was played between them', () => {
  fc.assert(
    fc.property(fc.array(event, { maxLength: 25, size: 'max' }), (events) => {
      const played = [];
      let [run, step, lives] = [0, 0, 3];
      for (const [at, what] of events.entries()) {
        const gauntlet = what === 'other game' ? undefined : { step, lives };
        const group = what === 'win' || what === 'loss' ? `run ${run}` : `battle ${at}`;
        if (what !== 'give up')
          played.unshift({
            id: group,
            summary: { ok: true, value: { gauntlet, isRetry: what === 'retry' } },
          });
        step += Number(what === 'win');
        lives -= Number(what === 'loss');
        if (what === 'give up' || step === 7 || lives === 0) [run, step, lives] = [run + 1, 0, 3];
      }
      expect(groupsOf(played as never)).toEqual(
        [...new Set(played.map(({ id }) => id))].map((group) => ({
          isRun: group.startsWith('run'),
          entries: played.filter(({ id }) => id === group),
        })),
      );
    }),
    { seed: 1 },
  );
});
