import { existsSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { success } from '#engine/basics';
import { Tester } from '../../../electron/grading';
import { Compiler } from '../../../electron/grading/sandbox/compiler';
import { runInSandbox } from '../../../electron/grading/sandbox/run';
import { threadsFor } from '../../../electron/grading/sandbox/sandbox';
import { scratch } from '../../support/cli';
import { SANDBOX, signal } from '../../support/programs';

const UNRULY = `
#include <bits/stdc++.h>
using namespace std;
int deeper(int n) { volatile char frame[64]; frame[0] = n; return deeper(n + 1) + frame[0]; }
int main() {
  string what, path;
  getline(cin, what);
  if (what == "loop") for (volatile int i = 0;;) i = 1;
  if (what == "flood") for (;;) cout << "again" << endl;
  if (what == "recurse") return deeper(0);
  if (what == "hoard") for (vector<vector<char>> all;;) all.emplace_back().reserve(1 << 20);
  if (what == "grow") for (ofstream file("big.txt");;) file << string(9999, 'x');
  if (what == "seek") { ofstream file("far.txt"); file.seekp(1LL << 40); file << 'x' << flush; }
  if (what == "throw") throw runtime_error("no");
  if (what == "sleep") { time_t start = time(0); this_thread::sleep_for(1h); cout << time(0) - start; }
  if (what == "open" && getline(cin, path)) {
    cout << (ifstream(path) ? "found" : "absent");
    ofstream(path + ".new") << "mine";
    remove(path.c_str());
    system(("rm " + path).c_str());
  }
}`;

describe('a program in the sandbox', () => {
  let module: WebAssembly.Module;
  beforeAll(async () => {
    const built = await new Compiler(SANDBOX.toolchain).build({ 'main.cpp': UNRULY }, ['main.cpp']);
    if (!('module' in built)) throw new Error(built.reason);
    module = built.module;
  }, 60_000);
  const run = (...keys: string[]) =>
    runInSandbox(module, { input: 'in.txt', results: 'out.txt' }, { input: '' }, () => keys.shift(), 1);

  test.each([
    ['loop', { end: 'timed-out' }],
    ['flood', { end: 'flooded' }],
    ['recurse', { end: 'crashed' }],
    ['hoard', { end: 'crashed', how: 'ran out of memory' }],
    ['grow', { end: 'flooded', how: expect.stringContaining('file') }],
    ['seek', { end: 'flooded', how: expect.stringContaining('file') }],
    ['throw', { end: 'crashed', how: expect.stringContaining('exception') }],
    ['sleep', { end: 'exited', stdout: expect.stringMatching(/^360[01]$/) }],
  ])('that is told to %s ends within the caps', (what, ending) => {
    expect(run(what)).toMatchObject(ending);
  });

  test('cannot read, write or remove a real file', () => {
    const here = scratch({ 'secret.txt': 'kept' });
    for (const path of [here.path('secret.txt'), `../../../..${here.path('secret.txt')}`])
      expect(run('open', path)).toMatchObject({ end: 'exited', stdout: 'absent' });
    expect(here.text('secret.txt')).toBe('kept');
    expect(existsSync(here.path('secret.txt.new'))).toBe(false);
  });
});

test('what the sandbox lacks is named, a failed build has the compiler’s words, and Cancel ends the thread', async () => {
  const tester = new Tester(SANDBOX);
  const testOf = (text: string, stop = signal) =>
    tester.test(success({ sources: new Map([['a.cpp', text]]) }), {
      game: 'duel',
      keys: undefined,
      signal: stop,
    });
  await expect(
    testOf('int main() { for (volatile int i;;) i = 0; }', AbortSignal.timeout(300)),
  ).rejects.toThrow();
  expect(await testOf('#include <ncurses.h>\nint main() {}')).toMatchObject({
    cause: 'needs-native',
    reason: expect.stringContaining('ncurses.h'),
  });
  expect(await testOf('#include <thread>\nint main() { std::thread([] {}).join(); }')).toMatchObject({
    cause: 'needs-native',
  });
  expect(await testOf('int main() { oops; }')).toMatchObject({
    reason: expect.stringMatching(/\na\.cpp:1: error: .*oops/),
  });
  await tester.close();
});

test('a source builds whatever its files are called', async () => {
  const tester = new Tester(SANDBOX);
  const sources = new Map([
    ['My "Game" (1)/-Zoë 主.cpp', '#include "Dé 1.h"\nint main() { return roll(); }'],
    ['$x/Dé 1.h', 'int roll() { return 0; }'],
  ]);
  expect(
    await tester.test(success({ sources }), { game: 'final-fight', keys: undefined, signal }),
  ).toMatchObject({ ok: true });
  await tester.close();
});

test('threads are bounded by memory as well as by cores', () => {
  const GB = 2 ** 30;
  expect(threadsFor(16, 4 * GB)).toBe(2);
  expect(threadsFor(2, 64 * GB)).toBe(2);
  expect(threadsFor(8, GB)).toBe(1);
});

test('an array that no run could hold gets a plain verdict, and not a long build', async () => {
  const source = 'int big[100000000]; int main(int count, char**) { return big[count]; }';
  expect(await new Compiler(SANDBOX.toolchain).build({ 'a.cpp': source }, ['a.cpp'])).toMatchObject({
    reason: expect.stringContaining('more than 128 MiB of memory for its variables'),
  });
});
