import { ROSTER } from '../support/cases';
import { expect, test } from '../support/fixture';

test('the question on closing raises a minimised window, and holds up a shutdown', async ({ riposte }) => {
  const page = await riposte.launch();
  const window = await riposte.app.browserWindow(page);
  const question = page.getByRole('dialog', { name: /Save your changes/ });
  const holdsUpShutdown = () =>
    window.evaluate((native) => {
      let isHeld = false;
      native.emit('query-session-end', { preventDefault: () => (isHeld = true) });
      return isHeld;
    });
  expect(await holdsUpShutdown()).toBe(false);

  await riposte.menu('editor');
  await page.getByLabel('Name').first().fill('Mine');
  await expect.poll(holdsUpShutdown).toBe(true);
  await question.getByRole('button', { name: 'Cancel' }).click();

  await window.evaluate((native) => native.minimize());
  await expect.poll(() => window.evaluate((native) => native.isMinimized())).toBe(true);
  await window.evaluate((native) => native.close());
  await expect.poll(() => window.evaluate((native) => native.isMinimized())).toBe(false);
  await expect(question).toBeVisible();
});

test('Enter that ends a composition starts no battle, and dialogs avoid old portals', async ({ riposte }) => {
  const page = await riposte.launch(riposte.write('monsters.txt', ROSTER));
  const entry = page.getByLabel('Choose a monster');
  await entry.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await entry.fill('2');
  expect(riposte.filesIn()).toEqual({});
  await entry.press('Enter');
  await expect(page.getByRole('meter', { name: 'Health of Giant' })).toBeVisible();

  const portal = riposte.app.evaluate(({ app }) =>
    app.commandLine.getSwitchValue('xdg-portal-required-version'),
  );
  expect(await portal).toBe('4');
});
