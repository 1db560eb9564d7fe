import { expect, onTestFinished, test, vi } from 'vitest';
import { openingOf } from '#engine/games';
import { SolverThread } from '../../../electron/solver/thread';
import { DUEL, duelSkirmishOf } from '../../support/cases';
import { scratch, SOLVER_SCRIPT } from '../../support/cli';

const matchup = duelSkirmishOf(DUEL);
const question = { matchup, positions: [openingOf(matchup)] };

function threadOf(script = SOLVER_SCRIPT) {
  const thread = new SolverThread(script);
  onTestFinished(() => thread.end());
  return thread;
}

test.each([
  ['throws', 'throw new RangeError("out of memory")', /failed.*out of memory/s],
  ['ends without a word', '', /failed/],
])('a thread that %s gives a failure, not an exception', async (_, script, reason) => {
  const thread = threadOf(scratch({ 'thread.cjs': script }).path('thread.cjs'));
  expect(await thread.run('odds', question)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
});

test('a thread solves a matchup once, and ends when it is idle and nobody holds it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const [thread, holder, onProgress] = [threadOf(), new AbortController(), vi.fn()];
  const end = vi.spyOn(thread, 'end');
  thread.hold(holder.signal);
  await thread.run('odds', question, { onProgress });
  expect(onProgress.mock.calls.splice(0).at(-1)).toEqual([1]);

  vi.runAllTimers();
  await thread.run('odds', question, { onProgress });
  expect(onProgress.mock.calls).toEqual([]);
  expect(thread.isReadyFor(matchup)).toBe(true);

  holder.abort();
  vi.runAllTimers();
  await end.mock.results[0]!.value;
  expect(thread.isRunning).toBe(false);
  expect(thread.isReadyFor(matchup)).toBe(false);
});

test('a job that does not notice its abort is ended, and the next one runs', async () => {
  const [thread, stop] = [threadOf(), new AbortController()];
  await thread.run('odds', question);
  const large = thread.run('study', { matchup: duelSkirmishOf('A 1500 X\nB 1500 Y\n0 9\n0 9\n1 2\n') }, stop);
  const small = thread.run('study', { matchup });
  setImmediate(() => stop.abort());
  await expect(large).rejects.toMatchObject({ name: 'AbortError' });
  expect(await small).toMatchObject({ value: { win: expect.closeTo(0.002, 3) } });
});
