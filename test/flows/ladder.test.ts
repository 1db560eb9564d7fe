import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bestAction, matchupOf, oddsAt } from '#engine';
import { useMistakes } from '../../renderer/composables/useMistakes';
import { DUEL } from '../support/cases';
import { solved } from '../support/simulate';
import { filesUnder, homeFolder, launch, until, type Windowless } from '../support/windowless';

/** Plays the live battle out with the best moves. */
async function playWell({ battle }: Windowless, beforeEach?: () => unknown) {
  const matchup = matchupOf(battle.view!.lineup.scenario, null);
  const solution = solved(matchup);
  while (battle.isUnderWay) {
    beforeEach?.();
    const position = battle.position!;
    await (battle.isComputersTurn
      ? battle.playComputer()
      : battle.choose(bestAction(matchup, position, oddsAt(solution, position).actions!)));
  }
}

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

test('trying again from a position leaves the battle and its results alone, and wins no stars', async () => {
  const app = await launch();
  await app.fighting.climb({ hero: 'rowan', step: 0 });
  await app.press('1');
  await app.battle.playComputer();
  const [{ id }, before] = [app.battle.view!, app.home.filesIn()];
  await app.fighting.branch(id, 1);
  await playWell(app);
  expect(app.home.filesIn()).toEqual({
    ...before,
    'arenaResults retry.txt': expect.stringContaining('has defeated'),
  });
  expect(await app.history.view(id)).toMatchObject({ value: { turns: { length: 2 } } });
  await app.history.loadHome();
  expect(app.history.home.progress!.stars).toEqual({});
});

test('practice serves each position that a person got wrong once, worst first', async () => {
  const app = await launch();
  for (let again = 0; again < 2; again++) {
    await app.open('duel.txt', DUEL.replace('157', '237'));
    await app.start({ rolls: [20, 20, 25] });
    await app.press('3', '3', '2');
  }
  const mistakes = app.mount(useMistakes).made;
  await until(() => mistakes.value);
  expect(mistakes.value!.map(({ moves }) => moves).sort()).toEqual([0, 1]);
  expect(mistakes.value![0]!.loss).toBeGreaterThan(mistakes.value![1]!.loss);
});

/** A profile just before and just after the move that wins the first rung. */
async function aroundTheWin() {
  const app = await launch();
  const snapshot = () => ({
    data: filesUnder(app.home.path('data')),
    results: app.home.filesIn()['arenaResults.txt']!,
  });
  let before = { data: {} as Record<string, string>, results: '' };
  do {
    await app.fighting.climb({ hero: 'wren', step: 0 });
    await playWell(app, () => (before = snapshot()));
  } while (app.battle.outcome !== 0);
  app.crash();
  return { before, after: snapshot(), record: join('battles', `${app.battle.view!.id}.riposte`) };
}

async function relaunch(data: Record<string, string>, results: string) {
  const home = homeFolder();
  for (const [name, text] of Object.entries(data)) home.write(join('data', name), text);
  home.write('Documents/Riposte/arenaResults.txt', results);
  return launch(home);
}

const WON = { hero: 'wren', stars: { wren: [3] } };

test('a kill at any point of a winning move loses nothing, and leaves nothing lying about', async () => {
  const { before, after, record } = await aroundTheWin();
  const recorded = { ...before.data, [record]: after.data[record]! };
  const half = { 'ladder.json.tmp-8270000000a1b2c3': '{"form' };
  const counted = { ...recorded, 'ladder.json': after.data['ladder.json']! };
  // The writes of that move, in their order.
  for (const [data, results] of [
    [recorded, before.results],
    [recorded, after.results.slice(0, -9)],
    [recorded, after.results],
    [{ ...recorded, ...half }, after.results],
    [counted, after.results],
    [{ ...counted, 'settings.json.tmp-8270000000a1b2c3': '' }, after.results],
  ] as const) {
    const { history, home } = await relaunch(data, results);
    expect(history.home.progress).toEqual(WON);
    expect(filesUnder(home.path('data'))).toEqual(after.data);
    expect(home.filesIn()).toEqual({ 'arenaResults.txt': after.results });
  }

  // Killed while the move itself is being written, the battle resumes, with the same dice.
  const torn = await relaunch({ ...before.data, [record]: after.data[record]!.slice(0, -5) }, before.results);
  await torn.fighting.resume(torn.history.home.unfinished!.id);
  await playWell(torn);
  await torn.history.loadHome();
  expect([torn.history.home.progress, torn.home.filesIn()]).toEqual([
    WON,
    { 'arenaResults.txt': after.results },
  ]);
});

test('stars that the ladder’s file has lost come back from the records', async () => {
  const { after } = await aroundTheWin();
  const file = after.data['ladder.json']!;
  for (const spoilt of [
    file.replace('[3]', '["x"]'),
    file.replace('"wren",', '7,'),
    file.replace('[3]', '0'),
    '{"fo',
  ])
    expect((await relaunch({ ...after.data, 'ladder.json': spoilt }, '')).history.home.progress).toEqual(WON);
});
