import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { give, pickProgram, setLate } from '#engine/marking';
import { useIntakeStore } from '../../renderer/features/marking/intake';
import { useClassRows } from '../../renderer/features/marking/rows';
import { useMarkingStore } from '../../renderer/features/marking/store';
import { FIXTURES } from '../support/cases';
import { scratch } from '../support/cli';
import { caseAt, edited } from '../support/programs';
import { homeFolder, launch, until } from '../support/windowless';

const RIGHT = readFileSync(caseAt('duel/compact.cpp'), 'utf8');

async function sitting(home = homeFolder()) {
  const app = await launch(home);
  const stores = app.mount(() => ({
    marking: useMarkingStore(),
    intake: useIntakeStore(),
    table: useClassRows(),
  })).made;
  const classes = () => app.ask('marking:classes') as Promise<{ id: string; about: object }[]>;
  return { app, ...stores, classes, scores: () => stores.table.all.map(({ score }) => score) };
}

async function classOf(files: Record<string, string>) {
  const here = scratch(files);
  const made = await sitting();
  made.app.native.picked = here.folder;
  await made.intake.begin((await made.app.ask('grading:choose', 'folder')) as never);
  return { here, ...made, folder: made.app.home.path(`data/classes/${made.marking.id}`) };
}

test('testing stops and goes on, and a later download costs only what changed', async () => {
  const names = Array.from({ length: 6 }, (_, at) => `s${at}_${at}_9000_main.cpp`);
  const { here, marking, intake, table, scores, classes } = await classOf(
    Object.fromEntries(names.map((name, at) => [name, at === 0 ? 'int main( {' : `${RIGHT}// ${at}`])),
  );
  const first = marking.test();
  await until(() => marking.untested.length < 6);
  marking.stop();
  await first;
  expect(marking.untested.length).toBeGreaterThan(0);
  await marking.test();
  expect(scores()).toEqual([null, 15, 15, 15, 15, 15]);

  await marking.changeScheme({ game: 'skirmish' });
  expect(marking.untested).toHaveLength(6);
  await marking.changeScheme({ game: 'duel', latePercent: 20 });
  await marking.record(give([table.all[0]!.student], ['menu'], 0.5));
  await marking.record(setLate(table.all[1]!.student, true));

  writeFileSync(here.path(names[0]!), RIGHT);
  await intake.choose('folder');
  expect(marking.untested).toEqual([]);
  await intake.accept();
  expect(marking.untested.map(({ name }) => name)).toEqual(['s0']);
  await until(() => !marking.isTesting);
  expect(scores()).toEqual([null, 12, 15, 15, 15, 15]);
  expect(await classes()).toMatchObject([{ about: { value: { students: 6, done: 5 } } }]);
});

test('of several programs the teacher picks one, or says that they are students, and both choices last', async () => {
  const draft = edited(RIGHT, [['srand(time(0));', '']]);
  const { marking, intake, table, scores } = await classOf({
    'ada/draft.cpp': draft,
    'ada/final.cpp': RIGHT,
    'monday/bo/main.cpp': draft,
    'monday/cy/main.cpp': RIGHT,
  });
  await marking.test();
  expect(scores()).toEqual([null, null]);
  await marking.record(pickProgram(table.all[0]!.student, 'draft.cpp'));
  await intake.split(table.all[1]!.student);
  await intake.accept();
  await until(() => !marking.isTesting);
  await intake.choose('folder');
  await intake.accept();
  expect(table.all.map(({ name, score }) => `${name}: ${score}`)).toEqual([
    'ada: 14',
    'bo (monday): 14',
    'cy (monday): 15',
  ]);
});

test('points are remembered for each game', async () => {
  const { marking } = await classOf({ 'ada.cpp': RIGHT });
  await marking.changeScheme({ points: { attack: 3, 'own-a': 5 } });
  await marking.changeScheme({ game: 'skirmish' });
  expect(marking.book.scheme.points).toEqual({ 'own-a': 5 });
  await marking.changeScheme({ points: { attack: 7 } });
  await marking.changeScheme({ game: 'duel' });
  expect(marking.book.scheme.points).toEqual({ attack: 3 });
  await marking.changeScheme({ game: 'skirmish' });
  expect(marking.book.scheme.points).toEqual({ attack: 7 });
});

