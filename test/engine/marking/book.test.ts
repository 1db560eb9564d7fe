import { describe, expect, test } from 'vitest';
import { failure, success } from '#engine/basics';
import * as marking from '#engine/marking';
import { handInsOf, TestBook, tested } from '../../support/books';

const ADA = 'ada_7_1001_main.cpp';

describe('a typed number', () => {
  test.each([
    ['7,5', 7.5],
    ['0,5', 0.5],
    [' 10 ', 10],
    ['.25', 0.25],
    ['0,125', 0.125],
    ['７', 7],
    ['', null],
  ])('%j is %j', (typed, number) => {
    expect(marking.typedNumber(typed, 10)).toEqual(success(number));
  });

  test.each(['12', '85', '10.01', '-1', '7/10', '1e1', 'seven', '1,000', '1,2,3', '5%', '.'])(
    '%j is refused',
    (typed) => {
      expect(marking.typedNumber(typed, 10).ok).toBe(false);
    },
  );
});

describe('a decision', () => {
  test('is rescaled with its row, even by way of 0 points', () => {
    const book = new TestBook({ [ADA]: 2 }, { points: { transcript: 10 } });
    book.record(marking.give([book.student('ada')], ['transcript'], 0.75));
    for (const [transcript, score] of [
      [0, 2],
      [4, 5],
    ] as const) {
      book.record(marking.setScheme(book.book, { points: { transcript } }));
      expect(book.mark('ada').score).toBe(score);
    }
  });

  test('is offered for new work, which has no score until the teacher keeps or drops it', () => {
    const book = new TestBook({ [ADA]: 2 });
    book.record(marking.give([book.student('ada')], ['libraries'], 0));
    book.add({ 'ada_7_1002_main.cpp': 1 });
    expect(book.mark('ada')).toMatchObject({ score: null, soFar: 3 });
    const student = book.student('ada');
    book.record(marking.keepEarlier(student));
    expect(book.mark('ada').score).toBe(2);
    book.record(marking.dropEarlier(student));
    expect(book.mark('ada').score).toBe(3);
  });

  test('on a check waits to be confirmed when the exercise changes, but one on the teacher’s own row does not', () => {
    const book = new TestBook({ [ADA]: 1, 'bo_8_1002_main.cpp': 1 }, { rows: [{ id: 'own-a', title: '' }] });
    book.record(marking.give([book.student('ada'), book.student('bo')], ['own-a'], 1));
    book.record(marking.give([book.student('ada')], ['transcript'], 0));
    book.record(marking.setScheme(book.book, { terms: { input: 'beasts.txt' } }));
    expect(book.marks).toMatchObject([{ score: null, soFar: 4 }, { score: 4 }]);
  });

  test('on one program of several does not stay on another', () => {
    const book = new TestBook({ [ADA]: 1 });
    book.record(marking.give([book.student('ada')], ['transcript'], 0));
    book.record(marking.pickProgram(book.student('ada'), 'final.cpp'));
    expect(book.mark('ada').attempt).toMatchObject({
      main: 'final.cpp',
      decisions: { shares: {} },
      earlier: { shares: { transcript: 0 } },
    });
  });

  test('on lateness overrules the site', () => {
    const book = new TestBook({ 'ada_LATE_7_1001_main.cpp': 1 }, { latePercent: 10 });
    expect(book.mark('ada').score).toBe(2.7);
    book.record(marking.setLate(book.student('ada'), false));
    expect(book.mark('ada').score).toBe(3);
  });
});

