import { appendFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { describe, expect, test, vi } from 'vitest';
import type { Roster } from '#engine/games/final-fight';
import { DEFAULT_SETTINGS, writeSettings } from '#engine/storage';
import { battleCase, DUEL, ROSTER, scenarioOf, SKIRMISH } from '../support/cases';
import { smallDisk } from '../support/small-disk';
import { homeFolder, launch, until, type Windowless } from '../support/windowless';

vi.mock('node:fs/promises', { spy: true });

const STANDARD = battleCase('duel: the standard example');

function savingTo(resultsFolder: (home: ReturnType<typeof homeFolder>) => string) {
  const home = homeFolder();
  home.write(
    'data/settings.json',
    writeSettings({ ...DEFAULT_SETTINGS, resultsFolder: resultsFolder(home) }),
  );
  return home;
}

async function twoMovesIn(home = homeFolder()) {
  const app = await launch(home);
  await app.open('characterInfo.txt', DUEL);
  await app.start({ rolls: STANDARD.rolls });
  await app.press('2', '1');
  return app;
}

describe('presses', () => {
  test('that come faster than their replies are all played, in order', async () => {
    const app = await launch();
    await app.open('duel.txt', DUEL);
    await app.start();
    await app.press('2', '1', '3');
    expect(app.battle.view!.turns.map(({ action }) => action)).toEqual(['ability', 'attack', 'potion']);
  });

  test('that meet the computer’s turn are dropped', async () => {
    const app = await launch();
    await app.open('duel.txt', DUEL);
    await app.start({ players: ['human', 'perfect'] });
    await app.press('1', '3');
    await app.press('3');
    await app.battle.playComputer();
    expect(app.battle.view!.turns.map(({ action }) => action)).toEqual(['attack', 'ability']);
  });
});

test('a file that arrives ahead of the settings is shown only once they are there', async () => {
  const home = homeFolder();
  const preferences = { ...DEFAULT_SETTINGS.preferences, players: ['human', 'perfect'] as const };
  home.write('data/settings.json', writeSettings({ ...DEFAULT_SETTINGS, preferences }));
  const app = await launch(home, home.write('duel.txt', DUEL));
  await until(() => app.nav.screen.value === 'setup');
  expect(app.settings.preferences.players).toEqual(['human', 'perfect']);
});

test('Back retraces the screens with their payloads, passing over a battle that a rematch replaced', async () => {
  const app = await launch();
  const back = async (screen: string) => {
    app.nav.back();
    await until(() => app.nav.screen.value === screen);
  };
  expect(app.nav.canGoBack.value).toBe(false);
  await app.open('duel.txt', DUEL);
  await app.start();
  await app.fighting.rematch(app.payload('battle').id);
  await app.nav.go('history');
  await back('battle');
  expect(app.payload('battle').id).toBe(app.battle.view!.id);
  await back('setup');
  expect(app.payload('setup').offer.title).toBe('duel.txt');
  await back('home');
  expect(app.nav.canGoBack.value).toBe(false);
});

test('after a crash, even mid-write, the battle resumes and leaves another battle’s results alone', async () => {
  const { home, crash } = await twoMovesIn();
  crash();
  appendFileSync(home.path(`data/battles/${readdirSync(home.path('data/battles'))[0]}`), '{"action":"abil');
  home.write('Documents/Riposte/battleResults.txt', 'another battle\n');

  const app = await launch(home);
  expect(app.history.home.unfinished).toMatchObject({ moves: 2 });
  await app.fighting.resume(app.history.home.unfinished!.id);
  await app.press('3');
  expect(Object.values(home.filesIn())).toEqual(['another battle\n', STANDARD.results]);
});

test('each move is flushed to the disk soon after it is shown', async () => {
  const { home } = await twoMovesIn();
  const flushed = () => vi.mocked(open).mock.calls.filter(([path]) => String(path).startsWith(home.folder));
  expect(flushed()).toEqual([]);
  await until(() => flushed().length === 2);
  expect(
    flushed()
      .map(([path]) => String(path).split('.').at(-1))
      .sort(),
  ).toEqual(['riposte', 'txt']);
});

describe('when results cannot be written', () => {
  async function expectRescue(app: Windowless, reason: string) {
    await app.press('3');
    expect(app.battle.save!.results).toEqual({ ok: false, reason: expect.stringContaining(reason) });
    mkdirSync((app.native.picked = app.home.path('rescue')));
    await app.battle.saveElsewhere();
    expect(app.battle.save!.results.ok).toBe(true);
    expect(app.home.filesIn('rescue')).toEqual({ 'battleResults.txt': STANDARD.results });
  }

  test('because the chosen folder has vanished', async () => {
    const home = savingTo(({ path }) => mkdirSync(path('chosen'), { recursive: true }) && path('chosen')!);
    const app = await twoMovesIn(home);
    rmSync(home.path('chosen'), { recursive: true });
    await expectRescue(app, 'does not exist');
  });

  test('because a folder has the file’s name', async () => {
    const home = homeFolder();
    mkdirSync(home.path('Documents/Riposte/battleResults.txt'), { recursive: true });
    await expectRescue(await twoMovesIn(home), 'A folder has that name');
  });

  // The small disk is a Linux mount namespace.
  test.runIf(process.platform === 'linux').each([
    ['fill', 'disk is full'],
    ['makeReadOnly', 'read-only'],
  ] as const)('because of the disk: %s', async (failure, reason) => {
    const disk = await smallDisk(homeFolder().folder);
    try {
      await disk[failure]();
      await expectRescue(await twoMovesIn(savingTo(() => disk.path)), reason);
    } finally {
      disk.remove();
    }
  });
});

test('the default results folder is made again when it has been deleted', async () => {
  const app = await twoMovesIn();
  rmSync(app.home.path('Documents'), { recursive: true });
  await app.press('3');
  expect(app.home.filesIn()).toEqual({ 'battleResults.txt': STANDARD.results });
});

test('when History cannot be written, the battle goes on, says so, and is recorded once it can be', async () => {
  const home = homeFolder();
  const obstacle = home.write('data/battles', 'a file where the folder should be');
  const app = await twoMovesIn(home);
  expect(app.battle.save!.record.ok).toBe(false);
  rmSync(obstacle);
  await app.press('3');
  expect(Object.values(home.filesIn('data/battles'))[0]!.match(/"action"/g)).toHaveLength(3);
});

test('a missing file, a malformed file and cancelled dialogs leave the battle and older results intact', async () => {
  const home = homeFolder();
  home.write('Documents/Riposte/rpg-results.txt', 'older');
  const app = await twoMovesIn(home);
  const before = home.filesIn();

  app.native.picked = undefined;
  await app.opening.choose();
  await app.battle.saveElsewhere();
  await app.open('missing.txt');
  expect(app.payload('problem').refused.problems[0]!.message).toContain('does not exist');
  await app.open('rpg-data.txt', SKIRMISH.replace('90', 'ninety'));
  expect(app.payload('problem').refused.name).toBe('rpg-data.txt');
  expect(home.filesIn()).toEqual(before);

  await app.fighting.resume(app.battle.view!.id);
  await app.press('3');
  expect(home.filesIn()).toEqual({ ...before, 'battleResults.txt': STANDARD.results });
});

test('Save results to… and a rematch each leave the right files, and the folder is remembered', async () => {
  const { text, results } = battleCase('the second fighter wins');
  const app = await launch();
  await app.open('characterInfo.txt', text);
  await app.start({ rolls: [4, 20] });
  await app.press('2', '1');

  const chosen = 'Grüne 测试 #1 100%';
  mkdirSync((app.native.picked = app.home.path(chosen)));
  await app.battle.saveElsewhere();
  expect(app.home.filesIn(chosen)).toEqual({ 'battleResults.txt': results });

  await app.fighting.rematch(app.battle.view!.id);
  expect(app.home.filesIn()).toEqual({ 'battleResults.txt': results });
  expect(Object.entries(app.home.filesIn(chosen))).toEqual([
    [expect.stringMatching(/^battleResults \d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d.*\.txt$/), results],
    ['battleResults.txt', 'Ada (12 HP) will battle Bo (10 HP)\n'],
  ]);
  expect((await launch(app.home)).settings.resultsFolder).toBe(chosen);
});

test('a rematch offers to reload a file that has changed', async () => {
  const app = await twoMovesIn();
  app.home.write('characterInfo.txt', DUEL.replace('157', '99'));
  await app.answering(app.fighting.rematch(app.battle.view!.id), 'Reload the file');
  expect(app.payload('setup').offer.scenario).toMatchObject({ fighters: [{ hp: 99 }, {}] });
});

describe('a Final Fight', () => {
  const hero = { name: 'Ada', hp: 5000, attack: 31, defense: 60 };

  async function fought() {
    const app = await launch();
    await app.open('monsters.txt', ROSTER.replace('Scurrius 100', 'Scurrius 4500'));
    await app.start({ scenario: { ...(app.payload('setup').offer.scenario as Roster), hero }, monster: 3 });
    await app.battle.choose('skip');
    return app;
  }

  test('is skipped to its end however long it is, and its record holds only its own two fighters', async () => {
    const { battle, home } = await fought();
    expect(battle.outcome).toBe(0);
    expect(battle.view!.turns.length).toBe(4500);
    const [record] = Object.values(home.filesIn('data/battles'));
    expect(JSON.parse(record!.split('\n')[0]!).scenario).toMatchObject({
      hero,
      monsters: [{ name: 'Scurrius' }],
    });
  });

  test('goes back to the whole roster for another monster, and asks about a rematch only if its own has changed', async () => {
    const app = await fought();
    const { id, offer } = app.payload('battle');
    const { lineup } = app.battle.view!;
    await app.fighting.pickAnother(lineup, offer);
    expect(app.payload('setup').offer.scenario).toMatchObject({ hero, monsters: { length: 4 } });
    await app.fighting.pickAnother(lineup);
    expect(app.payload('setup').offer.scenario).toMatchObject({ monsters: { length: 4 } });

    app.home.write('monsters.txt', 'Scurrius 4500 60 30\n');
    await app.fighting.rematch(id);
    expect(app.battle.view!.matchup.fighters).toMatchObject([hero, { name: 'Scurrius' }]);
    app.home.write('monsters.txt', ROSTER);
    await app.answering(app.fighting.rematch(id), null);
  });
});

test('a battle with no moves is not in History, even one that version 1 left there', async () => {
  const app = await launch();
  const header = {
    startedAt: '2026-01-01',
    title: '',
    scenario: scenarioOf(DUEL),
    monster: null,
    players: ['human', 'human'],
  };
  app.home.write(
    'data/battles/old.riposte',
    `${JSON.stringify({ format: 'riposte-battle', version: 1, ...header })}\n`,
  );
  await app.open('duel.txt', DUEL);
  await app.start();
  await Promise.all([app.history.load(0), app.history.loadHome()]);
  expect(app.history.list!.total).toBe(0);
  expect(app.history.list!.entries).toEqual([]);
  expect(app.history.home.unfinished).toBeNull();
  await app.press('1');
  await app.history.load(0);
  expect(app.history.list).toMatchObject({ total: 1, entries: [{ summary: { value: { moves: 1 } } }] });
});

test('an old error goes with the next success', async () => {
  const app = await twoMovesIn();
  app.native.picked = app.home.path('characterInfo.txt/battle.riposte');
  await app.history.exportBattle(app.battle.view!.id);
  expect(app.messages()).toEqual([expect.stringContaining('not exported')]);
  app.native.picked = app.home.path('battle.riposte');
  await app.history.exportBattle(app.battle.view!.id);
  expect(app.messages()).toEqual(['Exported to battle.riposte']);

  await app.open('bad.riposte', 'noise');
  expect(app.messages().at(-1)).toContain('cannot be opened');
  await app.open('characterInfo.txt');
  expect(app.messages()).toEqual(['Exported to battle.riposte']);
});

test('malformed and stale requests are refused', async () => {
  const { ask, home } = await launch();
  const scenario = scenarioOf(DUEL);
  const lineup = { title: 'grading', scenario, monster: null, players: ['human', 'easy'], file: null };
  const position = { hp: [158, 1], potions: [0, 0], mover: 0 };

  const malformed: [string, unknown][] = [
    ['no:such', undefined],
    ['constructor', undefined],
    ['riposte:drop', home.write('secret.txt', DUEL)],
    ['file:read', { file: home.path('secret.txt'), game: null }],
    ['file:read', { file: 7, game: null }],
    ['file:save', { file: null, scenario, text: DUEL, how: 'as-new', path: home.folder }],
    ['history:delete', { id: '../settings' }],
    ['battle:move', { id: 'x', moves: -1, choice: 'attack' }],
    [
      'battle:start',
      {
        lineup: { ...lineup, scenario: { ...scenario, attack: { min: 9, max: 1 } } },
        seed: null,
        rolls: null,
      },
    ],
    ['odds:at', { matchup: scenario, positions: [position] }],
    ['odds:study', { matchup: scenarioOf(ROSTER) }],
  ];
  for (const [channel, request] of malformed)
    await expect(ask(channel, request), channel).rejects.toThrow('Refused');
  expect(readdirSync(home.folder)).toEqual(['secret.txt']);

  const { id } = ((await ask('battle:start', { lineup, seed: 1, rolls: null })) as { value: { id: string } })
    .value;
  const move = (moves: number, choice: string) => ask('battle:move', { id, moves, choice });
  expect(await move(0, 'skip')).toMatchObject({ ok: false, cause: 'rules' });
  expect(await move(0, 'attack')).toMatchObject({ ok: true });
  expect(await move(0, 'attack')).toMatchObject({ ok: false, cause: 'stale' });
  expect(await move(1, 'potion')).toMatchObject({ ok: false, cause: 'rules' });
});
