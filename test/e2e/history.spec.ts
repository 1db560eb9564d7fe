import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { battleCase, FIXTURES } from '../support/cases';
import { expect, test } from '../support/fixture';
import { Riposte } from '../support/riposte';

const DUEL_RECORD = join(FIXTURES, 'stored/v1/duel.riposte');
const { file, text, entries, rolls, results } = battleCase('duel: potions at full health');

test('a replay steps and seeks, and starts a new battle from any move', async ({ riposte }) => {
  const page = await riposte.launch(DUEL_RECORD);
  const health = page.getByRole('meter', { name: 'Health of Ada' });
  await page.getByRole('slider', { name: 'Timeline' }).fill('7');
  await expect(health).toHaveAttribute('aria-valuenow', '12');
  await riposte.button('Next').click();
  await expect(health).toHaveAttribute('aria-valuenow', '6');

  await riposte.button('Try again from here').click();
  await riposte.waitForMove(9);
  expect(riposte.filesIn()).toEqual({
    'battleResults retry.txt': results.slice(0, results.indexOf('Ada attacks')),
  });
  await riposte.button('History').click();
  await expect(page.getByRole('listitem')).toHaveText([/Ada vs Bo/, /Ada vs Bo/]);
  await expect(page.getByText('Unfinished after 8 moves')).toBeVisible();
});

test('History saves results again, rematches and deletes', async ({ riposte }) => {
  const page = await riposte.launch(DUEL_RECORD);
  await riposte.button('Watch').click();
  await expect(page.getByText('Move 9 of 9')).toBeVisible();
  await riposte.button('History').click();
  await expect(page.getByRole('listitem')).toContainText(/Ada wins after 9 moves.*Duel.*2026/);

  await riposte.answerDialogs(riposte.folder('again'));
  await riposte.button('Save results to…').click();
  await expect(page.getByText(/^Saved to/)).toBeVisible();
  expect(riposte.filesIn(riposte.folder('again'))).toEqual({ 'battleResults.txt': results });

  await riposte.button('Rematch').click();
  await riposte.waitForMove(1);
  await riposte.press('2');
  await riposte.waitForMove(2);
  await riposte.button('History').click();
  for (const [answer, left] of [
    ['Cancel', 2],
    ['Delete', 1],
  ] as const) {
    await riposte.button('Delete').first().click();
    await page.getByRole('dialog').getByRole('button', { name: answer }).click();
    await expect(page.getByRole('listitem')).toHaveCount(left);
    expect(readdirSync(join(riposte.userData, 'battles'))).toHaveLength(left);
  }
});

test('an exported battle opens on another machine, and a tampered one is refused', async ({ riposte }) => {
  await riposte.launch(riposte.write(file, text));
  await riposte.start(rolls);
  await riposte.press(...entries);
  await riposte.result.waitFor();
  await riposte.button('History').click();
  await riposte.answerDialogs(join(riposte.home, 'shared.riposte'));
  await riposte.button('Export…').click();
  await expect(riposte.page.getByText(/^Exported to/)).toBeVisible();
  const exported = readFileSync(join(riposte.home, 'shared.riposte'), 'utf8');
  expect(exported).not.toContain('"path"');

  const other = new Riposte();
  try {
    const page = await other.launch(other.write('no extension', exported));
    await page.getByRole('slider').press('End');
    await expect(other.log.getByRole('list').getByRole('paragraph')).toHaveText(results.trim().split('\n'));

    await other.answerDialogs(other.write('cheat.riposte', exported.replace('[10]', '[99]')));
    await other.button('Open file…').click();
    await expect(page.getByText(/cheat.riposte cannot be opened.*move 9 breaks the rules/)).toBeVisible();
    expect(other.errors).toEqual([]);
  } finally {
    await other.dispose();
  }
});

test('Back to a battle that has been deleted gives a message and a way home', async ({ riposte }) => {
  const page = await riposte.launch(DUEL_RECORD);
  await riposte.button('Watch').waitFor();
  await riposte.button('History').click();
  await riposte.button('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('0 battles')).toBeVisible();
  await riposte.button('Back').click();
  await expect(page.getByText(/cannot be opened.*does not exist/)).toBeVisible();
  await riposte.button('Go to Home').click();
  await expect(riposte.button('Open file…')).toBeVisible();
});

test('a long History is paged, newest first', async ({ riposte }) => {
  const record = readFileSync(DUEL_RECORD, 'utf8');
  for (let index = 10; index < 40; index++)
    riposte.write(`user-data/battles/${index}.riposte`, record.replaceAll('Ada', `Ada${index}`));
  const page = await riposte.launch();
  await riposte.button('History').click();
  await expect(page.getByRole('listitem').first()).toContainText('Ada39');
  await riposte.button('Older').click();
  await expect(page.getByRole('listitem')).toHaveText([/Ada14/, /Ada13/, /Ada12/, /Ada11/, /Ada10/]);
});
