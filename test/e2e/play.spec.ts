import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { battleCase, DUEL, ROSTER, SKIRMISH } from '../support/cases';
import { expect, test } from '../support/fixture';

const OPENING = 'Some_Hero (157 HP) will battle Bad_Guy (250 HP)\n';

test('a Duel is played to its end, and its file is current after every move', async ({ riposte }) => {
  const { file, text, entries, rolls, results } = battleCase('duel: potions at full health');
  await riposte.launch();
  await riposte.open(file, text);
  await riposte.start(rolls);

  const lines = results.split(/(?<=\n)/);
  for (const [move, key] of entries.entries()) {
    expect(riposte.filesIn()).toEqual({ 'battleResults.txt': lines.slice(0, move + 1).join('') });
    await riposte.press(key);
    await expect(riposte.log.getByRole('listitem')).toHaveCount(move + 2);
  }
  await expect(riposte.result).toContainText('Ada wins');
  expect(riposte.filesIn()).toEqual({ 'battleResults.txt': results });
  await expect(riposte.log.getByRole('list').getByRole('paragraph')).toHaveText(results.trim().split('\n'));
});

test('a Skirmish is played to its end by mouse, showing both rolls of a Fight', async ({ riposte }) => {
  const { file, text, rolls, results } = battleCase('skirmish: a draw');
  const page = await riposte.launch();
  await riposte.open(file, text);
  await riposte.start(rolls);

  for (const shown of [
    ['7', '7'],
    ['9', '3'],
    ['2', '15'],
  ]) {
    await riposte.button(/^Fight/).click();
    await expect(page.locator('.die')).toHaveText(shown);
  }
  await expect(riposte.result).toContainText('Bo wins');
  await expect(riposte.result).toContainText('Ada -1 HP');
  await expect(riposte.log).not.toContainText(/---|===/);
  expect(riposte.filesIn()).toEqual({ 'rpg-results.txt': results });
});

test('a Final Fight is played by round and by skip, then against another monster', async ({ riposte }) => {
  const page = await riposte.launch();
  await riposte.open('monsters.txt', ROSTER);
  const entry = page.getByLabel('Choose a monster');
  for (const wrong of ['-1', '4', 'error']) {
    await entry.fill(wrong);
    await entry.press('Enter');
    await expect(page.getByText('Invalid Monster')).toBeVisible();
  }
  await entry.fill('2');
  await entry.press('Enter');
  await riposte.button(/^Next round/).click();
  await expect(page.getByRole('meter', { name: 'Health of Giant' })).toHaveAttribute('aria-valuenow', '36');
  await riposte.button(/^Skip/).click();
  await expect(riposte.result).toContainText('Player 1 wins');
  expect(riposte.filesIn()).toEqual({ 'fightResults.txt': battleCase('four rounds').results });

  await riposte.button('Another monster').click();
  await riposte.button('Change hero').click();
  await page.getByLabel('Health').fill('0');
  await expect(riposte.button('Start battle')).toBeDisabled();
  await page.getByLabel('Health').fill('500');
  await page.getByRole('switch', { name: 'Show outcomes' }).check();
  await expect(riposte.button(/^Scurrius/)).toContainText('Win in 7 rounds, 185 HP left');
  await riposte.button('Reset').click();
  await riposte.button(/^Scurrius/).click();
  await riposte.start();
  await riposte.press('2');
  await expect(riposte.result).toContainText('Scurrius wins');
  expect(Object.values(riposte.filesIn())).toEqual([
    battleCase('four rounds').results,
    battleCase('the player dies').results,
  ]);
});

test('a newcomer is fighting the computer in two clicks, saving to Riposte under Documents', async ({
  riposte,
}) => {
  rmSync(riposte.userData, { recursive: true });
  const page = await riposte.launch();
  await riposte.button(/An even match against/).click();
  await riposte.button('Start battle').click();

  await riposte.button(/^Attack/).click();
  await riposte.waitForMove(3);
  await expect(page.getByRole('status', { name: 'Saving' })).toContainText(
    join('Documents', 'Riposte', 'battleResults.txt'),
  );
  expect(riposte.filesIn(join(riposte.home, 'Documents/Riposte'))['battleResults.txt']).toMatch(
    /\nSir_Rowan attacks.*\nOrc_Warlord .*\n$/,
  );
});

test('another key gets the game’s own message and costs no turn', async ({ riposte }) => {
  const page = await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await riposte.start();
  await riposte.press('a');
  await expect(page.getByRole('alert')).toHaveText('=INVALID INPUT= Please enter a value between 1 and 3');
  expect(riposte.filesIn()).toEqual({ 'battleResults.txt': OPENING });

  await riposte.open('rpg-data.txt', SKIRMISH);
  await riposte.start();
  await riposte.press('4');
  await expect(page.getByRole('alert')).toHaveText('4 is an invalid entry. Please select 1-3');
  await expect(page.getByRole('status', { name: 'Turn' })).toHaveText('It’s Widget’s turn.');
});

test('a double click or a held key plays one move, and quick presses all count', async ({ riposte }) => {
  riposte.configure({ speed: 'slow' });
  const page = await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await riposte.start();

  await riposte.button(/^Attack/).dblclick();
  for (const key of ['2', 'Enter']) {
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await riposte.press('3', '2', '1', 'x');
  await expect(page.getByRole('alert')).toContainText('INVALID');
  expect(riposte.filesIn()['battleResults.txt']!.match(/attacks|casts|chugs/g)).toEqual([
    'attacks',
    'casts',
    'attacks',
    'chugs',
    'casts',
    'attacks',
  ]);
});

test('when listed rolls run out, the battle can go on with fresh dice', async ({ riposte }) => {
  await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await riposte.start([22]);
  await riposte.press('2', '1');
  await riposte.button('Go on with fresh dice').click();
  await expect(riposte.page.getByRole('alert')).toBeEmpty();
  await riposte.press('1');
  await riposte.waitForMove(3);
  expect(Object.values(riposte.filesIn())).toEqual([
    expect.stringMatching(/takes 22 damage.*\nBad_Guy attacks/),
  ]);
});
