import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { battleCase, DUEL, SKIRMISH } from '../support/cases';
import { expect, test } from '../support/fixture';
import { electronPath, type Riposte } from '../support/riposte';
import { smallDisk } from '../support/small-disk';

const STANDARD = battleCase('duel: the standard example');

async function playTwoMoves(riposte: Riposte) {
  await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await riposte.start(STANDARD.rolls);
  await riposte.press('2', '1');
  await riposte.waitForMove(3);
}

async function resumeAndPlayThird(riposte: Riposte) {
  await riposte.button('Resume battle').click();
  await riposte.waitForMove(3);
  await riposte.press('3');
  await riposte.waitForMove(4);
}

test('after a kill, even mid-write, Resume battle goes on and leaves another battle’s results alone', async ({
  riposte,
}) => {
  await playTwoMoves(riposte);
  await riposte.kill();
  const records = join(riposte.userData, 'battles');
  appendFileSync(join(records, readdirSync(records)[0]!), '{"action":"abil');
  riposte.write('results/battleResults.txt', 'another battle\n');

  await riposte.launch();
  await resumeAndPlayThird(riposte);
  expect(Object.values(riposte.filesIn())).toEqual(['another battle\n', STANDARD.results]);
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
  await expect.poll(() => inWindow('document.body.innerText')).toContain('Move 3');
  await click('Use a Potion');
  await expect.poll(() => riposte.filesIn()).toEqual({ 'battleResults.txt': STANDARD.results });
});

test.describe('when results cannot be written', () => {
  async function expectRescue(riposte: Riposte, reason: string) {
    const saving = riposte.page.getByRole('status', { name: 'Saving' });
    await expect(saving).toContainText('Not saved');
    await expect(saving).toContainText(reason);
    await riposte.waitForMove(4);

    await riposte.answerDialogs(riposte.folder('rescue'));
    await riposte.button('Change folder…').click();
    await expect(saving).toContainText('Saved to');
    expect(riposte.filesIn(riposte.folder('rescue'))).toEqual({ 'battleResults.txt': STANDARD.results });
  }

  test('because the folder has vanished', async ({ riposte }) => {
    await playTwoMoves(riposte);
    rmSync(riposte.results, { recursive: true });
    await riposte.press('3');
    await expectRescue(riposte, 'does not exist');
  });

  test('because a folder has the file’s name', async ({ riposte }) => {
    mkdirSync(join(riposte.results, 'battleResults.txt'));
    await playTwoMoves(riposte);
    await riposte.press('3');
    await expectRescue(riposte, 'A folder has that name');
  });

  for (const [failure, reason] of [
    ['fill', 'disk is full'],
    ['makeReadOnly', 'read-only'],
  ] as const) {
    test(`because the ${reason.replace('read-only', 'disk is read-only')}`, async ({ riposte }) => {
      test.skip(process.platform !== 'linux', 'The small disk is a Linux mount namespace.');
      const disk = await smallDisk(riposte.folder('disk'));
      try {
        riposte.configure({}, { resultsFolder: disk.path });
        await disk[failure]();
        await playTwoMoves(riposte);
        await riposte.press('3');
        await expectRescue(riposte, reason);
      } finally {
        disk.remove();
      }
    });
  }
});

test('when History cannot be written, the battle goes on, says so, and is recorded once it can be', async ({
  riposte,
}) => {
  const obstacle = riposte.write('user-data/battles', 'a file where the folder should be');
  await playTwoMoves(riposte);
  await expect(riposte.page.getByRole('status', { name: 'Saving' })).toContainText('Not recorded');
  rmSync(obstacle);
  await riposte.press('3');
  await riposte.waitForMove(4);
  expect(Object.values(riposte.filesIn(obstacle))[0]!.match(/"action"/g)).toHaveLength(3);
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
  expect([rescued.x + rescued.width <= screen.width, rescued.y >= 0]).toEqual([true, true]);

  await riposte.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.setBounds({ x: 40, y: 60, width: 960, height: 650 }),
  );
  await expect.poll(bounds).toMatchObject({ width: 960, height: 650 });
  const moved = await bounds();
  await riposte.quit();
  await riposte.launch();
  await expect.poll(bounds).toEqual(moved);
});
