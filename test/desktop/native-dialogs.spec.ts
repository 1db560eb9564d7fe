import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleCase } from '../support/cases';
import { expect, test } from '../support/fixture';
import { answerNativeDialog, cancelNativeDialog, pressNativeKeys } from '../support/native-dialog';

test.skip(process.platform !== 'linux', 'These drive GTK’s dialogs through X11.');

test('a file is opened, a folder chosen and a scenario saved through the real dialogs', async ({
  riposte,
}) => {
  const { file, text, results } = battleCase('the second fighter wins');
  const page = await riposte.launch();

  await riposte.button('Open file…').click();
  await cancelNativeDialog('Open a scenario');
  await pressNativeKeys('ctrl+KP_Add', 'ctrl+equal', 'ctrl+plus', 'ctrl+KP_Subtract');
  const window = await riposte.app.browserWindow(page);
  await expect.poll(() => window.evaluate(({ webContents }) => webContents.getZoomLevel())).toBe(1);
  await pressNativeKeys('ctrl+0', 'ctrl+o');
  await answerNativeDialog('Open a scenario', riposte.write(`games/${file}`, text));
  await expect(riposte.heading(file)).toBeVisible();

  const chosen = riposte.folder('chosen');
  await riposte.button('Change folder…').click();
  await answerNativeDialog('Choose a folder', chosen);
  await expect(page.getByText('Results go to chosen')).toBeVisible();

  await riposte.start([4, 20]);
  await pressNativeKeys('2', '1');
  await expect(riposte.result).toContainText('Bo wins');
  expect(riposte.filesIn(chosen)).toEqual({ 'battleResults.txt': results });

  // Only a name is typed, so the file lands wherever the dialog remembers being.
  await riposte.button('Editor').click();
  await riposte.button('Save').click();
  await answerNativeDialog('Save the scenario', 'mine.txt', 'alt+s');
  await expect(riposte.heading('mine.txt')).toBeVisible();
  expect(readFileSync(join(riposte.home, 'games/mine.txt'), 'utf8')).toMatch(/^Knight 100 Fireball\n/);
});
