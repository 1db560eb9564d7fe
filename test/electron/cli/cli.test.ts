import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, openSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAME_INFO } from '#engine/games';
import { BATTLES, CASES, DUEL, ROSTER, scenarioOf, SKIRMISH } from '../../support/cases';
import { CLI, scratch } from '../../support/cli';

test.each(BATTLES)('$name', ({ file, text, entries, rolls, exit, results, stdout }) => {
  const here = scratch({ [file]: text });
  const run = here.cli(rolls.length > 0 ? ['--rolls', rolls.join()] : [], entries);
  expect(run.status).toBe(exit);
  expect(here.text(GAME_INFO[scenarioOf(text).game].results)).toBe(results);
  if (stdout !== undefined) expect(run.stdout).toBe(stdout);
});

describe('menus', () => {
  test('a duel repeats its menu after an invalid entry', () => {
    const menu =
      "It's Some_Hero's turn. Current HP = 157\n1: Attack\n2: Use Fireball\n3: Use a Potion\nEnter action: ";
    expect(scratch({ 'characterInfo.txt': DUEL }).cli([], ['a']).stdout).toBe(
      `Some_Hero (157 HP) will battle Bad_Guy (250 HP)\n${menu}=INVALID INPUT= Please enter a value between 1 and 3\n${menu}`,
    );
  });

  test('a skirmish repeats its scoreboard too, and counts the potions', () => {
    const board = `${'-'.repeat(32)}\nWidget: 90 | Storm_Trooper: 85\n${'-'.repeat(32)}\n`;
    const menu =
      "It's Widget's move. Current Health is 90\n1. Fight\n2. Use 'Bola'\n3. Drink a Healing Potion (3 remaining)\nAction: ";
    const { stdout } = scratch({ 'rpg-data.txt': SKIRMISH }).cli(['--rolls', '1,1'], ['4', ' 3 \r', '3']);
    expect(stdout).toContain(
      `${board}${menu}4 is an invalid entry. Please select 1-3\n${board}${menu}Widget drinks`,
    );
    expect(stdout.endsWith(menu.replace('3 remaining', '2 remaining'))).toBe(true);
  });
});

