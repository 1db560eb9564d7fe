import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../support/fixture';
import { ROOT, type Riposte } from '../support/riposte';

/** These tests provoke errors on purpose; any other kind still fails them. */
function excuse({ errors }: Riposte, expected: RegExp) {
  errors.splice(0, errors.length, ...errors.filter((error) => !expected.test(error)));
}

test('the window has no Node, only the bridge, and no permissions', async ({ riposte }) => {
  const page = await riposte.launch();
  expect(
    await page.evaluate(() =>
      ['require', 'process', 'Buffer', 'module', 'ipcRenderer'].filter((name) => name in window),
    ),
  ).toEqual([]);
  expect(await page.evaluate(() => Object.keys(window.riposte))).toEqual(['ask', 'on', 'drop']);
  expect(await page.evaluate(() => window.riposte.drop(new File([''], 'made-up.txt')))).toBeNull();
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(
    await page.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state),
  ).toBe('denied');
});

test('the window cannot fetch, navigate, open a window or inject markup', async ({ riposte }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end())
    .on('connection', () => connections++)
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const urls = [
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    pathToFileURL(riposte.write('page.html', 'hello')).href,
  ];
  const page = await riposte.launch();

  for (const url of urls) {
    await expect(page.evaluate((url) => fetch(url), url)).rejects.toThrow('Failed to fetch');
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
    await page.evaluate((url) => void (location.href = url), url);
  }
  await expect(page.evaluate(() => (document.body.innerHTML = '<b>'))).rejects.toThrow('TrustedHTML');
  await expect(riposte.app.evaluate(({ net }, url) => net.fetch(url), urls[0]!)).rejects.toThrow('BLOCKED');

  expect(await page.evaluate(() => [location.href, document.querySelector('h1')?.textContent])).toEqual([
    'app://riposte/index.html',
    'Choose your battle',
  ]);
  expect(riposte.app.windows().length).toBe(1);
  expect(connections).toBe(0);
  server.close();
  excuse(
    riposte,
    /Content Security Policy|Not allowed to load local resource|TrustedHTML|Fetch API cannot load/,
  );
});

test('the scheme serves the bundle and nothing else', async ({ riposte }) => {
  await riposte.launch();
  const statusOf = (url: string) =>
    riposte.app.evaluate(
      ({ net }, url) =>
        net.fetch(url).then(
          ({ status }) => status,
          () => 'blocked',
        ),
      url,
    );
  expect(await statusOf('app://riposte/index.html')).toBe(200);
  for (const path of [
    '../main/index.cjs',
    '..%2fmain%2findex.js',
    'assets/..%5c..%5cmain%5cindex.js',
    'missing.js',
  ]) {
    expect(await statusOf(`app://riposte/${path}`)).toBe(404);
  }
  expect(await statusOf('app://elsewhere/index.html')).not.toBe(200);
});

test('another window is refused, even with the same page and bridge', async ({ riposte }) => {
  await riposte.launch();
  const answer = await riposte.app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL('app://riposte/index.html');
      return stranger.webContents.executeJavaScript("riposte.ask('app:home').catch(String)");
    },
    join(ROOT, 'out/preload/index.cjs'),
  );
  expect(answer).toContain('the sender is not the Riposte window');
  excuse(riposte, /Refused/);
});

test('the app asks nothing of the network, even while text is typed', async ({ riposte }) => {
  const log = join(riposte.home, 'net.json');
  const page = await riposte.launch(`--log-net-log=${log}`);
  await riposte.button('Editor').click();
  await page.getByLabel('Name').first().pressSequentially('Mispelt wrod');
  await page.getByText(/\d%/).first().waitFor();
  await riposte.button('New Skirmish').click();
  await riposte.button('Discard changes').click();
  await riposte.heading('New Skirmish').waitFor();
  await riposte.quit();

  const { events } = JSON.parse(readFileSync(log, 'utf8')) as {
    events: { params?: { url?: string; host?: string; address?: string } }[];
  };
  expect(events.length).toBeGreaterThan(0);
  expect(events.flatMap(({ params }) => params?.url ?? params?.host ?? params?.address ?? [])).toEqual([]);
});
