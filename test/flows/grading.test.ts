import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { useGradingStore } from '../../renderer/features/grading/store';
import { useTask } from '../../renderer/shell/slow-work';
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
  // It opens a Duel's file, so it ends by being tested as one again.
  expect(grading).toMatchObject({ stage: 'done', game: 'duel' });
  expect(grading.checks.map(({ id }) => id)).toEqual(grading.expected.map(({ id }) => id));
  expect(app.services.grader.isBusy).toBe(false);
});

test('only what was chosen as a program can be run', async () => {
  const app = await launch();
  await app.open('duel.txt', DUEL);
  const request = { program: app.payload('setup').offer.file, game: 'duel', keys: null };
  await expect(app.ask('grading:test', request)).rejects.toThrow('Refused');

  await app.open('mine.cpp', 'int main() {}');
  expect(app.payload('grading').program).toEqual({
    id: 0,
    name: 'mine.cpp',
    isFolder: false,
    isBuilt: false,
  });
  expect(app.services.grader.isBusy).toBe(false);
});

test('a Skirmish is tested as one, is still watched after its file was gone, and is remembered at the next launch', async () => {
  const source = readFileSync(caseAt('skirmish/asks-again.cpp'));
  const here = scratch({ 'game.cpp': source });
  const { app, grading } = await gradingWith(here.path('game.cpp'));
  void app.mount(useTask).made.start(grading.attend);
  await grading.test();
  expect(grading.game).toBe('skirmish');
  expect(grading.results.filter(({ status }) => status === 'pass')).toHaveLength(15);

  rmSync(here.path('game.cpp'));
  await until(() => grading.tested?.ok === false);
  writeFileSync(here.path('game.cpp'), source);
  await until(() => grading.tested?.ok);

  const later = (await launch(app.home)).mount(useGradingStore).made;
  await later.resume();
  expect(later).toMatchObject({ game: 'skirmish', program: { name: 'game.cpp' } });
});
