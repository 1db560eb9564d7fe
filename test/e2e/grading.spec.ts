import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixture';
import { caseAt, CLASSES, edited, FAULTY, zipOf } from '../support/programs';
import { drop } from '../support/riposte';

const PATIENT = { timeout: 90_000 };
test.slow();

const expectAccessible = async (page: Page) =>
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

test('a source goes from the dialog to a failed check’s evidence, and passes when it is mended and saved', async ({
  riposte,
}) => {
  const page = await riposte.launch();
  const status = page.getByRole('status', { name: 'Testing' });
  const right = readFileSync(caseAt('duel/letter-menu.cpp'), 'utf8');

  await page.getByRole('main').getByRole('button', { name: 'Test your program' }).click();
  await riposte.answerDialogs(riposte.write('mine/duel.cpp', edited(right, FAULTY[0]!.edits)));
  await riposte.button('Choose a file…').click();
  await riposte.button('Run the tests').click();
  await expect(status).toHaveText('13 of 14 checks passed.', PATIENT);

  const failed = page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Failed' }) });
  await expect(failed).toContainText(/started with 6870 health, and reached 69\d\d after a potion/);
  await expect(failed.getByRole('figure')).toContainText(/p⏎[^]*69\d\d/);
  await expectAccessible(page);
  await riposte.button('Save the report').click();
  await expect.poll(() => riposte.filesIn()['testReport.txt']).toMatch(/FAIL +potion-cap/);

  riposte.write('mine/duel.cpp', right);
  await expect(status).toHaveText('14 of 14 checks passed.', PATIENT);
  expect(readdirSync(join(riposte.home, 'mine'))).toEqual(['duel.cpp']);
});

test('a class goes from a dropped zip to its marks and feedback', async ({ riposte }) => {
  const page = await riposte.launch();
  const status = page.getByRole('status', { name: 'Testing' });
  const zip = join(riposte.home, 'Week 3.zip');
  writeFileSync(zip, zipOf(CLASSES.find(({ from }) => from === 'Moodle')!.entries));
  await expect(riposte.button('Open file…')).toBeVisible();
  await drop(page, zip);
  await expect(status).toHaveText('4 students found. Nothing has run yet.');
  await expect(page.getByRole('row', { name: /Bo Lindqvist/ })).toContainText('My Game/Fighter.cpp');
  await page.getByLabel('Points for potion-cap').fill('3');
  await riposte.button('Run the tests').click();
  await expect(status).toHaveText('4 of 4 tested; 2 passed every check.', PATIENT);
  await expect(page.getByRole('row', { name: /Cy Tanaka/ })).toContainText('13 / 16');
  await expect(page.getByText('Healing stops at full health (1)')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Failed', exact: true }).click();
  await expect(page.getByRole('dialog', { name: 'Cy Tanaka' })).toContainText('after a potion');
  await expectAccessible(page);
  await riposte.button('Close').click();
  await page.getByRole('button', { name: 'Mark', exact: true }).click();
  await expect(page.locator('tbody th')).toHaveText([/^Di/, /^Cy/, /^Ada/, /^Bo/]);
  await page.getByLabel('Only those who need a look').check();
  await expect(page.locator('tbody tr')).toHaveText([/Di Moreau.*It did not build/]);

  await riposte.button('Save the marks').click();
  await expect
    .poll(() => riposte.filesIn()['classResults.csv'])
    .toMatch(/"Cy Tanaka".*"4413","false","false","13","16"/);
  await riposte.button('Save feedback').click();
  await expect(page.getByText('Week 3 feedback')).toBeVisible();
  const report = readFileSync(join(riposte.results, 'Week 3 feedback/Cy Tanaka 4413 feedback.html'), 'utf8');
  expect(report).toMatch(/Mark: 13 of 16[^]*Failed: Healing stops/);
  expect(report).not.toContain('Okafor');
});