describe('adding work', () => {
  test('again undoes none of the teacher’s choices', () => {
    const download = { [ADA]: 2, 'bo_8_1002_a.cpp': 1, 'cy_9_1003_a.cpp': 1, 'battle.cpp': 3, 'old.cpp': 2 };
    const book = new TestBook();
    expect(book.add(download, 'new').asked).toEqual(['battle.cpp', 'old.cpp']);
    book.record(marking.replaceWork(book.student('ada'), handInsOf({ 'mail.cpp': 1 })[0]!));
    book.record(marking.join(book.student('battle.cpp'), book.student('bo')));
    book.record(marking.setRemoved(book.student('old.cpp'), true));
    book.record(marking.rename(book.student('cy'), 'Cy Tanaka'));
    expect(book.add(download)).toEqual({ asked: [], isEmpty: true });
    expect(book.marks.map(({ name, attempt }) => `${name} ${attempt.work}`)).toEqual([
      'ada 1',
      'bo 3',
      'Cy Tanaka 1',
    ]);
  });

  test('asks about a file whose name is known, and one that is no program', () => {
    const book = new TestBook({ 'alex.cpp': 1 });
    expect(book.add({ 'alex.cpp': 2, 'kim.cpp': 1, 'notes.pdf': 3 }, 'new').asked).toEqual([
      'alex.cpp',
      'notes.pdf',
    ]);
    expect(book.marks.filter(({ name }) => name === 'alex.cpp').map(({ score }) => score)).toEqual([3, 2]);
  });

  test('asks where a known id comes with another name', () => {
    const book = new TestBook({ 'Ada Okafor_7_assignsubmission_file': 1 });
    expect(book.add({ 'Ivo Petrov_7_assignsubmission_file': 2 }).asked).toEqual(['Ivo Petrov']);
  });

  test('counts the latest by the site’s dates, in whatever order it is added', () => {
    const book = new TestBook({ 'ada_7_1005_main.cpp': 1 });
    const after = (entry: string, work: number) => (book.add({ [entry]: work }), book.mark('ada').attempt);
    expect(after('ada_7_999_main.cpp', 2).work).toBe('1');
    expect(after('ada_LATE_7_1010_main.cpp', 2)).toMatchObject({
      work: '2',
      late: true,
      returnAs: 'ada_7_1010_main.cpp',
    });
    expect(after('ada_7_1005_main.cpp', 1).work).toBe('2');
  });
});

describe('what is given back', () => {
  const scheme = marking.schemeFor('final-fight', { points: { transcript: 2.5 } });
  const markOf = (name: string, checks: Parameters<typeof marking.markOf>[2]) =>
    marking.markOf(marking.newStudent(0, { name, id: null }), scheme, checks);

  test('is never a zero for what could not be judged', () => {
    expect(markOf('', tested('pass', 'fail'))).toMatchObject({ score: 3.5, outOf: 4.5 });
    expect(markOf('', tested('pass', 'not-checked'))).toMatchObject({ score: null, soFar: 3.5 });
    expect(marking.marksCsv(marking.rowsOf(scheme), [markOf('', failure('No.'))]).split('\r\n')[1]).toBe(
      '"","","not-checked","not-checked","not-checked","No.","","false","true","","4.5"',
    );
  });

  test('keeps names and output as text, and gives namesakes a page each', () => {
    const marks = ['@a', '../<script>', 'Bo Li', 'bo li', 'NUL'].map((name) => markOf(name, tested('fail')));
    expect(marking.marksCsv(marking.rowsOf(scheme), marks)).toContain(
      `"'@a","2","fail","pass","pass","' =<b>x"`,
    );
    expect(marking.pageNamesOf(marks)).toEqual([
      'a feedback.html',
      'script feedback.html',
      'Bo Li feedback.html',
      'bo li feedback 2.html',
      'NUL feedback.html',
    ]);
    expect(marking.feedbackPage(marks[1]!, scheme)).not.toMatch(/<script|<b>x|Bo Li/);
  });

  test.each([marking.feedbackPage, marking.feedbackText])(
    'has the failures as the teacher left them',
    (feedback) => {
      const student = marking.newStudent(0, { name: 'Ada', id: null });
      const [approved] = marking.give([student], ['transcript', 'invalid-entry'], 1).students!;
      const text = feedback(marking.markOf(approved!, scheme, tested('not-checked', 'fail', 'fail')), scheme);
      expect(text).toMatch(/Mark: 3.5 of 4.5[^]*2 of 3 checks passed/);
      expect(text.match(/Failed:|Not checked/g)).toEqual(['Failed:']);
    },
  );
});