test('a comment is one change however many keys it took, and one that cannot be saved stays until it is', async () => {
  const { app, marking, table, folder } = await classOf({ 'ada.cpp': RIGHT });
  renameSync(folder, `${folder}-away`);
  writeFileSync(folder, '');
  for (const typed of ['G', 'Go', 'Good']) marking.typeComment(0, typed);
  await marking.settle();
  expect(marking.unsaved?.keys).toEqual(new Set([0]));
  expect(table.all[0]!.attempt.decisions.comment).toBe('Good');
  expect(app.native.isGuarded).toBe(true);
  expect(await app.answering(marking.mayClose(), null)).toBe(false);

  rmSync(folder);
  renameSync(`${folder}-away`, folder);
  await until(() => !marking.hasUnsaved);
  const next = await sitting(app.home);
  await next.marking.open(marking.id!);
  expect(next.table.all[0]!.attempt.decisions.comment).toBe('Good');
  await next.marking.travel('undo');
  expect(next.table.all[0]!.attempt.decisions.comment).toBe('');
});

test('a class that cannot be opened stays until the teacher deletes it', async () => {
  const { app, folder } = await classOf({ 'ada.cpp': RIGHT });
  for (const name of ['journal.txt', 'journal-copy.txt', 'class.json']) rmSync(join(folder, name));
  const next = await sitting(app.home);
  const [listed] = await next.classes();
  expect(listed!.about).toMatchObject({ ok: false });
  expect(readdirSync(join(folder, 'work'))).toHaveLength(1);
  await next.marking.deleteClass(listed!.id);
  expect(readdirSync(join(folder, '..'))).toEqual([]);
});

async function released(change: (folder: string) => void = () => undefined) {
  const home = homeFolder();
  cpSync(join(FIXTURES, 'stored/profiles/f454784'), home.path('data'), { recursive: true });
  const [id] = readdirSync(home.path('data/classes'));
  change(home.path(`data/classes/${id}`));
  const opened = async () => {
    const made = await sitting(home);
    await made.marking.open(id!);
    return made;
  };
  return { first: await opened(), second: await opened() };
}

const summaryOf = ({ table }: Awaited<ReturnType<typeof sitting>>) =>
  table.all.map(({ name, attempt, soFar, outOf, score }) => ({
    name,
    comment: attempt.decisions.comment,
    total: soFar,
    outOf,
    needsLook: score === null,
  }));
/** As the release that stored the class showed them. */
const RELEASED_MARKS = JSON.parse(readFileSync(join(FIXTURES, 'stored/v1/class-marks.json'), 'utf8'));

test('a class of version 1 opens with every comment and the same totals, and again after that', async () => {
  for (const each of Object.values(await released())) {
    expect(summaryOf(each)).toEqual(RELEASED_MARKS);
    expect(each.marking.book.leftOut).toHaveLength(1);
    expect(each.app.messages()).toEqual([]);
  }
});

test('a class of version 1 without its class.json keeps its students and comments, and holds each score back', async () => {
  const { first } = await released((folder) => rmSync(join(folder, 'class.json')));
  expect(summaryOf(first)).toMatchObject(
    RELEASED_MARKS.map(({ name, comment }: never) => ({ name, comment, needsLook: true })),
  );
  expect(first.app.messages()).toEqual([expect.stringContaining('title and points')]);
});

test('a damaged student of version 1 stays listed', async () => {
  const { first } = await released((folder) =>
    writeFileSync(join(folder, 'students/0.json'), '{"format":"riposte-cl'),
  );
  expect(first.table.all).toHaveLength(5);
  expect(first.app.messages()).toEqual([expect.stringContaining('damaged')]);
});
