import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { narrate } from '#engine/games';
import { useMistakes } from '../../renderer/features/review/useMistakes';
import { DUEL } from '../support/cases';
import { playWell } from '../support/play-well';
import { filesUnder, launch, relaunch, until } from '../support/windowless';

test('perfect play wins three stars, which last across launches; a rung that is not open wins none', async () => {
  const app = await launch();
  for (const step of [1, 0])
    do {
      await app.fighting.climb({ hero: 'wren', step });
      await playWell(app);
    } while (app.battle.outcome !== 0);
  app.crash();
  expect((await launch(app.home)).history.home.progress).toEqual({ hero: 'wren', stars: { wren: [3] } });
});

test('a retry leaves the battle alone and wins no stars, but its rematch is a ladder battle again', async () => {
  const app = await launch();
  await app.fighting.climb({ hero: 'rowan', step: 0 });
  await app.press('1');
  await app.battle.playComputer();
  const { id } = app.battle.view!;
  await app.fighting.branch(id, 1);
  await playWell(app);
  expect(await app.history.view(id)).toMatchObject({ value: { turns: { length: 2 } } });
  await app.history.loadHome();
  await app.history.load(0);
  expect(app.history.home.progress!.stars).toMatchObject({});
  expect(app.history.list!.entries[0]!.summary).toMatchObject({ value: { isRetry: true } });

  do {
    await app.fighting.rematch(app.battle.view!.id);
    await playWell(app);
  } while (app.battle.outcome !== 0);
  await app.history.loadHome();
  expect(app.history.home.progress!.stars).toEqual({ rowan: [3] });
});

test('hints cap a win at one star, even across a kill', async () => {
  let app = await launch();
  do {
    await app.fighting.climb({ hero: 'wren', step: 0 });
    app.battle.noteHints();
    await app.press('1');
    app.crash();
    app = await launch(app.home);
    await app.fighting.resume(app.history.home.unfinished!.id);
    expect(app.battle.isHinted).toBe(true);
    await playWell(app);
  } while (app.battle.outcome !== 0);
  await app.history.loadHome();
  expect(app.history.home.progress!.stars).toEqual({ wren: [1] });
});

test('a ladder battle writes no results until it is asked to', async () => {
  const app = await launch();
  await app.fighting.climb({ hero: 'wren', step: 0 });
  await playWell(app);
  expect(existsSync(app.home.path('Documents'))).toBe(false);
  app.home.write('mine/keep.txt', '');
  app.native.picked = app.home.path('mine');
  await app.battle.saveElsewhere();
  expect(app.home.filesIn('mine')['arenaResults.txt']).toBe(narrate(app.battle.view!));
});

test('practice serves each lesson once, worst first, until it has been put right', async () => {
  const app = await launch();
  for (let again = 0; again < 2; again++) {
    await app.open('duel.txt', DUEL.replace('157', String(237 + again)));
    await app.start({ rolls: [20, 20, 25] });
    await app.press('3', '3', '2');
  }
  const mistakes = app.mount(useMistakes).made;
  await until(() => mistakes.value);
  expect(mistakes.value!.map(({ moves }) => moves).sort()).toEqual([0, 1]);
  expect(mistakes.value![0]!.loss).toBeGreaterThan(mistakes.value![1]!.loss);

  await app.ask('history:practised', mistakes.value![0]!.lesson);
  const later = (await launch(app.home)).mount(useMistakes).made;
  await until(() => later.value);
  expect(later.value!.map(({ lesson }) => lesson)).toEqual([mistakes.value![1]!.lesson]);
});

/** A profile just before and just after the move that wins the first rung. */
async function aroundTheWin() {
  const app = await launch();
  const snapshot = () => filesUnder(app.home.path('data'));
  let before: Record<string, string> = {};
  do {
    await app.fighting.climb({ hero: 'wren', step: 0 });
    await playWell(app, () => (before = snapshot()));
  } while (app.battle.outcome !== 0);
  app.crash();
  return { before, after: snapshot(), record: join('battles', `${app.battle.view!.id}.riposte`) };
}

const WON = { hero: 'wren', stars: { wren: [3] } };

test('a kill at any point of a winning move loses nothing, and leaves nothing lying about', async () => {
  const { before, after, record } = await aroundTheWin();
  const recorded = { ...before, [record]: after[record]! };
  const counted = { ...recorded, 'ladder.json': after['ladder.json']! };
  // The writes of that move, in their order.
  for (const data of [
    recorded,
    { ...recorded, 'ladder.json.tmp-8270000000a1b2c3': '{"form' },
    counted,
    { ...counted, 'settings.json.tmp-8270000000a1b2c3': '' },
  ]) {
    const { history, home } = await relaunch(data);
    expect(history.home.progress).toEqual(WON);
    expect(filesUnder(home.path('data'))).toEqual(after);
  }

  // Killed while the move itself is being written, the battle resumes, with the same dice.
  const torn = await relaunch({ ...before, [record]: after[record]!.slice(0, -5) });
  await torn.fighting.resume(torn.history.home.unfinished!.id);
  await playWell(torn);
  await torn.history.loadHome();
  expect(torn.history.home.progress).toEqual(WON);
  expect(filesUnder(torn.home.path('data'))).toEqual(after);
});

test('a kill between the last move and its results is made good at the next launch', async () => {
  const app = await launch();
  await app.open('duel.txt', 'A 5 X\nB 5 Y\n9 9\n9 9\n1 1\n');
  await app.start();
  const settings = app.home.text('data/settings.json');
  await app.press('1');
  const results = app.home.filesIn()['battleResults.txt']!;
  app.crash();
  app.home.write('data/settings.json', settings);
  app.home.write('Documents/Riposte/battleResults.txt', results.slice(0, -9));
  expect((await launch(app.home)).home.filesIn()).toEqual({ 'battleResults.txt': results });
});

test('stars that the ladder’s file has lost come back from the records', async () => {
  const { after } = await aroundTheWin();
  const file = after['ladder.json']!;
  for (const spoilt of [
    file.replace('[3]', '["x"]'),
    file.replace('"wren",', '7,'),
    file.replace('[3]', '0'),
    '{"fo',
  ])
    expect((await relaunch({ ...after, 'ladder.json': spoilt })).history.home.progress).toEqual(WON);
});
