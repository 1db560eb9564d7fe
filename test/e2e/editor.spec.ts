import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DUEL, ROSTER } from '../support/cases';
import { REAL_CAST } from '../support/hobby';
import { expect, test } from '../support/fixture';
import type { Riposte } from '../support/riposte';

const field = ({ page }: Riposte, group: string, label: string) =>
  page.getByRole('group', { name: group }).getByLabel(label);
const preview = ({ page }: Riposte) => page.getByRole('region', { name: 'The file’s text' });

test('a scenario is created, balanced, saved, reopened and played', async ({ riposte }) => {
  const page = await riposte.launch();
  await riposte.button('Editor').click();
  const fighters = {
    'First fighter': ['Some Hero', '157', 'Fireball'],
    'Second fighter': ['Bad Guy', '250', 'Acid Bomb'],
  };
  const ranges = { 'Attack range': ['5', '25'], 'Spell range': ['15', '35'], 'Potion range': ['20', '30'] };
  for (const [group, values] of Object.entries({ ...fighters, ...ranges })) {
    for (const [index, value] of values.entries()) {
      const input = page.getByRole('group', { name: group }).getByRole('textbox').nth(index);
      await input.clear();
      await input.pressSequentially(value);
    }
  }
  await expect(preview(riposte)).toHaveText(DUEL);
  const odds = page.getByRole('status', { name: 'Odds' });
  await expect(odds).toContainText('Some Hero 0.2%');
  await expect(odds).toContainText('The attack is never the best move');
  await expect(page.getByRole('img', { name: /by starting health: .*0.2% at 157/ })).toBeVisible();

  const health = field(riposte, 'First fighter', 'Health');
  await riposte.button('Make it fair').click();
  await expect(page.getByRole('status', { name: 'Balance' })).toContainText('157 → 237');
  await expect(health).toHaveValue('157');
  await riposte.button('Accept').click();
  await expect(health).toHaveValue('237');
  await riposte.button('Undo').click();
  await expect(health).toHaveValue('157');
  await riposte.button('Make it fair').click();
  await riposte.button('Accept').click();
  await expect(odds).toContainText('Some Hero 49.4%');

  const path = join(riposte.home, 'fair.txt');
  await riposte.answerDialogs(path);
  await riposte.button('Save').click();
  await expect(riposte.heading('fair.txt')).toBeVisible();
  expect(readFileSync(path, 'utf8')).toBe(DUEL.replace('157', '237'));

  await riposte.quit();
  await riposte.launch();
  await riposte.button(/^fair\.txt/).click();
  await riposte.choosePlayers('Perfect', 'Perfect');
  await riposte.start();
  await expect(riposte.result).toBeVisible();
  expect(riposte.filesIn()['battleResults.txt']).toMatch(/^Some_Hero \(237 HP\)[^]*has defeated/);
});

test('“Some Hero 157 Fireball” is repaired from the File problem screen', async ({ riposte }) => {
  const path = riposte.write('characterInfo.txt', DUEL.replace('_', ' '));
  await riposte.launch(path);
  await riposte.button('Repair in the editor').click();
  await expect(field(riposte, 'First fighter', 'Name')).toHaveAttribute('aria-invalid', 'true');
  await expect(field(riposte, 'Second fighter', 'Health')).toHaveValue('250');
  await expect(riposte.button('Save')).toBeDisabled();

  await riposte.button('Fix it').click();
  await riposte.button('Save').click();
  await expect.poll(() => readFileSync(path, 'utf8')).toBe(DUEL);
  await riposte.button('Play this').click();
  await riposte.start();
  expect(riposte.filesIn()['battleResults.txt']).toContain('Some_Hero (157 HP)');
});

