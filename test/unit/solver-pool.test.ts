import { expect, onTestFinished, test, vi } from 'vitest';
import { Oracle } from '../../electron/solver/oracle';
import { SolverPool } from '../../electron/solver/pool';
import { boutOf, DUEL } from '../support/cases';
import { scratch, solverScripts } from '../support/cli';

const bout = boutOf(DUEL);
const scriptOf = (text: string) => scratch({ 'thread.cjs': text }).path('thread.cjs');

test.each([
  ['throws', 'throw new RangeError("out of memory")', /failed.*out of memory/s],
  ['ends without a word', '', /failed/],
])('a thread that %s gives a failure, not an exception', async (_, script, reason) => {
  expect(
    await new Oracle(new SolverPool({ ...solverScripts(), worker: scriptOf(script) })).consult(bout),
  ).toEqual({
    ok: false,
    reason: expect.stringMatching(reason),
  });
});

test('a thread starts on first need, serves job after job, and ends when idle', async () => {
  const started: unknown[] = [];
  const note = (thread: unknown) => started.push(thread);
  process.on('worker', note);
  onTestFinished(() => void process.off('worker', note));
  const pool = new SolverPool(solverScripts(), 300);
  const small = boutOf('A 9 X\nB 9 Y\n1 3\n2 2\n1 1\n');
  await pool.run({ name: 'study', matchup: small, side: 0 }, vi.fn());
  // On a busy machine the first job, which also starts the thread, may count as heavy.
  const before = started.length;
  for (let job = 0; job < 20; job++)
    expect(await pool.run({ name: 'curve', matchup: small, side: 0 }, vi.fn())).toMatchObject({ ok: true });
  expect([before, started.length < 5]).toEqual([1, true]);
  await vi.waitUntil(() => pool.threads === 0, { timeout: 10_000 });
});

test('a job that will not stop is ended, and the next one runs', async () => {
  const pool = new SolverPool(solverScripts());
  const large = pool.run(
    { name: 'study', matchup: boutOf('A 1500 X\nB 1500 Y\n0 9\n0 9\n1 2\n'), side: 0 },
    vi.fn(),
  );
  await vi.waitUntil(() => pool.threads === 1);
  const small = pool.run({ name: 'study', matchup: bout, side: 0 }, vi.fn());
  expect([await large, await small]).toMatchObject([null, { value: { win: expect.closeTo(0.002, 3) } }]);
});

test('a cancelled solve is not begun again by the computer, only by the user', async () => {
  const oracle = new Oracle(new SolverPool(solverScripts()));
  const solving = oracle.consult(bout);
  oracle.cancel();
  expect([await solving, await oracle.consult(bout)]).toEqual([null, null]);
  oracle.release();
  expect(await oracle.consult(bout)).toMatchObject({ ok: true });
});
