import { AxeBuilder } from '@axe-core/playwright';
import { DUEL } from '../support/cases';
import { expect, test } from '../support/fixture';
import { tour } from '../support/tour';

test('axe finds no violation on any screen, in either theme', async ({ riposte }) => {
  test.slow();
  const page = await riposte.launch();
  const GROUNDS = { dark: 'rgb(18, 20, 28)', light: 'rgb(244, 239, 228)' };
  await tour(riposte, async (screen) => {
    for (const theme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme: theme });
      await expect(page.locator('body')).toHaveCSS('background-color', GROUNDS[theme]);
      // Only colours differ between the themes.
      const axe = new AxeBuilder({ page }).setLegacyMode();
      if (theme === 'light') axe.withRules(['color-contrast', 'link-in-text-block']);
      const { violations } = await axe.analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join()}`),
          `${screen}, ${theme}`,
        )
        .toEqual([]);
    }
  });
});

test('the chosen theme is the one shown', async ({ riposte }) => {
  riposte.configure({ theme: 'dark' });
  await expect((await riposte.launch()).locator('body')).toHaveCSS('background-color', 'rgb(18, 20, 28)');
});

test('no screen scrolls sideways or cuts a move’s number at 900 × 600 and 150% zoom', async ({ riposte }) => {
  const page = await riposte.launch();
  await riposte.resize(900, 600);
  await riposte.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.webContents.setZoomFactor(1.5),
  );
  await tour(riposte, async (screen) => {
    const overflows = await page
      .locator('header, main')
      .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
    expect.soft(overflows, screen).toEqual([0, 0]);
    const cut = await page
      .locator('.move .amount')
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
      );
    expect.soft(cut, screen).toEqual([]);
  });
});

test('a battle is played from launch to review by keyboard alone', async ({ riposte }) => {
  const page = await riposte.launch();
  const focused = page.locator(':focus');
  async function tabTo(label: RegExp) {
    for (let presses = 0; presses < 20; presses++) {
      const before = await page.evaluateHandle('document.activeElement');
      await riposte.press('Tab');
      await expect
        .poll(() => before.evaluate((element) => (element as Element).matches(':focus')))
        .toBe(false);
      await expect(focused).toHaveCSS('outline-style', 'solid');
      if (label.test(await page.evaluate<string>('document.activeElement.innerText'))) return;
    }
    throw new Error(`Tab never reached ${label}.`);
  }

  await expect(focused).toHaveText('Choose your battle');
  await tabTo(/An even match against/);
  await riposte.press('Enter');
  await expect(focused).toHaveText(/Challenge/);
  await tabTo(/Start battle/);
  await riposte.press('Space');
  await expect(focused).toContainText('Attack');

  const turn = page.getByRole('status', { name: 'Turn' });
  for (let moves = 2; (await turn.textContent()) !== 'The battle is over.'; moves += 2) {
    await riposte.press('2');
    await page
      .getByText(new RegExp(`Move ${moves + 1}$`))
      .or(riposte.result)
      .first()
      .waitFor();
  }
  await expect(focused).toHaveText(/wins/);
  await tabTo(/Review/);
  await riposte.press('Enter');
  await expect(focused).toHaveText('Review');
  await expect(page.getByRole('table')).toBeVisible();
});

test('a screen reader is told each move, the computer’s too, and whose turn it is', async ({ riposte }) => {
  riposte.configure({ speed: 'slow', players: ['human', 'perfect'] });
  const page = await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await riposte.start([22, 20]);
  const [move, turn] = [
    page.getByRole('log', { name: 'Last move' }),
    page.getByRole('status', { name: 'Turn' }),
  ];
  await riposte.press('2');
  await expect(move).toHaveText('Some Hero casts Fireball! Bad Guy takes 22 damage. New HP = 228');
  await expect(turn).toHaveText('It’s Bad Guy’s turn.');
  await expect(move).toContainText('Bad Guy casts Acid Bomb!');
  await expect(turn).toHaveText('It’s Some Hero’s turn.');
});

test('the theme and the motion follow the system, and a sheet hands the focus back', async ({ riposte }) => {
  riposte.configure({ speed: 'normal' });
  const page = await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await riposte.start();
  const bar = page.getByRole('meter').first().locator('div').last();
  await expect(bar).toHaveCSS('transition-duration', '0.15s');
  await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark' });
  await expect(bar).toHaveCSS('transition-duration', '0s');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 20, 28)');

  await riposte.button('How to play').press('Enter');
  await riposte.press('1', 'Escape');
  await expect(riposte.button('How to play')).toBeFocused();
  await expect(riposte.log.getByRole('listitem')).toHaveCount(1);
});

test('a move makes a sound unless muted', async ({ riposte }) => {
  const page = await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.tones = `${document.body.dataset.tones ?? ''}${this.type} `;
      start.call(this, when);
    };
  });
  await riposte.start();
  const sound = page.getByRole('switch', { name: 'Sound' });
  await sound.uncheck();
  await riposte.press('1');
  await riposte.waitForMove(2);
  await sound.check();
  await riposte.press('3');
  await expect(page.locator('body')).toHaveAttribute('data-tones', 'sine sine sine ');
});
