import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useGauntletStore } from '../../renderer/features/campaign/gauntlet/store';
import { playWell } from '../support/play-well';
import { filesUnder, launch, relaunch, type Windowless } from '../support/windowless';

async function gauntletOf(app: Windowless) {
  const gauntlet = app.mount(useGauntletStore).made;
  await gauntlet.load();
  return gauntlet;
}

async function playBadly({ battle, press }: Windowless) {
  while (battle.isUnderWay) await (battle.isComputersTurn ? battle.playComputer() : press('1'));
}

const rollsOf = ({ battle }: Windowless) => battle.view!.turns.map(({ action, rolls }) => [action, rolls]);

test('a run killed at any point resumes, and comes out the same', async () => {
  const app = await launch();
  const gauntlet = await gauntletOf(app);
  const profiles: Record<string, string>[] = [];
  const keep = () => profiles.push(filesUnder(app.home.path('data')));
  await gauntlet.begin('otter', 'rowan');
  keep();
  await app.fighting.fightInGauntlet();
  await playWell(app, keep);
  const ended = filesUnder(app.home.path('data'));
  await gauntlet.load();
  expect(gauntlet.standing).toEqual({ wins: 1, lives: 3, phase: 'foe' });

  // Before the fight, before its first move, within it, and between its last move and the counting of it.
  const uncounted = { ...ended, 'gauntlet.json': profiles.at(-1)!['gauntlet.json']! };
  for (const profile of [profiles[0]!, profiles[1]!, profiles[4]!, uncounted]) {
    const again = await relaunch(profile);
    if (profile !== uncounted) {
      await again.fighting.fightInGauntlet();
      await playWell(again);
      expect(rollsOf(again)).toEqual(rollsOf(app));
    }
    expect((await gauntletOf(again)).run).toEqual(gauntlet.run);
  }
  expect(existsSync(app.home.path('Documents'))).toBe(false);
});

test('of two runs begun at once, the later stands', async () => {
  const gauntlet = await gauntletOf(await launch());
  await Promise.all([gauntlet.begin('badger', 'rowan'), gauntlet.begin('otter', 'rowan')]);
  expect(gauntlet.run).toMatchObject({ seed: 'otter', fights: { length: 1 } });
});

test('a fight from a run that was given up can be finished, and does not count', async () => {
  const app = await launch();
  const gauntlet = await gauntletOf(app);
  await gauntlet.begin('otter', 'rowan');
  await app.fighting.fightInGauntlet();
  await app.press('1');
  await gauntlet.begin('badger', 'rowan');
  await app.fighting.resume(app.battle.view!.id);
  await playWell(app);
  await gauntlet.load();
  expect(app.battle.view!.isRetry).toBe(true);
  expect(gauntlet.standing).toEqual({ wins: 0, lives: 3, phase: 'fight' });
});

test('the rewards are priced only after the choice, which cannot be taken back', async () => {
  const app = await launch();
  const gauntlet = await gauntletOf(app);
  await gauntlet.begin('otter', 'rowan');
  await app.fighting.fightInGauntlet();
  await playWell(app);
  await gauntlet.load();
  const prices = () => gauntlet.run!.fights[1]!.paths[1]!.options.map(({ win }) => typeof win);
  await gauntlet.choose('foe', 1);
  await gauntlet.choose('foe', 0);
  expect(prices()).toEqual(['object', 'object', 'object']);
  await gauntlet.choose('reward', 1);
  await gauntlet.choose('reward', 2);
  expect(prices()).toEqual(['number', 'number', 'number']);
  expect(gauntlet.run!.fights[1]).toMatchObject({ path: 1, choice: 1 });
});

test('a fight cannot be escaped by a retry or by deleting it, and a loss costs a life', async () => {
  const app = await launch();
  const gauntlet = await gauntletOf(app);
  await gauntlet.begin(null, 'rowan');
  expect(gauntlet.run!.seed).toBe(new Date().toLocaleDateString('sv'));
  await gauntlet.begin('otter', 'rowan');
  await app.fighting.fightInGauntlet();
  await app.press('1');
  const { id } = app.battle.view!;
  await app.fighting.branch(id, 1);
  await playWell(app);
  expect(await app.ask('history:delete', { id })).toMatchObject({ ok: false });

  await app.fighting.fightInGauntlet();
  expect(app.battle.view!.id).toBe(id);
  await playBadly(app);
  await gauntlet.load();
  expect(gauntlet.standing).toEqual({ wins: 0, lives: 2, phase: 'fight' });
});

test('a run keeps its place in the history through a kill at its end, and when the next begins', async () => {
  const app = await launch();
  const gauntlet = await gauntletOf(app);
  await gauntlet.begin(null, 'wren');
  let uncounted = '';
  while (gauntlet.standing!.phase !== 'lost') {
    await gauntlet.choose('foe', 1);
    await gauntlet.choose('reward', 0);
    await app.fighting.fightInGauntlet();
    uncounted = filesUnder(app.home.path('data'))['gauntlet.json']!;
    await playBadly(app);
    await gauntlet.load();
  }
  const { ended } = gauntlet.view!;
  expect(ended).toMatchObject([{ hero: 'wren', ending: 'lost', score: expect.any(Number) }]);

  const again = await relaunch({ ...filesUnder(app.home.path('data')), 'gauntlet.json': uncounted });
  expect(again.history.home.gauntlet).toEqual({ done: ended[0], streak: 1, running: null });
  await (await gauntletOf(again)).begin('otter', 'isolde');
  const last = await relaunch(filesUnder(again.home.path('data')));
  const resumed = await gauntletOf(last);
  await resumed.copy(0);
  expect(resumed.view!.ended).toEqual(ended);
  expect(resumed.run!.seed).toBe('otter');
  expect(last.native.copied).toMatch(/^Riposte Gauntlet [\d-]+, as Wren/);
});
