import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import * as marking from '#engine/marking';
import { decode, encodeLike } from '#engine/text';
import { TestBook } from '../../support/books';
import { valueOf } from '../../support/results';

function filling(text: string, book: TestBook, { start = '', replace = false, canHold = () => true } = {}) {
  const sheet = marking.readSheet(text);
  const column = sheet.ok ? marking.columnIn(sheet.value, start) : sheet;
  return column.ok
    ? marking.fillSheet(valueOf(sheet), column.value, book.marks, { replace, canHold })
    : column;
}
const fill = (...given: Parameters<typeof filling>) => valueOf(filling(...given));

const moodle = (...rows: string[]) =>
  ['Identifier,Full name,Grade,Maximum Grade,Feedback comments', ...rows].join('\r\n');
const blackboard = (title: string, cell = '') =>
  `"Last Name","First Name","Username","${title}"\r\n"Müller","Ada","ada","${cell}"\r\n`;
const brightspace = (...rows: string[]) =>
  [
    'OrgDefinedId,Last Name,First Name,Duel Points Grade <Numeric MaxPoints:30>,End-of-Line Indicator',
    ...rows,
  ].join('\n');
const fromMoodle = (name: string, work = 1) => new TestBook({ [`${name}_7_assignsubmission_file`]: work });
const fromBlackboard = () => new TestBook({ 'Duel_ada_attempt_2026-10-02-14-03-07_main.cpp': 2 });

test('a sheet with semicolons and decimal commas gets its mark in the same way', () => {
  const text =
    'sep=;\nStudent;ID;"Duel (1)";Duel 2 (2)\n Mögliche Punkte;;20,00;5,00\n"=A; ""B""\nC";7;;1,50';
  const book = new TestBook({ 'abc_7_1001_main.cpp': 2 });
  expect(fill(text, book, { start: 'duel' }).text).toBe(text.replace(';7;;', ';7;13,33;'));
  expect(filling(text, book)).toEqual({
    ok: false,
    cause: 'several',
    reason: expect.stringContaining('Duel 2'),
  });
});

test.each([
  ['utf16le', '\ufeff'],
  ['utf8', '\ufeff'],
  ['latin1', ''],
] as const)('a tabbed sheet in %s keeps every other byte', (encoding, mark) => {
  const text = blackboard('Duel [Total Pts: 20 Score] |1').replaceAll('","', '"\t"');
  const bytes = Buffer.from(mark + text, encoding);
  const filled = fill(decode(bytes).text, fromBlackboard());
  expect(Buffer.from(encodeLike(bytes)(filled.text))).toEqual(
    Buffer.from(mark + text.replace('""', '"13.33"'), encoding),
  );
});

test.each([
  ['1,000', 1000],
  ['1,000.50', 1000.5],
  ['1.000,00', 1000],
  ['12.5', 12.5],
  ['12,5', 12.5],
  ['1 500', 1500],
  ['0.125', 0.125],
])('a maximum of %s is %d', (typed, maximum) => {
  expect(fill(blackboard(`Duel [Total Pts: ${typed} Score] |1`), fromBlackboard()).maximum).toBe(maximum);
});

test('Blackboard’s “Needs Grading” is no mark', () => {
  expect(fill(blackboard('Duel [Total Pts: 3 Score] |1', 'Needs Grading'), fromBlackboard()).text).toContain(
    '"ada","2"',
  );
});

test.each([
  [
    'OrgDefinedId,Username,Duel Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n#1,#ada,,#',
    /Brightspace sheet has no names/,
  ],
  ['Identifier,Full name,Grade,Scale\nParticipant 7,Ada Okafor,,"Poor\nGood"', /Moodle sheet is a scale/],
  ['Identifier,Grade,Maximum Grade\nParticipant 7,,20', /Moodle sheet has no names/],
  [blackboard('Duel [Total Pts: 20 Letter] |1'), /is a scale/],
  [blackboard('Duel [Total Pts: 1.000 Score] |1'), /decimals or thousands/],
  ['Student,ID,Duel (1)\nPoints Possible,,0.00\nAda,7,', /no mark can be scaled/],
])('%j is refused with its cause', (text, cause) => {
  expect(filling(text, fromMoodle('Ada Okafor'))).toMatchObject({
    ok: false,
    reason: expect.stringMatching(cause),
  });
});

