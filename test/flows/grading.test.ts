import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { useGradingStore } from '../../renderer/features/grading/store';
import { DUEL } from '../support/cases';
import { scratch } from '../support/cli';
import { built, caseAt } from '../support/programs';
import { launch } from '../support/windowless';

const until = (isSo: () => unknown) => vi.waitUntil(isSo, 50_000);

async function gradingWith(path: string) {
  const app = await launch();
  const grading = app.mount(useGradingStore).made;
  app.native.picked = path;
  await grading.choose('file');
  expect(app.services.grader.isBusy).toBe(false);
  return { app, grading };
}

test('a test fills in check by check, and one that is cancelled does not mark the next', async () => {
  const { app, grading } = await gradingWith(built('plain'));
  const first = grading.test();
  await until(() => grading.checks.length > 0);
  grading.game = 'final-fight';
  const second = grading.test();
  await first;
  expect(grading.stage).toBe('running');
  await second;
  expect([grading.stage, grading.checks.map(({ id }) => id)]).toEqual([
    'done',
    ['transcript', 'invalid-entry'],
  ]);
  expect(app.services.grader.isBusy).toBe(false);
});

test('Cancel keeps the rows that are done, and one student can be tested alone', async () => {
  const source = readFileSync(caseAt('duel/printf.cpp'));
  const names = Array.from({ length: 20 }, (_, at) => `s${at}_${at}_9000_main.cpp`);
  const here = scratch(
    Object.fromEntries(names.map((name) => [name, name.startsWith('s0') ? 'int main( {' : source])),
  );
  const { app, grading } = await gradingWith(here.folder);
  expect([grading.isClass, grading.students]).toMatchObject([true, { value: { students: { length: 20 } } }]);

  const testing = grading.test();
  await until(() => grading.submissions[0] && grading.submissions[1]);
  grading.cancel();
  await testing;
  expect([
    grading.stage,
    grading.submissions[0]!.checks.ok,
    grading.submissions[1]!.checks.ok,
    grading.submissions[19],
  ]).toEqual(['cancelled', false, true, undefined]);

  writeFileSync(here.path(names[0]!), source);
  await grading.test(0);
  expect([
    grading.submissions[0]!.checks.ok,
    grading.submissions[1]!.checks.ok,
    grading.submissions[19],
  ]).toEqual([true, true, undefined]);
  expect(app.services.grader.lastTest!.submissions).toHaveLength(20);
});

test('only what was chosen as a program can be run', async () => {
  const app = await launch();
  await app.open('duel.txt', DUEL);
  const request = { program: app.payload('setup').offer.file, isClass: false, game: 'duel', keys: null };
  await expect(app.ask('grading:test', request)).rejects.toThrow('Refused');

  await app.open('mine.cpp', 'int main() {}');
  expect([app.payload('grading').program, app.services.grader.isBusy]).toEqual([
    { id: 0, name: 'mine.cpp', isFolder: false, isBuilt: false },
    false,
  ]);
});
