import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { success } from '#engine/basics';
import { SOURCES } from '#engine/grading';
import { sendersIn } from '#engine/marking';
import { withDownload } from '../../../electron/grading';
import { scratch } from '../../support/cli';
import { caseAt, CLASSES, CORRECT, filesOf, sourcesAt, zipOf } from '../../support/programs';

const MAIN = 'int main() {}';

/** Each student, with their files or why they have none. */
async function listed(path: string) {
  const opened = await withDownload(path, async ({ uploads }) => {
    const all = [];
    for (const { work, ...student } of uploads) {
      const found = await work();
      all.push({
        ...student,
        files: found.ok
          ? [...('sources' in found.value ? found.value.sources.keys() : [])].sort()
          : found.reason,
      });
    }
    return all;
  });
  if (!opened.ok) throw new Error(opened.reason);
  return opened.value;
}

describe('a program', () => {
  test('has the same sources as a zip, and saved as UTF-16', async () => {
    for (const { path } of CORRECT) {
      const wide = Object.entries(filesOf(path)).map(([name, bytes]) => [
        name,
        Buffer.from(`\ufeff${bytes.toString().replace(/^\ufeff/, '')}`, 'utf16le'),
      ]);
      const here = scratch({ 'a.zip': zipOf(filesOf(path)), 'b.zip': zipOf(Object.fromEntries(wide)) });
      for (const zip of ['a.zip', 'b.zip'])
        expect(await sourcesAt(here.path(zip))).toEqual(await sourcesAt(path));
    }
  });

  test('chosen by one file brings what that includes, and nothing else', async () => {
    expect([...(await sourcesAt(caseAt('duel/three-files/main.cpp'))).keys()]).toEqual([
      'main.cpp',
      'Fighter.h',
      'Fighter.cpp',
    ]);
    expect([...(await sourcesAt(caseAt('duel/printf.cpp'))).keys()]).toEqual(['printf.cpp']);
  });

  test('is built from the main that opens the file, with the nearest of each other source', () => {
    const { programs, files } = SOURCES.projectOf(
      new Map([
        ['tests.cpp', MAIN],
        ['new/game.cpp', '#include "..\\inc\\DICE.H"\n#include "text.cpp"\nint main() { open("in.txt"); }'],
        ['inc/dice.h', ''],
        ['new/text.cpp', ''],
        ['old/dice.cpp', ''],
        ['new/dice.cpp', '// int main() {}'],
      ]),
      'in.txt',
    );
    expect(programs[0]!.builds[0]).toEqual(['new/game.cpp', 'new/dice.cpp']);
    expect(files['new/game.cpp']).toContain('#include "inc/dice.h"');
  });
});

