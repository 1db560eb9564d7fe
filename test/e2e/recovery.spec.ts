import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { battleCase, DUEL, SKIRMISH } from '../support/cases';
import { expect, test } from '../support/fixture';
import { electronPath, type Riposte } from '../support/riposte';

const STANDARD = battleCase('duel: the standard example');

async function playTwoMoves(riposte: Riposte) {
  await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await riposte.start(STANDARD.rolls);
  await riposte.press('2', '1');
  await riposte.waitForMove(3);
}

test('after a kill, Resume battle goes on; and results that cannot be written are rescued', async ({
  riposte,
}) => {
  await playTwoMoves(riposte);
  await riposte.kill();
  rmSync(riposte.results, { recursive: true });

  const page = await riposte.launch();
  await riposte.button('Resume battle').click();
  await riposte.waitForMove(3);
  await riposte.press('3');
  await riposte.waitForMove(4);
  const saving = page.getByRole('status', { name: 'Saving' });
  await expect(saving).toContainText(/Not saved.*does not exist/);

  await riposte.answerDialogs(riposte.folder('rescue'));
  await riposte.button('Change folder…').click();
  await expect(saving).toContainText('Saved to');
  expect(riposte.filesIn(riposte.folder('rescue'))).toEqual({ 'battleResults.txt': STANDARD.results });
});

test('after a renderer crash the window comes back, and the battle resumes', async ({ riposte }) => {
  await playTwoMoves(riposte);
  // Playwright lets go of a page that has crashed, so the new one is reached through the main process.
  const inWindow = (script: string) =>
    riposte.app.evaluate(
      ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript(script),
      script,
    );
  await riposte.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    const reloaded = new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });

  const click = (label: string) =>
    inWindow(
      `[...document.querySelectorAll('button')].find((b) => b.innerText.includes('${label}')).click()`,
    );
  await expect.poll(() => inWindow('document.body.innerText')).toMatch(/Resume battle[^]*The window crashed/);
  await click('Resume battle');
  await expect.poll(() => inWindow('document.body.innerText')).toMatch(/Move 3[^]*Use a Potion/);
  await click('Use a Potion');
  await expect.poll(() => riposte.filesIn()).toEqual({ 'battleResults.txt': STANDARD.results });
});

test('damaged and newer files are reported and kept, and the app still starts', async ({ riposte }) => {
  const files = {
    'user-data/battles/1-damaged.riposte': '{"format":"riposte-battle","vers',
    'user-data/battles/2-newer.riposte': '{"format":"riposte-battle","version":99}\n',
    'user-data/settings.json': '{"format":"riposte-settings","version":99}',
  };
  for (const [name, text] of Object.entries(files)) riposte.write(name, text);

  const page = await riposte.launch();
  await expect(page.getByText(/settings file cannot be used.*newer Riposte/)).toBeVisible();
  await riposte.button('History').click();
  await expect(page.getByRole('listitem')).toHaveText([
    /2-newer.*newer Riposte.*kept/,
    /1-damaged.*damaged.*kept/,
  ]);
  await riposte.quit();
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(riposte.home, name), 'utf8')).toBe(text);
});

test('a second launch hands over its file by a relative path, and the unfinished battle is kept', async ({
  riposte,
}) => {
  await playTwoMoves(riposte);
  riposte.write('Grüne 测试 #1 100%/rpg-data.txt', SKIRMISH);
  const second = spawn(electronPath(), [...riposte.args, 'rpg-data.txt'], {
    cwd: riposte.folder('Grüne 测试 #1 100%'),
    env: riposte.env,
    stdio: 'ignore',
  });
  expect((await once(second, 'exit'))[0]).toBe(0);
  await expect(riposte.heading('rpg-data.txt')).toBeVisible();
  expect(riposte.app.windows()).toHaveLength(1);

  await riposte.start();
  await riposte.button('History').click();
  await riposte.page
    .getByRole('listitem')
    .filter({ hasText: 'Some Hero' })
    .getByRole('button', { name: 'Resume' })
    .click();
  await riposte.waitForMove(3);
  await riposte.press('3');
  await riposte.waitForMove(4);
  expect(riposte.filesIn()['battleResults.txt']).toBe(STANDARD.results);
});

test('the window comes back where it was, and never off screen', async ({ riposte }) => {
  const bounds = () =>
    riposte.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds());
  riposte.configure({}, { window: { x: 30_000, y: -9000, width: 950, height: 640, maximized: false } });
  await riposte.launch();
  const screen = await riposte.app.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds);
  const rescued = await bounds();
  expect(rescued.x + rescued.width <= screen.width).toBe(true);
  expect(rescued.y >= 0).toBe(true);

  await riposte.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.setBounds({ x: 40, y: 60, width: 960, height: 650 }),
  );
  await expect.poll(bounds).toMatchObject({ width: 960, height: 650 });
  const moved = await bounds();
  await riposte.quit();
  await riposte.launch();
  await expect.poll(bounds).toEqual(moved);
});
