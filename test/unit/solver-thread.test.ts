import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { Oracle } from '../../electron/solver/oracle';
import { SolverThread } from '../../electron/solver/thread';
import { boutOf, DUEL } from '../support/cases';

const bout = boutOf(DUEL);

function oracleRunning(script: string) {
  const workers: Worker[] = [];
  const thread = new SolverThread(() => workers[workers.push(new Worker(script, { eval: true })) - 1]!);
  return { oracle: new Oracle(thread), workers };
}

test.each([
  ['throws', 'throw new RangeError("out of memory")', /failed.*out of memory/],
  ['ends without a word', '', /stopped before/],
])('a worker that %s gives a failure, not an exception', async (_, script, reason) => {
  expect(await oracleRunning(script).oracle.consult(bout)).toEqual({
    ok: false,
    reason: expect.stringMatching(reason),
  });
});

test('a cancelled solve is not begun again by the computer, only by the user', async () => {
  const { oracle, workers } = oracleRunning('for (;;);');
  const solving = oracle.consult(bout);
  oracle.cancel();
  expect([await solving, await oracle.consult(bout), workers.length]).toEqual([null, null, 1]);

  oracle.release();
  const again = oracle.consult(bout);
  oracle.cancel();
  expect([await again, workers.length]).toEqual([null, 2]);
});
