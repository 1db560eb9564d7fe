import { readFileSync } from 'node:fs';
import { GAUNTLET, HEROES, nextFight, optionOf, withFight, withNewRun } from '#engine/campaign';
import { ARENA_CASES } from '../support/arenas';
import { DUEL } from '../support/cases';
import { addTerms, designMove } from '../support/designing';
import { expect, test } from '../support/fixture';
import { playOut } from '../support/play-out';
import { best, runThrough } from '../support/runs';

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
  await expect(riposte.button(/^Staff/)).toContainText('Would be parried');
  await riposte.press('1');
  await expect(riposte.log).toContainText('Sir Rowan parries, and Marsh Witch takes 6 damage.');

  await riposte.openPath(path);
  await riposte.button(/^Edit$/).click();
  await riposte.button('Move Cleave up').click();
  await riposte.button('Remove Thorn').click();
  await riposte.button('Add move').last().click();
  await riposte.button('Portrait of Sir Rowan').click();
  await page.getByRole('searchbox').fill('barbar');
  await riposte.button('viking').click();
  await riposte.button('Make it fair').click();
  await expect(page.getByRole('status', { name: 'Balance' })).toContainText('→');
  await riposte.button('Accept').click();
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

test('a designer writes every usual design without YAML, makes a cast of six, and plays them', async ({
  riposte,
}) => {
  const page = await riposte.launch();
  await riposte.button('Editor').click();
  await riposte.button('New Arena').click();
  const form = (side: string) => page.getByRole('region', { name: `${side} fighter and moves` });
  const design = (
    side: string,
    number: number,
    name: string,
    amount: string | null,
    terms: Record<string, string>,
  ) => designMove(form(side), number, name, amount, terms);
  await design('First', 1, 'Jab', '2d6+1', { Hit: '90', Crit: '20' });
  await design('First', 2, 'Venom', '2', { Cost: '1', Poison: '3' });
  await design('First', 3, 'Brace', null, { Shield: '4', Cooldown: '3' });
  await design('Second', 2, 'Feed', '6-8', { Cost: '0', Lifesteal: '50' });
  await design('Second', 3, 'Roar', null, { Power: '5' });
  await design('Second', 4, 'Stomp', '4', { Stun: '50', Cooldown: '2' });
  await form('Second').getByLabel('Armor').fill('2');
  await expect(page.getByRole('status', { name: 'Odds' })).toContainText(/Knight .*%/);
  await expect(page.getByRole('status', { name: 'Odds' })).toBeInViewport();

  await riposte.button('Copy Goblin').click();
  for (let added = 0; added < 4; added++) await riposte.button('Add fighter').click();
  await riposte.button('Remove Newcomer 4').click();
  await expect(page.getByText('In a mirror match')).toBeVisible({ timeout: 60_000 });
  await riposte.button(/Knight first, against Goblin$/).click();
  const path = riposte.write('arena.yaml', '');
  await riposte.answerDialogs(path);
  await riposte.button('Save As…').click();
  await expect.poll(() => readFileSync(path, 'utf8').match(/^ {2}- name: .*/gm)?.length).toBe(6);
  expect(readFileSync(path, 'utf8')).toContain('{ name: Jab, damage: 2d6+1, chance: 90%, crit: 20% }');

  await riposte.button('Play this matchup').click();
  await riposte.choosePlayers('Human', 'Human');
  await riposte.start([90, 3, 4, 20, 2, 8, 91, 3, 4, 50]);
  await expect(riposte.button(/^Jab/)).toContainText('1–11 damage');
  await riposte.press('1', '3', '2');
  await expect(page.getByRole('list', { name: 'Effects on Goblin' })).toContainText(
    /Poison 3 · 2 turns.*Power 5 · 2 turns/s,
  );
  await riposte.press('2');
  await expect(page.getByRole('status', { name: 'Turn' })).toContainText(
    'Goblin is poisoned: 3 damage a turn for 1 turn.',
  );
  await riposte.press('1');
  await expect(riposte.log).toContainText(
    /A critical hit! Goblin takes 14 damage.*empowered.*poisoned.*Knight takes 13 damage.*Goblin recovers 6 HP.*Jab and misses/s,
  );

  await riposte.press('1', '3');
  await expect(riposte.button(/^Stomp/)).toContainText('1 damage');
  await riposte.press('4');
  await expect(page.getByRole('log')).toContainText(/Knight is stunned.*Knight was shielded by 4/s);
  await expect(riposte.button(/^Stomp/)).toContainText('Ready in 2 moves');
  await riposte.press('3');
  await expect(page.getByRole('log')).toContainText('Knight is no longer shielded');
});