test('a roster’s rows are added, moved and removed, its comments are kept, and a change by another program is noticed', async ({
  riposte,
}) => {
  const original = `# my notes\n${ROSTER}`;
  const path = riposte.write('monsters.txt', original);
  const page = await riposte.launch(path);
  await riposte.button('Edit').click();
  await expect(page.getByText('3 of 4 can be beaten')).toBeVisible();
  await expect(page.getByText('Win in 4 rounds, 40 HP left')).toBeVisible();

  await riposte.button('Add monster').click();
  await expect(page.getByLabel('Name of monster 4')).toBeFocused();
  await page.keyboard.type('Goblin 2');
  await riposte.button('Move monster 4 up').click();
  await riposte.button('Remove monster 1').click();

  await riposte.button('Save').click();
  await expect
    .poll(() => readFileSync(path, 'utf8'))
    .toBe('# my notes\nGoblin 5 1 1\nGiant 50 30 31\n"Goblin 2" 50 25 10\nScurrius 100 60 30\n');

  riposte.write('monsters.txt', 'Yak 7 7 7\n');
  await expect(page.getByText('Another program has changed monsters.txt')).toBeVisible();
  await riposte.button('Reload').click();
  await expect(page.getByLabel('Name of monster 0')).toHaveValue('Yak');
});

test('unsaved changes can be played, and are never lost without a question', async ({ riposte }) => {
  const page = await riposte.launch();
  await riposte.menu('editor');
  const name = field(riposte, 'First fighter', 'Name');
  await name.fill('Mine');
  await riposte.button('Play this').click();
  await riposte.start();
  expect(riposte.filesIn()['battleResults.txt']).toContain('Mine (100 HP)');

  await riposte.menu('new');
  await riposte.button('Cancel').click();
  await riposte.button('Editor').click();
  await expect(name).toHaveValue('Mine');

  await riposte.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  await expect(page.getByRole('dialog', { name: /Save your changes/ })).toBeVisible();
  const closed = riposte.app.waitForEvent('close');
  await riposte.answerDialogs(join(riposte.home, 'kept.txt'));
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).dispatchEvent('click');
  await closed;
  expect(readFileSync(join(riposte.home, 'kept.txt'), 'utf8')).toMatch(/^Mine 100/);
});

test('balancing can be cancelled, and says when no health is fair', async ({ riposte }) => {
  const page = await riposte.launch(
    riposte.write('large.txt', 'A 900 X\nB 1500 Y\n50 150\n80 120\n100 200\n'),
  );
  await riposte.button('Edit').click();
  await riposte.button('Make it fair').click();
  await expect(page.getByRole('progressbar', { name: 'Balancing' })).toBeVisible();
  await riposte.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(field(riposte, 'First fighter', 'Health')).toHaveValue('900');

  await riposte.open('fixed.txt', 'A 20 X\nB 20 Y\n5 5\n5 5\n0 0\n');
  await riposte.button('Edit').click();
  await riposte.button('Make it fair').click();
  await expect(page.getByText('No health comes within 5 points')).toBeVisible();
});

test('a designer finds the strongest move and what it should deal, and sees what that changed', async ({
  riposte,
}, info) => {
  const page = await riposte.launch(riposte.write('cast.yaml', REAL_CAST));
  await riposte.button(/^Edit$/).click();
  const worths = page.getByRole('table', { name: 'What Mercenary’s moves are worth' });
  await expect(worths.getByRole('row', { name: /^Potion/ })).toContainText('−', { timeout: 60_000 });
  await expect(worths.getByRole('row', { name: /^Bolt/ })).toContainText('−44.');
  await expect(page.getByText('Fells War Machine in 9–10 blows')).toBeVisible();

  await page.getByLabel('By changing').selectOption({ label: 'Bolt damage' });
  await page.getByLabel(/^Target/).fill('90');
  await riposte.button('Make it fair').click();
  await expect(page.getByRole('status', { name: 'Balance', exact: true })).toContainText('45-50 → ', {
    timeout: 60_000,
  });
  await page.screenshot({ path: info.outputPath('proposal.png') });
  await riposte.button('Accept').click();
  await expect(page.getByRole('status', { name: 'Odds' })).toContainText(
    /Mercenary +[89]\d.*last save, Mercenary won 44/s,
    { timeout: 60_000 },
  );
  await expect(riposte.button(/Mercenary first, against War Machine$/)).toContainText(/was 4[45]/, {
    timeout: 60_000,
  });
  await page.getByRole('heading', { name: 'Who beats whom' }).scrollIntoViewIfNeeded();
  await page.screenshot({ path: info.outputPath('accepted.png') });
});
