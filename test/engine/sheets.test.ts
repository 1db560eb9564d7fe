import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { failure, type Result } from '#engine/basics';
import { columnIn, fillSheet, readSheet, type Submission } from '#engine/grading';
import { decode, encodeLike } from '#engine/text';
import { FIXTURES } from '../support/cases';

const SHEETS: { from: string; text: string }[] = JSON.parse(
  readFileSync(join(FIXTURES, 'cases/classes.json'), 'utf8'),
).sheets;
const exported = (site: string) =>
  SHEETS.find(({ from }) => from === site)!.text.replace(/^\ufeff|FULL|PART|NONE/g, '');

function valueOf<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

function fill(text: string, students: Partial<Submission>[], start?: string) {
  const sheet = valueOf(readSheet(text));
  const mark = { score: 14, outOf: 15, soFar: 14, needsLook: false };
  const marked = students.map((each) => ({
    submission: { name: 'Someone', checks: failure(''), ...each },
    mark,
  }));
  return fillSheet(sheet, valueOf(columnIn(sheet, start)), marked);
}

test('a sheet with semicolons and decimal commas gets its mark in the same way', () => {
  const text =
    'sep=;\nStudent;ID;"Duel (1)";Duel 2 (2)\n Mögliche Punkte;;20,00;5,00\n"=A; ""B""\nC";7;;1,50';
  expect(fill(text, [{ site: 'Canvas', id: '7' }], 'duel').text).toBe(text.replace(';7;;', ';7;18,67;'));
});

test('a column is never guessed', () => {
  const sheet = valueOf(readSheet(exported('Canvas')));
  expect([columnIn(sheet).ok, columnIn(sheet, 'Quiz').ok, columnIn(sheet, 'warm').ok]).toEqual([
    false,
    false,
    true,
  ]);
});

test('nobody gets a namesake’s mark, or that of another site’s number', () => {
  const twice = `${exported('Brightspace')}#9,Okafor,Ada,,#\r\n`;
  expect(fill(twice, [{ name: 'Ada Okafor' }, { name: 'Cy Tanaka' }, { name: 'cy  tanaka' }])).toMatchObject({
    text: twice,
    left: expect.arrayContaining(['Ada Okafor matches more than one row.', 'Zed Absent has no submission.']),
  });
  expect(fill(exported('Moodle'), [{ site: 'Canvas', id: '4411' }]).count).toBe(0);
});

test.each([
  ['utf16le', '\ufeff'],
  ['utf8', '\ufeff'],
  ['latin1', ''],
] as const)('a tabbed sheet in %s keeps every other byte', (encoding, mark) => {
  const text = exported('Blackboard').replaceAll('","', '"\t"').replace('Okafor', 'Müller-Peña');
  const bytes = Buffer.from(mark + text, encoding);
  const filled = fill(decode(bytes).text, [{ site: 'Blackboard', id: 'AOkafor' }]);
  expect(Buffer.from(encodeLike(bytes)(filled.text))).toEqual(
    Buffer.from(mark + text.replace('""', '"18.67"'), encoding),
  );
});
