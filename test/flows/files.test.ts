import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { DraftOf } from '#engine/games';
import type { DuelSkirmishDraft } from '#engine/games/duel-skirmish';
import type { RosterDraft } from '#engine/games/final-fight';

import { ARENA_CASES } from '../support/arenas';
import { DUEL, ROSTER } from '../support/cases';
import { launch, until, type Windowless } from '../support/windowless';

async function editing(name: string, content: string | Uint8Array) {
  const app = await launch();
  await app.open(name, content);
  if (app.nav.screen.value === 'problem') await app.editing.repair(app.payload('problem').refused.file);
  else await app.editing.edit(app.payload('setup').offer);
  return app;
}

const health = ({ work }: Windowless) => (work.draft as DuelSkirmishDraft).fighters[0].hp;
const monsters = ({ work }: Windowless) => (work.draft as RosterDraft).monsters;

test('what is not a scenario gets a message of its own', async () => {
  const app = await launch();
  mkdirSync(app.home.path('folder'));
  // A link to itself is unreadable even to root.
  symlinkSync(app.home.path('loop.txt'), app.home.path('loop.txt'), 'junction');
  for (const [message, name, content] of [
    ['This is a folder', 'folder'],
    ['cannot be read', 'loop.txt'],
    ['This is a picture', 'icon.png', readFileSync('build/icons/256x256.png')],
    ['Word or other word-processor', 'heroes.docx', 'PK\x03\x04\0\0word/document.xml'],
    ['Excel or other spreadsheet', 'monsters.xlsx', 'PK\x03\x04\0\0xl/workbook.xml'],
    ['larger than 1 MiB', 'huge.txt', 'Orc 1 1 1\n'.repeat(200_000)],
  ] as const) {
    await app.open(name, content);
    expect(app.payload('problem').refused.problems).toEqual([
      { kind: 'file', line: null, message: expect.stringContaining(message) },
    ]);
  }
});

test('chosen columns are remembered for that file, through an edit, until its titles change', async () => {
  const table = 'Enemy,Damage,Armor,Life\nCave Rat,4,0,9\n';
  const app = await launch();
  await app.open('enemies.csv', table);
  await app.opening.read(app.payload('problem').refused.file, {
    columns: { hp: '4', attack: '2', defense: '3' },
  });
  await app.editing.edit(app.payload('setup').offer);
  app.work.setText(monsters(app)[0]!.hp, '11');
  await app.saving.save(false);
  expect(app.home.text('enemies.csv')).toBe(table.replace('9', '11'));

  const again = await launch(app.home);
  await again.open('enemies.csv');
  expect(again.payload('setup').offer.scenario).toMatchObject({
    monsters: [{ hp: 11, attack: 4, defense: 0 }],
  });
  await again.open('enemies.csv', table.replace('Damage,Armor', 'Armor,Damage'));
  expect(again.payload('problem').refused.columns!.titles).toEqual(['Enemy', 'Armor', 'Damage', 'Life']);
});

test('a plain copy is one that a plain program can read, and never replaces the original', async () => {
  const text = `# mine\n${ROSTER.replace('Goblin', 'Cave Rat')}`;
  const app = await launch();
  await app.open('monsters.txt', text);
  const { offer } = app.payload('setup');
  expect(offer.pitfalls).toEqual(['comments', 'spaces in names']);
  await app.opening.savePlainCopy(offer);
  expect(app.home.text('monsters.txt')).toEqual(text);
  expect(app.messages()).toEqual([expect.stringContaining('Choose a new name')]);
  app.native.picked = app.home.path('plain.txt');
  await app.opening.savePlainCopy(offer);
  expect(app.home.text('plain.txt')).toBe(ROSTER.replace('Goblin', 'Cave_Rat'));
});

