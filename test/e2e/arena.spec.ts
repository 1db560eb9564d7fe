import { readFileSync } from 'node:fs';
import { ARENA_CASES } from '../support/arenas';
import { DUEL } from '../support/cases';
import { expect, test } from '../support/fixture';

test('a guard flares when it is raised, and again when it returns a blow', async ({ riposte }) => {
  riposte.configure({ speed: 'fast' });
  const page = await riposte.launch();
  await riposte.open('arena.yaml', ARENA_CASES.standard.text);
  await riposte.choosePlayers('Human', 'Human');
  await riposte.start([4, 5, 6]);
  const flares = await page.evaluateHandle(() => {
    const ended: string[] = [];
    addEventListener('animationend', ({ animationName }) => ended.push(animationName));
    return () => ended.filter((name) => name.startsWith('flare')).length;
  });
  await riposte.press('1', '1', '3');
  await expect.poll(() => flares.evaluate((count) => count())).toBe(1);
  await riposte.press('1');
  await expect.poll(() => flares.evaluate((count) => count())).toBe(2);
});

test('an arena is played by its keys, then edited without YAML and saved with its comments', async ({
  riposte,
}) => {
  const page = await riposte.launch();
  const text = `# Mine\n${ARENA_CASES.standard.text}`;
  const path = riposte.write('arena.yaml', text);
  await riposte.openPath(path);
  await riposte.choosePlayers('Human', 'Human');
  await riposte.start([4, 5, 6]);
  await riposte.press('2');
  await expect(page.getByText('Cleave needs 2 energy, and Sir Rowan has 0.')).toBeVisible();
  await riposte.press('1', '1', '3');
  await expect(riposte.button(/^Staff/)).toContainText('Would hit you instead');
  await riposte.press('1');
  await expect(riposte.log).toContainText('Sir Rowan parries, and Marsh Witch takes 6 damage.');

  await riposte.openPath(path);
  await riposte.button(/^Edit$/).click();
  await riposte.button('Move Cleave up').click();
  await riposte.button('Remove Thorn').click();
  await riposte.button('Add move').last().click();
  await riposte.button('Portrait of the first fighter').click();
  await page.getByRole('searchbox').fill('barbar');
  await riposte.button('viking').click();
  await riposte.button('Make it fair').click();
  await expect(page.getByRole('status', { name: 'Balance' })).toContainText('now has');
  await page.getByText('Strategy map').click();
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Jab');
  await riposte.button(/^Save$/).click();
  await expect
    .poll(() => readFileSync(path, 'utf8'))
    .toMatch(/^# Mine\n.*portrait: viking.*Cleave.*Jab.*Mirror.*New move, damage: 3-6/s);

  await riposte.open('duel.txt', DUEL);
  await riposte.button('Convert to Arena').click();
  await expect(page.getByRole('status', { name: 'Odds' })).toContainText('Some Hero 0.2%');
});