test('a hobby game’s cast is built in its own numbers, made fair with one press, and its boss is played', async ({
  riposte,
}) => {
  test.slow();
  const page = await riposte.launch();
  await riposte.button('Design fighters').click();
  for (let added = 0; added < 3; added++) await riposte.button('Add fighter').click();
  const cast = page.getByRole('list', { name: 'The cast' }).getByRole('button');
  const form = page.getByRole('region', { name: /and moves$/ });
  type Move = [name: string, amount: string | null, terms?: Record<string, string>];
  async function build(
    place: number,
    name: string,
    health: number,
    traits: Record<string, string>,
    ...moves: Move[]
  ) {
    await cast.nth(place).click();
    const spare = form.getByRole('group', { name: 'Move 2' });
    while (await spare.isVisible()) await spare.getByRole('button', { name: /^Remove/ }).click();
    await form.getByLabel('Name', { exact: true }).first().fill(name);
    await form.getByLabel('Health', { exact: true }).fill(String(health));
    await addTerms(form, 'trait', traits);
    for (const [at, move] of moves.entries()) await designMove(form, at + 1, ...move);
  }
  await build(
    0,
    'Thief',
    220,
    { Speed: '12', Dodge: '25' },
    ['Daggers', '12-20', { Hits: '2' }],
    ['Backstab', '60-90', { Cost: '3', Crit: '20' }],
  );
  await build(
    1,
    'Mage',
    180,
    { Mana: '60' },
    ['Staff', '15-25'],
    ['Fire', '70-100', { Cost: '20', Element: 'fire' }],
    ['Ice', '55-80', { Cost: '15', Element: 'ice' }],
  );
  await build(
    2,
    'Knight',
    420,
    { Armor: '6', Takes: 'fire: 150%' },
    ['Sword', '30-45'],
    ['Brace', null, { Shield: '50%' }],
  );
  await build(3, 'Healer', 260, { Mana: '40' }, ['Mace', '22-34'], ['Cure', '+60-90', { Cost: '20' }]);
  await build(
    4,
    'Dragon',
    900,
    { Takes: 'ice: 200%, fire: 50%' },
    ['Claw', '20-40', { Weight: '3' }],
    ['Inferno', '60-110', { Below: '50', Hit: '75' }],
  );

  await page.getByRole('group', { name: 'Bosses to leave out' }).getByLabel('Dragon').check();
  await riposte.button('Balance the cast').click();
  await expect(page.getByRole('status', { name: 'Balance of the cast' })).toContainText(
    /within 5 points of half on average.*most lopsided pair/s,
    { timeout: 120_000 },
  );
  await expect(cast.nth(2)).toContainText('420 health');
  const cell = riposte.button(/Thief first, against Knight$/);
  const before = await cell.getAttribute('title');
  await riposte.button('Accept').click();
  await expect(cast.nth(2)).not.toContainText('420 health');
  await expect(cast.nth(4)).toContainText('900 health');
  await expect(cell).not.toHaveAttribute('title', before!);
  await expect(page.getByText('In a mirror match')).toBeVisible({ timeout: 60_000 });

  const path = riposte.write('table.csv', '');
  await riposte.answerDialogs(path);
  await riposte.button(/CSV/).click();
  await expect
    .poll(() => readFileSync(path, 'utf8'))
    .toMatch(/"Thief","Mage","Knight","Healer","Dragon","Mean"/);

  await riposte.button(/Mage first, against Dragon$/).click();
  await riposte.button('Play this matchup').click();
  await riposte.choosePlayers('Human', 'Perfect');
  await riposte.start();
  await expect(riposte.button(/^Ice/)).toContainText('110–160');
  await expect(page.getByRole('region', { name: /^Second fighter/ })).toContainText('Script');
  await playOut(riposte);
  await expect(riposte.log).toContainText('Dragon uses Claw');
});

test('a whole Gauntlet is run, with a kill on the way, and its summary copied', async ({ riposte }) => {
  test.slow();
  await riposte.launch();
  await riposte.button('The Gauntlet').click();
  await riposte.page.getByLabel('Seed').fill('otter');
  await riposte.button('Run this seed').click();
  for (let fight = 0; !(await riposte.button('Copy summary').isVisible()); fight++) {
    if (fight === 1) {
      await riposte.kill();
      await riposte.launch();
      await riposte.button('Resume the Gauntlet').click();
      await riposte.heading('Choose a foe').waitFor();
    }
    if (await riposte.heading('Choose a foe').isVisible()) {
      await riposte.press('1');
      await riposte.button(/A new move/).click();
    }
    await riposte.button('Fight').click();
    await playOut(riposte, fight < 2);
    await riposte.result.getByRole('button').first().click();
    await riposte.heading(/^Fight \d|^Choose a foe|run ended/).waitFor();
  }
  await riposte.button('Copy summary').click();
  await expect
    .poll(() => riposte.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Riposte Gauntlet otter, as Sir Rowan: \d of 7 beaten, score \d+\n1\. /);
  expect(riposte.filesIn()).toEqual({});
});

test('a hero with five moves gives one up by its key, and a menu’s shortcut chooses nothing', async ({
  riposte,
}) => {
  const run = runThrough('badger', 'rowan', 0, best, 1);
  Object.assign(optionOf(run.fights[0]!).scenario.fighters[0], { moves: HEROES[0]!.moves });
  riposte.write(
    'user-data/gauntlet.json',
    GAUNTLET.write(withNewRun(GAUNTLET.initial, withFight(run, nextFight(run)))),
  );
  const page = await riposte.launch();
  await riposte.button('Resume the Gauntlet').click();
  const easier = await riposte.button(/^Meet/).first().innerText();
  await riposte.press('Control+2', '1');
  await riposte.heading('Choose a reward').waitFor();
  expect(easier).toContain(
    await page.getByRole('region', { name: 'Your foe' }).getByRole('heading').textContent(),
  );

  await riposte.press('1');
  await riposte.button('Back to the rewards').click();
  await riposte.button(/A new move/).click();
  const potion = page
    .getByRole('group', { name: 'Moves to give up' })
    .getByRole('button', { name: /Potion/ });
  await riposte.press((await potion.getAttribute('aria-keyshortcuts'))!);
  await riposte.button('Fight').waitFor();
  const moves = page.getByRole('region', { name: 'Your hero' }).getByRole('listitem');
  await expect(moves).toContainText(['Jab', 'Cleave', 'Riposte', 'Lance', /^(?!.*Potion)/]);
});
