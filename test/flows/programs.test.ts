import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { useLabStore } from '../../renderer/stores/lab';
import { DUEL } from '../support/cases';
import { scratch } from '../support/cli';
import { built, caseAt } from '../support/programs';
import { launch } from '../support/windowless';

const until = (isSo: () => unknown) => vi.waitUntil(isSo, 50_000);

async function labWith(path: string) {
  const app = await launch();
  const lab = app.mount(useLabStore).made;
  app.native.picked = path;
  await lab.choose('file');
  expect(app.services.lab.isBusy).toBe(false);
  return { app, lab };
}

test('a test fills in check by check, and one that is cancelled does not mark the next', async () => {
  const { app, lab } = await labWith(built('plain'));
  const first = lab.test();
  await until(() => lab.checks.length > 0);
  lab.game = 'final-fight';
  const second = lab.test();
  await first;
  expect(lab.stage).toBe('running');
  await second;
  expect([lab.stage, lab.checks.map(({ id }) => id)]).toEqual(['done', ['transcript', 'invalid-entry']]);
  expect(app.services.lab.isBusy).toBe(false);
});

test('Cancel keeps the rows that are done, and one student can be tested alone', async () => {
  const source = readFileSync(caseAt('duel/printf.cpp'));
  const names = Array.from({ length: 20 }, (_, at) => `s${at}_${at}_9000_main.cpp`);
  const here = scratch(
    Object.fromEntries(names.map((name) => [name, name.startsWith('s0') ? 'int main( {' : source])),
  );
  const { app, lab } = await labWith(here.folder);
  expect([lab.isClass, lab.students]).toMatchObject([true, { value: { students: { length: 20 } } }]);

  const testing = lab.test();
  await until(() => lab.submissions[0] && lab.submissions[1]);
  await lab.cancel();
  await testing;
  expect([
    lab.stage,
    lab.submissions[0]!.checks.ok,
    lab.submissions[1]!.checks.ok,
    lab.submissions[19],
  ]).toEqual(['cancelled', false, true, undefined]);

  writeFileSync(here.path(names[0]!), source);
  await lab.test(0);
  expect([lab.submissions[0]!.checks.ok, lab.submissions[1]!.checks.ok, lab.submissions[19]]).toEqual([
    true,
    true,
    undefined,
  ]);
  expect(app.services.lab.sitting!.submissions).toHaveLength(20);
});

test('only what was chosen as a program can be run', async () => {
  const app = await launch();
  await app.open('duel.txt', DUEL);
  const request = { program: app.payload('setup').offer.file, isClass: false, game: 'duel', keys: null };
  await expect(app.ask('program:test', request)).rejects.toThrow('Refused');

  await app.open('mine.cpp', 'int main() {}');
  expect([app.payload('test').program, app.services.lab.isBusy]).toEqual([
    { id: 0, name: 'mine.cpp', isFolder: false, isBuilt: false },
    false,
  ]);
});