describe('a row', () => {
  test.each([
    ['Zoë Müller', 'MULLER, Zoe', true],
    ['Zoë Müller', 'Zoe\u0308  Müller (z.mueller)', true],
    ['Ada Okafor_aokafor', 'Ada Okafor', true],
    ['Søren O’Neil-Ray', "Soren O'Neil Ray", true],
    ['田中太郎', '太郎 田中', true],
    ['Participant', 'Ada Okafor', true],
    ['Ada Okafor', 'Ada Petrov', false],
    ['Ada Okafor', 'Ada', false],
    ['Ada Maria Okafor', 'Ada Maria Petrov', false],
    ['Amy Lee', 'May Lee', false],
    ['Иван Петров', 'Игорь Петров', false],
  ])('with the id of %s and the name %s is filled: %s', (name, inSheet, isFilled) => {
    expect(fill(moodle(`Participant 7,"${inSheet}",,3,`), fromMoodle(name)).rows[0]!.after.ok).toBe(isFilled);
  });

  test('gets no mark by another site’s number', () => {
    expect(
      fill(moodle('Participant 7,Ada,,3,'), new TestBook({ 'ada_7_1001_a.cpp': 1 })).rowless,
    ).toHaveLength(1);
  });

  test('of a namesake is left until the teacher links it', () => {
    const book = new TestBook({ '4-9 - Ada Okafor - Oct 2, 2026 926 PM': 1 });
    const text = brightspace('#1,Okafor,Ada,,#', '#2,Okafor,Ada,,#');
    const { rows, text: same } = fill(text, book);
    expect(same).toBe(text);
    book.record(marking.linkRows(book.book, [{ row: rows[1]!.identity, student: 0 }]));
    expect(fill(text, book).text).toBe(text.replace('#2,Okafor,Ada,', '$&30'));
  });

  test('gives a student their real name, or lists one who handed in nothing, to be given 0', () => {
    const book = new TestBook({ 'okaforada_7_1001_a.cpp': 1 });
    const text = 'Student,ID,Duel (1)\nPoints Possible,,30\n"Okafor, Ada",7,\n"Absent, Zed",8,';
    book.record(marking.takeRoster(book.book, valueOf(marking.readSheet(text))));
    expect(book.marks).toMatchObject([
      { name: 'Okafor, Ada', score: 3 },
      { name: 'Absent, Zed', score: null },
    ]);
    book.record(marking.give([book.student('Absent, Zed')], ['transcript', 'invalid-entry', 'libraries'], 0));
    expect(fill(text, book).text).toBe(`${text.replace(',7,', ',7,30')}0`);
    book.add({ 'absentzed_LATE_8_1002_a.cpp': 1 });
    expect(fill(text, book).text).toBe(text.replace(',7,', ',7,30'));
  });

  test('gets the comment and the failures as text, unless it has feedback already', () => {
    const book = fromMoodle('Ada', 2);
    book.record(marking.setComment(book.student('Ada'), '=1+1, "é"\n<b>'));
    const cellAfter = (cell: string) =>
      Papa.parse<string[]>(fill(moodle(`Participant 7,Ada,,3,${cell}`), book, { canHold: () => false }).text)
        .data[1]![4];
    expect(cellAfter('')).toMatch(/^&#61;1\+1, "&#233;" &#60;b&#62; Failed: /);
    expect(cellAfter('Well done')).toBe('Well done');
  });
});

test('in any Canvas sheet just the cells that may be filled change, each to its student’s scaled score', () => {
  const word = fc.stringMatching(/^[A-ZÉÑ][a-zéü]{1,7}$/);
  const row = fc.record({
    first: word,
    last: word,
    cell: fc.constantFrom('', '', 'EX', 'N/A', '7.00'),
    work: fc.nat(2),
    isOther: fc.boolean(),
    noise: fc.string(),
  });
  const hundredths = fc.integer({ min: 1, max: 500_000 });
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 1, maxLength: 8 }),
      hundredths,
      fc.boolean(),
      fc.constantFrom(',', ';', '\t'),
      fc.boolean(),
      (rows, most, replace, delimiter, quotes) => {
        const entries = rows.flatMap(({ first, last, work, isOther }, id) =>
          work ? [[`${(last + first).toLowerCase()}${isOther ? 'x' : ''}_${id + 1}_1001_a.cpp`, work]] : [],
        );
        const maximum = (most / 100).toLocaleString('en', { minimumFractionDigits: 2 });
        const table = (cellOf: (each: (typeof rows)[number]) => unknown) => [
          ['Student', 'ID', 'Section', 'Duel (5)'],
          ['Points Possible', '', '', maximum],
          ...rows.map((each, id) => [
            `${each.last}, ${each.first}`,
            String(id + 1),
            each.noise,
            cellOf(each),
          ]),
        ];
        const text = Papa.unparse(
          table(({ cell }) => cell),
          { delimiter, quotes },
        );
        expect(
          Papa.parse(fill(text, new TestBook(Object.fromEntries(entries)), { replace }).text, { delimiter })
            .data,
        ).toEqual(
          table(({ cell, work, isOther }) =>
            work && !isOther && (cell === '' || (replace && cell === '7.00'))
              ? String(Math.round((most * (4 - work)) / 3) / 100)
              : cell,
          ),
        );
      },
    ),
    { numRuns: 300 },
  );
});
