import { join } from 'node:path';
import { CASES, DUEL } from '../support/cases';
import { expect, test } from '../support/fixture';
import { drop } from '../support/riposte';

test('a dropped file opens', async ({ riposte }) => {
  const page = await riposte.launch();
  await drop(page, riposte.write('Grüne 测试 #1 100%/dropped.txt', DUEL));
  await expect(riposte.heading('dropped.txt')).toBeVisible();
});

test('a faulty file shows its lines with each fault marked, and reloads once fixed', async ({ riposte }) => {
  const page = await riposte.launch(
    riposte.write('characterInfo.txt', DUEL.replace('_', ' ').replace('250', '25O')),
  );
  const lines = page.getByRole('list', { name: 'The file’s lines' });
  await expect(lines.getByRole('code')).toHaveText([
    'Some Hero 157 Fireball',
    'Bad_Guy 25O Acid_Bomb',
    '5 25',
    '15 35',
    '20 30',
  ]);
  await expect(lines.locator('mark')).toHaveText(['Some Hero', '25O']);
  await expect(lines.getByRole('listitem').first()).toContainText('underscore: Some_Hero');

  riposte.write('characterInfo.txt', DUEL);
  await riposte.button('Reload file').click();
  await expect(riposte.button('Start battle')).toBeVisible();
});

test('an ambiguous file offers both readings, and a notice the other one', async ({ riposte }) => {
  const page = await riposte.launch(join(CASES, 'files/ambiguous/battle.txt'));
  await expect(riposte.button('Read as a Duel')).toBeVisible();
  await riposte.button('Read as a Skirmish').click();
  await expect(page.getByText('Skirmish at Some')).toBeVisible();

  await riposte.openPath(join(CASES, 'files/neutral-name/endor.txt'));
  await expect(page.getByText('Notice on line 1')).toBeVisible();
  await riposte.button('Read as a Duel').click();
  await expect(page.getByText('taken for a title and skipped')).toBeVisible();
});

test('a table with unknown columns opens once they are chosen', async ({ riposte }) => {
  const page = await riposte.launch(join(CASES, 'files/unknown-header/enemies.csv'));
  await riposte.button('Choose columns').click();
  await expect(riposte.button('Use these columns')).toBeDisabled();
  for (const [name, label] of Object.entries({
    Health: 'Life (9)',
    Attack: 'Damage (4)',
    Defense: 'Armor (0)',
  }))
    await page.getByRole('combobox', { name }).selectOption({ label });
  await expect(page.getByRole('row').last().getByRole('cell')).toHaveText(['Marsh Troll', '120', '33', '12']);
  await riposte.button('Use these columns').click();
  await expect(riposte.button(/^Cave Rat/)).toContainText('9 HP · 4 attack · 0 defense');
  await expect(page.getByText(/plain C\+\+ program.*not exactly four monsters/)).toBeVisible();
});

test('a roster of 10,000 draws only what is in view, and can be searched', async ({ riposte }) => {
  const roster = Array.from({ length: 10_000 }, (_, index) => `Beast_${index} ${index + 1} 20 5\n`).join('');
  const page = await riposte.launch(riposte.write('monsters.txt', roster));
  const list = page.getByRole('group', { name: 'Monsters' });
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(riposte.button(/^Beast 9999 /)).toBeInViewport();
  expect(await list.getByRole('button').count()).toBeLessThan(60);

  await page.getByLabel('Search').fill('beast 765');
  await expect(page.getByText('11 of 10,000 monsters')).toBeVisible();
  await riposte.button(/^Beast 7651 /).click();
  await riposte.start();
  await expect(page.getByRole('meter', { name: 'Health of Beast 7651' })).toHaveAttribute(
    'aria-valuemax',
    '7652',
  );
});

for (const [kind, first, second] of [
  ['markup and formulas', '<img_src=x>', '=1+1'],
  ['long and Chinese names', 'W'.repeat(100), '孙悟空'.repeat(33)],
] as const) {
  test(`${kind} stay text and keep the layout`, async ({ riposte }) => {
    const page = await riposte.launch();
    await riposte.resize(900, 600);
    const expectSound = async () => {
      await expect(page.getByRole('main')).toContainText(first.replace('_', ' '));
      await expect(page.locator('img')).toHaveCount(0);
      expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    };

    await riposte.open(
      'rpg-data.txt',
      `${first}\n${first} 9 ${second}\n${second} 9 ${first}\n1 9\n5 9\n1 2\n`,
    );
    await expectSound();
    await riposte.button('Edit').click();
    await expectSound();
    await riposte.button('Play this').click();
    await riposte.start([5, 9]);
    await riposte.press('2');
    await expectSound();
    await riposte.press('2');
    await riposte.result.waitFor();
    await expectSound();
    expect(riposte.filesIn()['rpg-results.txt']).toContain(`${second} has defeated ${first}!`);
    for (const screen of ['Review', 'History']) {
      await riposte.button(screen).click();
      await expect(riposte.heading(screen)).toBeVisible();
      await expectSound();
    }
    await riposte.open('monsters.txt', `${first.replace('_', ' ')} 5 1 1\n${second} 5 1 1`);
    await expectSound();
    await riposte.open('faulty.txt', `${first.replace('_', ' ')} 0 1 1`);
    await expectSound();
  });
}
