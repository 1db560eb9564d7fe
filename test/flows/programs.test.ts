import { expect, test } from 'vitest';
import { useLabStore } from '../../renderer/stores/lab';
import { DUEL } from '../support/cases';
import { built } from '../support/programs';
import { launch, until } from '../support/windowless';

test('a test fills in check by check, and can be cancelled', async () => {
  const app = await launch();
  const lab = app.mount(useLabStore).made;
  app.native.picked = built('plain');
  await lab.choose('file');
  expect(app.services.lab.isBusy).toBe(false);

  const testing = lab.test();
  await until(() => lab.checks.length > 0);
  await lab.cancel();
  await testing;
  expect([lab.stage, lab.checks.length < 12, app.services.lab.isBusy]).toEqual(['cancelled', true, false]);
});

test('only what was chosen as a program can be run', async () => {
  const app = await launch();
  await app.open('duel.txt', DUEL);
  const request = { program: app.payload('setup').offer.file, isClass: false, game: 'duel', keys: null };
  await expect(app.ask('program:test', request)).rejects.toThrow('Refused');

  await app.open('mine.cpp', 'int main() {}');
  expect([app.payload('test').program, app.services.lab.isBusy]).toEqual([
    { id: 0, name: 'mine.cpp', isFolder: false },
    false,
  ]);
});
