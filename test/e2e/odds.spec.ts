import { DUEL, ROSTER, SKIRMISH } from '../support/cases';
import { expect, test } from '../support/fixture';

const LARGEST = 'Arena\nA 1500 X\nB 1500 Y\n0 300\n0 120\n100 200\n';

test('Set-up says how even a match is, and the chart and the hints have a switch each', async ({
  riposte,
}) => {
  const page = await riposte.launch(riposte.write('characterInfo.txt', DUEL));
  await expect(page.getByRole('region', { name: 'How even the match is' })).toContainText('Some Hero 0.2%');

  await riposte.open('rpg-data.txt', SKIRMISH);
  await riposte.start();
  const chart = page.getByRole('img', { name: /Widget’s chance of winning: 83.8% at the start/ });
  await expect(chart).toBeVisible();
  await expect(page.getByText('% to win')).toHaveCount(0);
  await page.getByRole('switch', { name: 'Hints' }).check();
  await page.getByRole('switch', { name: 'Chart' }).uncheck();
  await expect(page.getByText('% to win')).toHaveText([
    '54.5% to win',
    '83.8% to win · best',
    '55.5% to win',
  ]);
  await expect(chart).toBeHidden();
});

test('the review grades a move before its roll, and names the better action', async ({ riposte }) => {
  const page = await riposte.launch(riposte.write('characterInfo.txt', 'A 2 X\nB 2 Y\n1 2\n1 1\n1 2\n'));
  await riposte.start([1, 2]);
  await riposte.press('2', '1');
  await riposte.button('Review').click();
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '1',
    'A',
    'Use X',
    'Blunder · better: Attack Why',
    '50.0%',
    '50.0%',
    '2 : 1',
  ]);
  await expect(
    page.getByText(
      'A began at 75.0% to win. The blunder, at move 1, took it from 75.0% to 50.0%. The roll that changed most was at move 2: from 50.0% to nothing.',
    ),
  ).toBeVisible();
});

test('two computers play to the end, and the choice of players is remembered', async ({ riposte }) => {
  const page = await riposte.launch(riposte.write('rpg-data.txt', SKIRMISH));
  await expect(page.getByRole('radio', { name: 'Human', checked: true })).toHaveCount(2);
  await riposte.choosePlayers('Perfect', 'Easy');
  await riposte.start();
  await expect(riposte.result).toBeVisible();
  expect(riposte.filesIn()['rpg-results.txt']).toMatch(/has defeated \w+!\n$/);

  await riposte.open('characterInfo.txt', DUEL);
  await expect(page.getByRole('radio', { name: 'Perfect' }).first()).toBeChecked();
});

test('a slow solve shows progress and can be cancelled, and the computer plays on', async ({ riposte }) => {
  riposte.configure({ players: ['human', 'perfect'] });
  const page = await riposte.launch();
  await riposte.open('rpg-data.txt', LARGEST);
  await riposte.start();
  await expect(page.getByRole('progressbar', { name: 'Solving' })).toBeAttached();
  await riposte.button('Cancel').dispatchEvent('click');
  await expect(page.getByText('Solving was cancelled')).toBeVisible();
  await riposte.press('2');
  await riposte.waitForMove(3);

  await riposte.button('Solve again').click();
  await expect(page.getByRole('img', { name: /chance of winning/ })).toBeVisible({ timeout: 60_000 });
});

test('a scaled game says “estimate”, and one that cannot be scaled says why and still plays', async ({
  riposte,
}) => {
  riposte.configure({ hints: true, players: ['human', 'normal'] });
  const page = await riposte.launch(riposte.write('large.txt', 'A 20000 X\nB 50 Y\n10 40\n20 30\n10 20\n'));
  await expect(page.getByText('An estimate')).toBeVisible();
  await riposte.start();
  await expect(page.getByText('% estimate')).toHaveCount(3);

  await riposte.open('vast.txt', 'A 90000 X\nB 90000 Y\n5 25\n15 35\n20 30\n');
  await expect(page.getByText(/No odds.*too small to scale/)).toBeVisible();
  await riposte.start();
  await riposte.press('1');
  await riposte.waitForMove(3);
  await expect(page.getByRole('main')).not.toContainText('%');
});

test('a roster can show each fight’s outcome', async ({ riposte }) => {
  const page = await riposte.launch(riposte.write('monsters.txt', ROSTER));
  await page.getByRole('switch', { name: 'Show outcomes' }).check();
  await expect(riposte.button(/^Giant/)).toContainText('Win in 4 rounds, 40 HP left');
  await expect(riposte.button(/^Scurrius/)).toContainText('Lose in 3 rounds');
});
