import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { DraftOf } from '#engine/games';
import { FIXTURES } from '../support/cases';
import { filesUnder, homeFolder, launch, relaunch } from '../support/windowless';

/** These are as each release's own app left them, with HOME for the home folder. Never regenerate them. */
async function launchOn(release: string) {
  const home = homeFolder();
  const files = filesUnder(join(FIXTURES, 'stored/profiles', release));
  for (const [name, text] of Object.entries(files))
    home.write(join('data', name), text.replaceAll('HOME', home.folder.replaceAll('\\', '/')));
  return { ...(await launch(home)), files };
}

test.each([
  ['250b2fe', 2],
  ['d252690', 2],
])('a profile from release %s opens whole', async (release, battles) => {
  const app = await launchOn(release);
  expect(app.settings.preferences).toMatchObject(JSON.parse(app.files['settings.json']!).preferences);
  expect(app.history.home.recentFiles.map(({ name }) => name)).toContain('duel.txt');
  await app.history.load(0);
  expect(app.history.list!.entries.map(({ summary }) => summary.ok)).toEqual(Array(battles).fill(true));
  await app.fighting.resume(app.history.home.unfinished!.id);
  await app.press('1');
  expect(app.battle.view!.turns.map(({ action }) => action)).toEqual(['ability', 'potion', 'attack']);
});

test('the stars and the unsaved edits of release d252690 come back, and save into their file', async () => {
  const app = await launchOn('d252690');
  expect(app.history.home.progress).toEqual({ hero: 'wren', stars: { wren: [3] } });
  const { text } = app.editor.source.original!;
  app.home.write('arena.yaml', text);
  expect((app.work.draft as DraftOf<'arena'>).fighters[0].hp.text).toBe('41');
  await app.saving.save(false);
  expect(app.home.text('arena.yaml')).toBe(text.replace('health: 40', 'health: 41'));
});

test('unsaved edits of version 2 come back with all their terms', async () => {
  const { work } = await relaunch({
    'unsaved.json': readFileSync(join(FIXTURES, 'stored/v2/unsaved.json'), 'utf8'),
  });
  expect(work.scenario).toMatchObject({
    fighters: [
      { hp: 333, mana: expect.any(Number) },
      { takes: [{ share: 50 }, { share: 200 }] },
      { speed: 9, dodge: 25 },
      {},
    ],
  });
});

test('every damaged file is told of at launch', async () => {
  const files = ['settings', 'unsaved', 'ladder', 'practice', 'gauntlet'];
  const app = await relaunch(Object.fromEntries(files.map((name) => [`${name}.json`, 'rubbish'])));
  for (const text of ['a', 'b', 'c', 'd']) app.shell.show(text, 'news');
  expect(app.messages().filter((text) => text.includes('cannot be used'))).toHaveLength(files.length);
});