describe('playing', () => {
  const COMPUTERS = ['--p1', 'perfect', '--p2', 'easy'];

  test('takes the standard files in order, or names them and the folder', () => {
    expect(scratch({ 'monsters.txt': ROSTER, 'rpg-data.txt': SKIRMISH }).cli([]).stdout).toContain(
      'Moon_of_Endor',
    );
    const empty = scratch();
    expect(empty.cli([])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(
        `characterInfo.txt, rpg-data.txt, monsters.txt, arena.yaml is in ${empty.folder}`,
      ),
    });
  });

  test('a seed repeats a battle between computers, in a folder made for it', () => {
    const here = scratch({ 'characterInfo.txt': DUEL });
    const play = (seed: string) => here.cli([...COMPUTERS, '--seed', seed, '--out', 'new/folder']);
    const first = play('7');
    expect(first).toMatchObject({ status: 0, stdout: here.text('new/folder/battleResults.txt') });
    expect(play('7').stdout).toBe(first.stdout);
    expect(play('8').stdout).not.toBe(first.stdout);
  });

  test('a refused file leaves older results alone', () => {
    const here = scratch({ 'characterInfo.txt': DUEL.replace('_', ' '), 'battleResults.txt': 'old' });
    expect(here.cli([])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^characterInfo.txt:1: .*Some_Hero/),
    });
    expect(here.text('battleResults.txt')).toBe('old');
  });

  test('older results are set aside, with a notice', () => {
    const here = scratch({ 'characterInfo.txt': DUEL, 'battleResults.txt': 'my own' });
    const { status, stdout, stderr } = here.cli(COMPUTERS);
    const kept = /^battleResults.txt: The older results were kept as (.*)\.\n$/.exec(stderr)![1]!;
    expect(status).toBe(0);
    expect(here.text(kept)).toBe('my own');
    expect(here.text('battleResults.txt')).toEqual(stdout);
  });

  test('too little memory for the odds is said plainly', () => {
    const starve =
      'Int32Array = new Proxy(Int32Array, { construct: (real, args) => args[0] > 1e6 ? new ArrayBuffer(2 ** 52) : new real(...args) });';
    const here = scratch({ 'f.txt': DUEL, 'starve.cjs': starve });
    const run = spawnSync(process.execPath, ['-r', './starve.cjs', CLI, 'odds', 'f.txt'], {
      cwd: here.folder,
      encoding: 'utf8',
    });
    expect(run).toMatchObject({
      status: 1,
      stderr: 'riposte-cli: There is not enough memory to work out the odds.\n',
    });
  });

  test.runIf(process.platform === 'linux')('a full disk on standard output is no closed pipe', () => {
    const options = { cwd: scratch({ 'f.txt': DUEL }).folder, encoding: 'utf8' } as const;
    const run = spawnSync(process.execPath, [CLI, 'check', 'f.txt'], {
      ...options,
      stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    });
    expect(run).toMatchObject({
      status: 1,
      stderr: 'riposte-cli: Standard output cannot be written. The disk is full.\n',
    });
  });

  test('--hero sets who fights a roster', () => {
    const here = scratch({ 'monsters.txt': ROSTER });
    expect(here.cli(['--hero', 'Ada, the Bold,300,80,40'], ['3']).stdout).toMatch(
      /Ada, the Bold causes 50 damage to Scurrius\n.*20 damage to Ada, the Bold\nScurrius died.\n$/,
    );
    const { fights } = JSON.parse(
      here.cli(['odds', 'monsters.txt', '--json', '--hero', 'Ada,300,80,40']).stdout,
    );
    expect(fights[3]).toEqual({ name: 'Scurrius', outcome: 'win', rounds: 2, playerHp: 260, monsterHp: 0 });
  });

  test('results that cannot be written are reported', () => {
    const here = scratch({ 'characterInfo.txt': DUEL, file: '' });
    mkdirSync(here.path('battleResults.txt'));
    for (const out of ['.', 'file']) {
      expect(here.cli([...COMPUTERS, '--out', out])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('cannot be written'),
      });
    }
  });

  test('never writes its results over the file being played', () => {
    const here = scratch({ 'battleResults.txt': DUEL });
    expect(here.cli(['battleResults.txt']).status).toBe(1);
    expect(here.text('battleResults.txt')).toBe(DUEL);
  });

  test('rolls that run out exit 3, and one outside its range exits 2', () => {
    const here = scratch({ 'characterInfo.txt': DUEL });
    expect(here.cli(['--rolls', '5'], ['1', '1']).status).toBe(3);
    expect(here.text('battleResults.txt')).toContain('for 5 damage');
    expect(here.cli(['--rolls', '26'], ['1'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('26, outside its range of 5 to 25'),
    });
  });

  test('a battle too large for odds still plays to its end', () => {
    const here = scratch({ 'big.txt': 'A 30000 X\nB 30000 Y\n5 25\n15 35\n20 30\n' });
    const run = here.cli(['big.txt', ...COMPUTERS, '--seed', '1']);
    expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('rules of thumb') });
    expect(run.stdout).toMatch(/has defeated .!\n$/);
  });

  async function startEndlessBattle() {
    const here = scratch({ 'characterInfo.txt': 'A 1000000 X\nB 1000000 Y\n1 1\n1 2\n0 0\n' });
    const child = spawn(process.execPath, [CLI, ...COMPUTERS], { cwd: here.folder });
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    await once(child.stdout, 'data');
    const ended = once(child, 'close').then(([status]) => ({
      status,
      stderr,
      results: here.text('battleResults.txt'),
    }));
    return { child, ended };
  }

  test('stops cleanly on a closed pipe', async () => {
    const { child, ended } = await startEndlessBattle();
    child.stdout.destroy();
    expect(await ended).toEqual({
      status: 141,
      stderr: expect.not.stringMatching(/EPIPE|\n +at /),
      results: expect.stringMatching(/\n$/),
    });
  });

  // Windows cannot send a signal to another process.
  test.runIf(process.platform !== 'win32')('stops cleanly on Ctrl-C', async () => {
    const { child, ended } = await startEndlessBattle();
    child.kill('SIGINT');
    expect(await ended).toEqual({
      status: 130,
      stderr: expect.stringContaining('Stopped'),
      results: expect.stringMatching(/\n$/),
    });
  });
});

