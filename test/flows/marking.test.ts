import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { success } from '#engine/basics';
import { markIn, UNTOUCHED } from '#engine/grading';
import { ClassBooks } from '../../electron/disk/class-books';
import { useClassRows } from '../../renderer/features/marking/rows';
import { useMarkingStore } from '../../renderer/features/marking/store';
import { FIXTURES } from '../support/cases';
import { scratch } from '../support/cli';
import { caseAt, edited } from '../support/programs';
import { launch } from '../support/windowless';

const until = (isSo: () => unknown) => vi.waitUntil(isSo, 80_000);
const RIGHT = readFileSync(caseAt('duel/compact.cpp'), 'utf8');

async function classOf(files: Record<string, string>) {
  const here = scratch(files);
  const app = await launch();
  const { marking, table } = app.mount(() => ({ marking: useMarkingStore(), table: useClassRows() })).made;
  app.native.picked = here.folder;
  await marking.begin((await app.ask('grading:choose', 'folder')) as never);
  return { here, app, marking, table, scores: () => table.all.map(({ mark }) => mark.score) };
}

test('testing stops and goes on, and a later download costs only what changed', async () => {
  const names = Array.from({ length: 8 }, (_, at) => `s${at}_${at}_9000_main.cpp`);
  const { here, marking, table, scores } = await classOf(
    Object.fromEntries(names.map((name) => [name, name === names[0] ? 'int main( {' : RIGHT])),
  );
  const first = marking.test();
  await until(() => marking.untested.length < 7);
  marking.stop();
  await first;
  expect(marking.untested.length).toBeGreaterThan(0);
  await marking.test();
  expect(scores()).toEqual([null, 15, 15, 15, 15, 15, 15, 15]);

  await marking.setScheme({ game: 'skirmish' });
  expect(marking.untested).toHaveLength(8);
  await marking.setScheme({ game: 'duel', latePercent: 20 });
  await marking.give(table.all[0]!.entry.key, 'menu', 0.5);
  await marking.enter(table.all[1]!.entry.key, { isLate: true });
  const kept = marking.entries[2]!.verdicts;

  writeFileSync(here.path(names[0]!), RIGHT);
  await marking.choose('folder');
  expect(marking.untested.map(({ name }) => name)).toEqual(['s0']);
  await until(() => !marking.isTesting);
  expect(scores().slice(0, 3)).toEqual([14.5, 12, 15]);
  expect([table.all[0]!.wantsLook, marking.entries[2]!.verdicts]).toEqual([true, kept]);
}, 120_000);

test('of several programs the teacher picks one, or says that they are students', async () => {
  const draft = edited(RIGHT, [['srand(time(0));', '']]);
  const { marking, table, scores } = await classOf({
    'ada/draft.cpp': draft,
    'ada/final.cpp': RIGHT,
    'monday/bo/main.cpp': draft,
    'monday/cy/main.cpp': RIGHT,
  });
  await marking.test();
  expect(scores()).toEqual([null, null]);
  await marking.pick(table.all[0]!.entry.key, 'draft.cpp');
  await marking.split(table.all[1]!.entry.key);
  await until(() => !marking.isTesting);
  expect(table.all.map(({ entry, mark }) => [entry.name, mark.score])).toEqual([
    ['ada', 14],
    ['bo (monday)', 14],
    ['cy (monday)', 15],
  ]);
}, 120_000);

test('a damaged student costs no other, and a deleted class leaves nothing', () => {
  const here = scratch();
  const scheme = { title: 'Week 3', game: 'duel' as const, points: {}, terms: {}, latePercent: 0, rows: [] };
  const book = new ClassBooks(here.folder).begin({ scheme, leftOut: [] });
  const work = book.keepWork(success({ sources: { 'main.cpp': RIGHT } }));
  for (const name of ['Ada', 'Bo'])
    book.put({
      key: book.newKey(),
      name,
      id: null,
      late: false,
      work,
      holds: '',
      verdicts: null,
      teacher: UNTOUCHED,
    });
  book.setHead(book.head);
  writeFileSync(join(here.folder, book.id, 'students/1.json'), '{"format":"riposte-cl');

  const books = new ClassBooks(here.folder);
  const opened = books.open(books.ids()[0]!);
  if (!opened.ok) throw new Error(opened.reason);
  expect([
    [...opened.value.entries.values()].map(({ name }) => name),
    opened.value.damaged.length,
    opened.value.newKey(),
  ]).toEqual([['Ada'], 1, 2]);
  books.delete(book.id);
  expect(readdirSync(here.folder)).toEqual([]);
});

test('a class that was stored in version 1 opens whole', () => {
  const books = new ClassBooks(join(FIXTURES, 'stored/classes'));
  const opened = books.open(books.ids()[0]!);
  if (!opened.ok) throw new Error(opened.reason);
  const book = opened.value;
  const entry = book.entry(0);
  expect([entry.name, entry.teacher.comment, markIn(entry, book.head.scheme).score]).toEqual([
    'okaforada',
    'Nearly.',
    6.75,
  ]);
  expect(book.workOf(entry)).toEqual(success({ sources: { 'main.cpp': 'int main() {}\n' } }));
});
