import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test, type Browser } from '@playwright/test';
import { battleCase } from '../support/cases';
import { answerNativeDialog, pressNativeKeys } from '../support/native-dialog';
import { caseAt } from '../support/programs';
import { ROOT } from '../support/riposte';

test.skip(process.platform !== 'linux', 'Only Linux makes a .deb.');

const isRoot = process.getuid?.() === 0;
const NOBODY = 65534;

function asRoot(...command: string[]) {
  execFileSync(isRoot ? 'env' : 'sudo', ['DEBIAN_FRONTEND=noninteractive', ...command], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** What the kernel says of each renderer process. */
async function rendererStatuses(browser: Browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'));
}

test.afterAll(() => {
  if (existsSync('/usr/bin/riposte')) asRoot('dpkg', '--purge', 'riposte');
});

test('the .deb installs, plays a battle and tests a program for an ordinary user with the sandbox on, and uninstalls', async () => {
  const { file, text, results } = battleCase('the second fighter wins');
  const home = mkdtempSync(join(tmpdir(), 'riposte-user-'));
  const deb = join(home, 'riposte.deb');
  copyFileSync(
    join(
      ROOT,
      'dist',
      readdirSync(join(ROOT, 'dist')).find((name) => name.endsWith('.deb'))!,
    ),
    deb,
  );
  copyFileSync(process.env.XAUTHORITY!, join(home, '.Xauthority'));
  writeFileSync(join(home, file), text);
  copyFileSync(caseAt('duel/title-menu.cpp'), join(home, 'mine.cpp'));
  mkdirSync(join(home, 'chosen'));
  execFileSync('chmod', ['755', home]);
  if (isRoot) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);

  await test.step('install', () => {
    asRoot('apt-get', 'update', '-qq');
    asRoot('apt-get', 'install', '-y', '--no-install-recommends', deb);
    expect(readFileSync('/usr/share/applications/riposte.desktop', 'utf8')).toMatch(
      /Categories=Game;[^]*MimeType=application\/x-riposte/,
    );
    expect(readFileSync('/usr/share/mime/globs2', 'utf8')).toContain('application/x-riposte:*.riposte');
    expect(existsSync('/usr/share/icons/hicolor/256x256/apps/riposte.png')).toBe(true);
    expect(readFileSync('/usr/lib/riposte/resources/THIRD-PARTY-NOTICES.txt', 'utf8')).toContain('CC BY 3.0');
    expect(statSync('/usr/lib/riposte/chrome-sandbox')).toMatchObject({ uid: 0, mode: 0o104755 });
  });

  // The release fuses shut out Playwright's Electron driver, so the page is watched through Chromium's own port.
  const app = spawn('/usr/bin/riposte', ['--remote-debugging-port=0'], {
    cwd: home,
    env: {
      HOME: home,
      // No compiler is on it.
      PATH: home,
      DISPLAY: process.env.DISPLAY,
      XAUTHORITY: join(home, '.Xauthority'),
    },
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  });
  const exited = once(app, 'exit');
  let log = '';
  app.stderr.on('data', (data) => (log += data));

  try {
    await expect.poll(() => log).toContain('DevTools listening');
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(log)![0]);
    const context = browser.contexts()[0]!;
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));

    await page.getByRole('button', { name: 'Open file…' }).click();
    await answerNativeDialog('Open a scenario', join(home, file));
    await expect(page.getByText('with perfect play')).toBeVisible();
    await page.getByRole('button', { name: 'Change folder…' }).click();
    await answerNativeDialog('Choose a folder', join(home, 'chosen'));
    await page.getByText('Reproduce a known run').click();
    await page.getByLabel('Rolls, in place').fill('4,20');
    await page.getByRole('button', { name: 'Start battle' }).click();
    await pressNativeKeys('2', '1');
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('Bo wins');
    expect(readFileSync(join(home, 'chosen/battleResults.txt'), 'utf8')).toBe(results);

    await pressNativeKeys('ctrl+o');
    await answerNativeDialog('Open a scenario', join(home, 'mine.cpp'));
    await page.getByRole('button', { name: 'Run the tests' }).click();
    await expect(page.getByText('15 of 15 checks passed.')).toBeVisible({ timeout: 60_000 });

    // Not root, in a process namespace of its own, and under a seccomp filter.
    expect(await rendererStatuses(browser)).toEqual([
      expect.stringMatching(/\nUid:\t[1-9][^]*\nNSpid:\t\d+\t\d+[^]*\nSeccomp:\t2/),
    ]);
    expect((await page.consoleMessages()).filter((message) => message.type() === 'error')).toEqual([]);
    await pressNativeKeys('ctrl+q');
    expect((await exited)[0]).toBe(0);
  } finally {
    app.kill('SIGKILL');
  }

  await test.step('uninstall', () => {
    asRoot('apt-get', 'purge', '-y', 'riposte');
    expect(
      ['/usr/bin/riposte', '/usr/lib/riposte', '/usr/share/applications/riposte.desktop'].filter(existsSync),
    ).toEqual([]);
  });
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});