describe('the editor', () => {
  test('shows what is on the disk after Edit has saved the last changes', async () => {
    const app = await editing('duel.txt', DUEL.replace('157', '20'));
    app.work.setText(health(app), '99');
    await app.open('duel.txt');
    await app.answering(app.editing.edit(app.payload('setup').offer), 'Save');
    expect(health(app).text).toBe('99');
    expect(app.editor.isUnsaved).toBe(false);
    expect(app.home.text('duel.txt')).toEqual(DUEL.replace('157', '99'));
  });

  test('keeps comments and the count, even after a fight and Another monster', async () => {
    const app = await launch();
    await app.open('monsters.txt', `# mine\n4\n${ROSTER}`);
    await app.start({ monster: 0 });
    await app.battle.choose('skip');
    await app.fighting.pickAnother(app.battle.view!.lineup, app.payload('battle').offer);
    await app.editing.edit(app.payload('setup').offer);
    app.work.rearrange(monsters(app), (list) => list.pop());
    await app.saving.save(false);
    app.work.setText(monsters(app)[0]!.hp, '6');
    await app.saving.save(false);
    expect(app.home.text('monsters.txt')).toBe('# mine\n3\nGoblin 6 1 1\nGuard 35 18 26\nGiant 50 30 31\n');
  });

  test.each([
    ['UTF-16 with a mark', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', (text: string) => Buffer.from(text, 'latin1')],
  ])('keeps %s, and Windows’s line ends', async (_, encode) => {
    const text = DUEL.replace('Some_Hero', 'Zoë').replaceAll('\n', '\r\n');
    const app = await editing('duel.txt', encode(text));
    app.work.setText(health(app), '99');
    await app.saving.save(false);
    expect(readFileSync(app.home.path('duel.txt'))).toEqual(encode(text.replace('157', '99')));
  });

  test('keeps a doubt marked until it is settled', async () => {
    const app = await editing('monsters.txt', '# mine\nOrc 1 1 1\nGoblin 2 50 7 1\nImp 2 2 2\n');
    expect(app.work.doubted.map(({ text }) => text)).toEqual(['Goblin 2']);
    app.work.setText(monsters(app)[0]!.hp, '3');
    expect(await app.saving.save(false)).toBe(false);
    app.work.setText(monsters(app)[1]!.name, 'Goblin 2');
    await app.saving.save(false);
    expect(app.home.text('monsters.txt')).toBe('# mine\nOrc 3 1 1\n"Goblin 2" 50 7 1\nImp 2 2 2\n');
  });

  test('says what would go, asks once, and can leave the file as it is', async () => {
    const text = `# my notes\n${DUEL}1 2\n`;
    const app = await editing('duel.txt', text);
    const saving = app.saving.save(false);
    await expect.poll(() => app.shell.question?.list).toEqual(['Line 7: 1 2']);
    expect(await app.answering(saving, null)).toBe(false);
    expect(app.home.text('duel.txt')).toEqual(text);
    await app.answering(app.saving.save(false), 'Save a copy…');
    expect(app.messages()).toEqual([expect.stringContaining('new name')]);
    expect(app.home.text('duel.txt')).toEqual(text);
    await app.answering(app.saving.save(false), 'Save anyway');
    app.work.setText(health(app), '99');
    await app.saving.save(false);
    expect(app.home.text('duel.txt')).toBe(`# my notes\n${DUEL.replace('157', '99')}`);
  });

  test.each([
    ['Set-up', DUEL],
    ['the problems', DUEL.replace('157', '0')],
  ])('leaves %s, reached by Back, showing and playing what was saved', async (_, text) => {
    const app = await editing('duel.txt', text);
    app.work.setText(health(app), '99');
    await app.saving.save(false);
    app.nav.back();
    await until(() => JSON.stringify(app.nav.place.value).includes('"hp":99'));
    await app.start();
    expect(app.battle.position!.hp).toEqual([99, 250]);
  });

  test('undoes and redoes every kind of edit, across fields and saves', async () => {
    const text = `# mine\n${ARENA_CASES.standard.text.replace('health: 47', 'helth: 47')}`;
    const app = await editing('arena.yaml', text);
    const { work } = app;
    const [rowan, witch] = (work.draft as DraftOf<'arena'>).fighters;
    const actions = [
      () => work.setText(witch.hp, '47'),
      () => ['3', '30'].forEach((typed) => work.setText(rowan.hp, typed, true)),
      () => work.setText(rowan.name, 'Ada', true),
      () => work.setText(rowan.portrait, 'elf'),
      () => work.setText(rowan.moves[1]!.pierce, 'true'),
      () => work.setText(witch.moves[3]!.kind, 'parry'),
      () => work.rearrange(rowan.moves, (list) => list.splice(2, 1)),
      () => work.rearrange(witch.moves, (list) => list.reverse()),
      () =>
        work.rearrange(rowan.moves, (list) =>
          list.push(JSON.parse(JSON.stringify({ ...list[0], origin: undefined }))),
        ),
      () =>
        work.setTexts([
          [rowan.hp, '31'],
          [witch.hp, '32'],
        ]),
    ];
    const state = () => JSON.stringify(work.draft);
    const states = [state()];
    for (const action of actions) {
      await action();
      states.push(state());
    }
    expect(new Set(states).size).toBe(actions.length + 1);
    await app.saving.save(false);
    const travelled = (way: 'undo' | 'redo') => actions.map(() => (work.travel(way), state()));
    expect(travelled('undo')).toEqual(states.slice(0, -1).reverse());
    expect(work.canUndo).toBe(false);
    expect(travelled('redo')).toEqual(states.slice(1));
    expect(work.canRedo).toBe(false);
    expect(app.editor.isUnsaved).toBe(false);

    travelled('undo');
    work.setText(witch.hp, '47');
    await app.saving.save(false);
    expect(app.home.text('arena.yaml')).toEqual(text.replace('helth', 'health'));
    expect(work.canRedo).toBe(false);
  });

  test('brings a removed monster back with its other columns', async () => {
    const text = 'name,hp,atk,def,home\nOrc,1,1,1,cave\nImp,2,2,2,pit\n';
    const app = await editing('monsters.csv', text);
    app.work.rearrange(monsters(app), (list) => list.shift());
    await app.saving.save(false);
    expect(app.home.text('monsters.csv')).toBe(text.replace('Orc,1,1,1,cave\n', ''));
    app.work.travel('undo');
    await app.saving.save(false);
    expect(app.home.text('monsters.csv')).toBe(text);
  });

  test('notices another program’s change, saves over it only when told to, and can reload it', async () => {
    const app = await editing('duel.txt', DUEL);
    app.work.setText(health(app), '99');
    await app.editor.checkFile();
    expect(app.editor.isStale).toBe(false);
    app.home.write('duel.txt', DUEL.replace('157', '5'));
    await app.editor.checkFile();
    expect(app.editor.isStale).toBe(true);

    await app.answering(app.saving.save(false), null);
    await app.answering(app.editing.reload(), 'Reload');
    expect(health(app).text).toBe('5');
    expect(app.editor.isStale).toBe(false);

    app.home.write('duel.txt', 'changed again');
    app.native.picked = app.home.path('copy.txt');
    await app.answering(app.saving.save(false), 'Save a copy…');
    expect(['duel.txt', 'copy.txt'].map(app.home.text)).toEqual(['changed again', DUEL.replace('157', '5')]);
  });

  test('has its unsaved changes back after a crash, faults and all, and not once they are saved', async () => {
    const app = await editing('duel.txt', `# mine\n${DUEL}`);
    app.work.setText(health(app), '9x');
    await until(() => app.services.unsaved.current.work);
    app.crash();

    const again = await launch(app.home);
    expect(health(again).text).toBe('9x');
    expect(again.editor.title).toBe('duel.txt');
    expect(again.editor.isUnsaved).toBe(true);
    await until(() => again.native.isGuarded);
    again.work.setText(health(again), '99');
    await again.saving.save(false);
    expect(app.home.text('duel.txt')).toBe(`# mine\n${DUEL.replace('157', '99')}`);
    await until(() => again.services.unsaved.current.work === null);
    expect((await launch(app.home)).editor.isUnsaved).toBe(false);
  });

  test('checks a large roster once typing pauses, and at once for saving', async () => {
    const app = await editing('monsters.txt', 'Orc 1 1 1\n'.repeat(1000));
    const before = app.work.scenario;
    app.work.setText(monsters(app)[999]!.hp, '7');
    expect(app.work.scenario === before).toBe(true);
    expect(app.editor.isUnsaved).toBe(true);
    await app.saving.save(false);
    expect(app.home.text('monsters.txt')).toBe(`${'Orc 1 1 1\n'.repeat(999)}Orc 7 1 1\n`);
  });
});