describe('questions', () => {
  const json = (text: string, ...args: string[]) =>
    JSON.parse(scratch({ 'f.txt': text }).cli([...args, 'f.txt', '--json']).stdout);

  test('check prints the scenario, with notices on standard error, and writes nothing', () => {
    const here = scratch();
    const run = here.cli(['check', `${CASES}/files/windows-1252/characterInfo.txt`, '--json']);
    expect(JSON.parse(run.stdout).fighters[0]).toEqual({ name: 'Zoë', hp: 157, ability: 'Dragon’s_Breath' });
    expect(run.stderr).toContain('Windows-1252');
    expect(readdirSync(here.folder)).toEqual([]);
    expect(here.cli(['check', `${CASES}/files/neutral-name/endor.txt`]).stdout).toContain(
      'Skirmish at Moon_of_Endor\n  Widget: 90 health',
    );
  });

  test('a refusal offers --columns, which then reads the table', () => {
    const here = scratch({ 'f.csv': 'Enemy,Damage,Armor,Life\nRat,4,0,9\n' });
    expect(here.cli(['check', 'f.csv'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^f.csv:1: .*2 “Damage”.*--columns hp=… /),
    });
    const { stdout } = here.cli(['check', 'f.csv', '--json', '--columns', 'hp=life, attack=2,defense=Armor']);
    expect(JSON.parse(stdout).monsters).toEqual([{ name: 'Rat', hp: 9, attack: 4, defense: 0 }]);
  });

  test('check says what would trip a plain program, but not in JSON or on standard error', () => {
    const here = scratch({ 'f.txt': DUEL.replace('5 25', '5-25') });
    expect(here.cli(['check', 'f.txt'])).toMatchObject({
      stdout: expect.stringMatching(/\nNote: .*5-25/),
      stderr: '',
    });
    expect(here.cli(['check', 'f.txt', '--json'])).toMatchObject({
      stdout: `${JSON.stringify(scenarioOf(DUEL))}\n`,
      stderr: '',
    });
  });

  test('--game settles an ambiguous file', () => {
    expect(json(SKIRMISH.replaceAll('\n', ' '), 'check', '--game', 'skirmish').location).toBe(
      'Moon_of_Endor',
    );
  });

  test('odds gives the opening chances, an estimate, no number, or each fight’s outcome', () => {
    const near = (chance: number) => expect.closeTo(chance, 6);
    expect(json(SKIRMISH, 'odds')).toEqual({
      exact: true,
      win: near(0.838278761),
      actions: [0.544821157, 0.838278761, 0.555120068].map(near),
    });
    expect(scratch({ f: 'A 20000 X\nB 50 Y\n10 900\n300 500\n1 9' }).cli(['odds', 'f']).stdout).toContain(
      '>99.9% (estimate)',
    );
    expect(json('A 30000 X\nB 30000 Y\n5 25\n15 35\n20 30', 'odds')).toMatchObject({
      exact: false,
      win: null,
      actions: null,
    });
    expect(json(ROSTER, 'odds').fights.slice(2)).toEqual([
      { name: 'Giant', outcome: 'win', rounds: 4, playerHp: 40, monsterHp: -6 },
      { name: 'Scurrius', outcome: 'loss', rounds: 3, playerHp: -35, monsterHp: 55 },
    ]);
  });

  test('balance gives the fairest health', () => {
    expect(json(DUEL, 'balance')).toEqual({
      fighter: 1,
      hp: 237,
      win: expect.closeTo(0.494, 3),
      exact: true,
      fair: true,
    });
    expect(json(SKIRMISH, 'balance')).toEqual({
      fighter: 1,
      hp: 81,
      win: expect.closeTo(0.489, 3),
      exact: true,
      fair: true,
    });
    expect(json(SKIRMISH, 'balance', '--fighter', '2')).toMatchObject({ fighter: 2, fair: true });
  });
});

test.each([
  ['--nope'],
  ['check'],
  ['a', 'b'],
  ['--p1', 'hard'],
  ['--seed', '1.5'],
  ['--rolls', 'x'],
  ['--game', 'chess'],
  ['--json'],
  ['--hero', 'Ada,0,1,1'],
  ['--columns', 'hp'],
  ['balance', 'monsters.txt'],
])('wrong usage exits 2: %s %s', (...args) => {
  expect(scratch({ 'monsters.txt': ROSTER }).cli(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--help'),
  });
});
