import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../support/fixture';
import { built, sourceOf } from '../support/programs';

test('a source goes from the dialog to a failed check’s evidence, is mended, and passes; then a class is tested', async ({
  riposte,
}) => {
  const page = await riposte.launch();
  const status = page.getByRole('status', { name: 'Testing' });
  const expectAccessible = async () =>
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  const right = readFileSync(sourceOf('showy'), 'utf8');

  await page.getByRole('main').getByRole('button', { name: 'Test your program' }).click();
  await expect(page.getByText('no sandbox')).toBeVisible();
  await riposte.answerDialogs(
    riposte.write('mine/duel.cpp', right.replace('me.life + sip > me.top ? me.top :', '')),
  );
  await riposte.button('Choose a file…').click();
  await riposte.button('Run the tests').click();
  await expect(status).toHaveText('11 of 12 checks passed.', { timeout: 60_000 });

  const failed = page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Failed' }) });
  await expect(failed).toContainText(/started with 29300 health and reached 294\d\d after a potion/);
  await failed.getByText('Show how to repeat it').click();
  await expect(failed.getByRole('definition')).toHaveText([
    /never passes/,
    /At most 29300/,
    /294/,
    /^Ysolde 29300/,
    /^2, 2, 3, 3/,
    /294\d\d\/29300/,
  ]);
  await expectAccessible();
  await riposte.button('Save the report').click();
  await expect.poll(() => riposte.filesIn()['testReport.txt']).toMatch(/FAIL +potion-cap/);

  riposte.write('mine/duel.cpp', right);
  await riposte.button('Test again').click();
  await expect(status).toHaveText('12 of 12 checks passed.', { timeout: 60_000 });
  expect(readdirSync(join(riposte.home, 'mine'))).toEqual(['duel.cpp']);

  riposte.write('class/Bo.cpp', 'int main() { oops }');
  copyFileSync(built('plain'), join(riposte.home, 'class/Ada.exe'));
  await page.getByRole('radio', { name: 'A whole class' }).check();
  await riposte.answerDialogs(join(riposte.home, 'class'));
  await riposte.button('Choose a folder…').click();
  await riposte.button('Run the tests').click();
  await expect(status).toHaveText('2 of 2 tested; 1 passed every check.', { timeout: 60_000 });
  await expect(page.getByRole('row').last()).toContainText('It did not build');
  await expectAccessible();
});