describe('a download', () => {
  test.each(CLASSES)(
    'from $from gives its students, as a folder, a zip and a zipped folder',
    async ({ entries, submissions }) => {
      const wrapped = Object.fromEntries(
        Object.entries(entries).map(([name, bytes]) => [`Week 3/${name}`, bytes]),
      );
      const zips = scratch({
        'a.zip': zipOf(entries),
        'b.zip': zipOf({ ...wrapped, '__MACOSX/Week 3/._x': '' }),
      });
      const found = await listed(scratch(entries).folder);
      for (const { verdict, ...who } of submissions)
        expect(found).toContainEqual(expect.objectContaining(who));
      expect(found).toHaveLength(submissions.length);
      for (const zip of ['a.zip', 'b.zip']) expect(await listed(zips.path(zip))).toEqual(found);
    },
  );

  test.each([
    [
      ['núñezjosé_7_1001_main.cpp', 'núñezjosé_LATE_7_1002_main-2.cpp'],
      [['núñezjosé', '7', 'main.cpp,main-2.cpp']],
    ],
    [
      ['bo_7_1001_part-1.cpp', 'bo_7_1002_part-2.cpp', 'bo_7_1003_a-1.h'],
      [['bo', '7', 'part-1.cpp,part-2.cpp,a.h']],
    ],
    [
      ['anon_Ab3xZ_90211_main.cpp', 'LATE_anon_7Qw2e_90212_a_b.cpp'],
      [
        ['anon', 'Ab3xZ', 'main.cpp'],
        ['anon', '7Qw2e', 'a_b.cpp'],
      ],
    ],
    ...[
      ['Ada_2150_301_pa4.cpp', 'Bo_2150_301_pa4.cpp'],
      ['pa4_2150_003_Ada.cpp', 'pa4_2150_003_Bo.cpp'],
      ['Ada_2150_301_pa4.cpp', 'bo.cpp'],
    ].map((plain) => [plain, plain.map((name) => [name, null, name])]),
    [
      [
        '4-9 - Ada Li - Oct 2, 2026 1205 AM - old.cpp',
        '4-9 - Ada Li - Oct 2, 2026 105 AM - new.cpp',
        '5-9 - Bo - Ray - 30 September 2026 2359 - a.cpp',
        '5-9 - Bo - Ray - 1 October 2026 0005 - b.cpp',
      ],
      [
        ['Ada Li', '4', 'new.cpp'],
        ['Bo - Ray', '5', 'b.cpp'],
      ],
    ],
    [['de_la_cruz--ana_12_55501_my_2_300_game.cpp'], [['de_la_cruz--ana', '12', 'my_2_300_game.cpp']]],
    [['Zoe\u0308 O’Neil-Ray_9_assignsubmission_file_a_b.cpp'], [['Zoë O’Neil-Ray', '9', 'a_b.cpp']]],
    [
      [
        'HW_2 (C++)_a_ray_attempt_2026-01-02-03-04-05_x_y.cpp',
        'HW_2 (C++)_bo_attempt_2026-01-02-03-04-05_z.cpp',
      ],
      [
        ['a_ray', 'a_ray', 'x_y.cpp'],
        ['bo', 'bo', 'z.cpp'],
      ],
    ],
    [
      ['lab_1_2.cpp', 'Bo', 'cy.zip'],
      [
        ['Bo', null, 'Bo'],
        ['cy.zip', null, 'cy.zip'],
        ['lab_1_2.cpp', null, 'lab_1_2.cpp'],
      ],
    ],
  ])('reads %j', (entries, students) => {
    expect(
      sendersIn(entries).students.map(({ name, id, parts }) => [name, id, parts.map(({ as }) => as).join()]),
    ).toEqual(students);
  });

  test('accounts for every entry, and says what a submission with no program holds', async () => {
    const here = scratch({
      'Duel_ada_attempt_2026-10-01-14-03-07_main.cpp': MAIN,
      'Duel_ada_attempt_2026-10-02-14-03-07_essay.docx': '',
      'Duel_bo_attempt_2026-10-02-14-03-07_main.cpp': MAIN,
      'by email.cpp': MAIN,
      'notes.txt': '',
      '.DS_Store': '',
    });
    expect((await listed(here.folder)).map(({ name, files }) => [name, files])).toEqual([
      ['ada', expect.stringContaining('holds only essay.docx')],
      ['bo', ['main.cpp']],
      ['by email.cpp', ['by email.cpp']],
    ]);
    expect(await withDownload(here.folder, async ({ leftOut }) => leftOut.map(({ entry }) => entry))).toEqual(
      success(['notes.txt', 'Duel_ada_attempt_2026-10-01-14-03-07_main.cpp', '.DS_Store']),
    );
  });

  test('that is zipped twice is a class, but one student’s project is not', async () => {
    const names = async (files: Parameters<typeof zipOf>[0]) =>
      (await listed(scratch({ 'a.zip': zipOf(files) }).path('a.zip'))).map(({ name }) => name);
    expect(await names({ 'all.zip': zipOf({ 'w/ada.cpp': MAIN, 'w/bo.cpp': MAIN }) })).toEqual([
      'ada.cpp',
      'bo.cpp',
    ]);
    expect(await names({ 'Ada/main.cpp': MAIN, 'Ada/dice.cpp': '', 'Ada/dice.h': '' })).toEqual(['Ada']);
  });

  test('opens a zip that lies beside a program, and takes a copy for the same program', async () => {
    const here = scratch({ 'Ada/main.cpp': MAIN, 'Ada/final.zip': zipOf({ 'main.cpp': `${MAIN}\n` }) });
    expect((await listed(here.folder))[0]!.files).toEqual(['final/main.cpp', 'main.cpp']);
    const mainsOf = (sources: object) =>
      SOURCES.projectOf(new Map(Object.entries(sources)), 'in.txt').programs.map(({ main }) => main);
    const copies = { 'main.cpp': `${MAIN}\n`, 'dice.h': 'a', 'b/main.cpp': `${MAIN}\r\n` };
    expect(mainsOf({ ...copies, 'b/dice.h': 'a' })).toEqual(['main.cpp']);
    expect(mainsOf({ ...copies, 'b/dice.h': 'b' })).toEqual(['main.cpp', 'b/main.cpp']);
  });

  test('follows no link out of itself', async () => {
    const [here, elsewhere] = [scratch({ 'bo.cpp': MAIN }), scratch({ 'secret.cpp': MAIN })];
    symlinkSync(elsewhere.folder, here.path('ada'), 'junction');
    expect((await listed(here.folder)).map(({ files }) => files)).toEqual([
      expect.stringContaining('is a link'),
      ['bo.cpp'],
    ]);
  });

  test.each([
    ['Иван Петров.cpp', '88a2a0ad208fa5e2e0aea22e637070'],
    ['José Núñez.cpp', '4a6f7382204ea3a4657a2e637070'],
    ['Zoë Müller.cpp', '5a6fc3ab204dc3bc6c6c65722e637070'],
  ])('keeps the name %s, which its zip does not mark as Unicode', async (name, hex) => {
    const raw = Buffer.from(hex, 'hex');
    const standIn = 'x'.repeat(raw.length);
    const zip = zipOf({ [standIn]: MAIN })
      .toString('latin1')
      .replaceAll(standIn, raw.toString('latin1'));
    const here = scratch({ 'a.zip': Buffer.from(zip, 'latin1') });
    expect((await listed(here.path('a.zip')))[0]!.name).toBe(name);
  });

  test('refuses a bad zip for that student alone', async () => {
    const good = zipOf({ 'main.cpp': `${MAIN} // ${'padding '.repeat(9)}` });
    const patched = (change: (bytes: Buffer, listing: number) => void) => {
      const bytes = Buffer.from(good);
      change(bytes, bytes.indexOf('PK\x01\x02'));
      return bytes;
    };
    const entries = {
      'a.zip': good.subarray(0, 60),
      'b.zip': patched((bytes, listing) => bytes.writeUInt32LE(7, listing + 16)),
      'c.zip': patched((bytes, listing) => bytes.writeUInt16LE(1, listing + 8)),
      'd.zip': zipOf({ '../../main.cpp': MAIN }),
      'e.zip': patched((bytes, listing) => bytes.writeUInt32LE(2 ** 28, listing + 24)),
      'f.zip': patched((bytes, listing) => bytes.writeUInt32LE(9, listing + 24)),
      'g.zip': zipOf(Object.fromEntries(Array.from({ length: 20_001 }, (_, at) => [`n${at}`, '']))),
      'h.zip': [1, 2, 3, 4].reduce((inner) => zipOf({ 'more.zip': inner }), good),
      'i/../../main.cpp': MAIN,
      'j.zip': good,
    };
    expect(
      (await listed(scratch({ 'class.zip': zipOf(entries) }).path('class.zip'))).map(({ files }) => files),
    ).toEqual([
      ...[
        /damaged/,
        /damaged/,
        /password/,
        /leaves its folder/,
        /200 MB/,
        /damaged/,
        /20,000/,
        /zips inside zips/,
        /leaves its folder/,
      ].map((words) => expect.stringMatching(words)),
      ['main.cpp'],
    ]);
  });
});
