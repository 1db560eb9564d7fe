import { success } from '#engine/basics';
import type { CheckResult } from '#engine/grading';
import * as marking from '#engine/marking';

/** Final Fight's three checks, with these verdicts. */
export const tested = (...statuses: CheckResult['status'][]) =>
  success(
    marking
      .rowsOf(marking.schemeFor('final-fight'))
      .map((check, at) => ({ ...check, status: statuses[at] ?? 'pass', message: ' =<b>x' })),
  );

/** The hand-ins in a download of these entries. An entry's work is named by a number. */
export const handInsOf = (entries: Record<string, number>) =>
  marking.sendersIn(Object.keys(entries)).students.map((sender) => ({
    ...sender,
    work: sender.parts.map(({ entry }) => entries[entry]).join(''),
    holds: '',
    hasProgram: !sender.name.endsWith('.pdf'),
  }));

/** A Final Fight class in memory. All work passes, except that work 2 fails one check. */
export class TestBook {
  journal: marking.Change[];

  constructor(entries: Record<string, number> = {}, scheme: Partial<marking.Scheme> = {}) {
    this.journal = [{ label: '', scheme: marking.schemeFor('final-fight', scheme) }];
    this.add(entries);
  }

  get book() {
    return marking.replay(this.journal).book;
  }

  get marks() {
    const verdicts = ['1', '2', '3'].map(
      (work) =>
        [marking.testKeyOf({ work }, this.book.scheme), tested(work === '2' ? 'fail' : 'pass')] as const,
    );
    return marking.marksOf(this.book, new Map(verdicts));
  }

  student = (name: string) => [...this.book.students.values()].find((each) => each.name === name)!;
  mark = (name: string) => this.marks.find((each) => each.name === name)!;
  record = (change: marking.Change) => this.journal.push(change);

  /** `owner` answers each question of whose a file is. */
  add(entries: Record<string, number>, owner?: marking.Owner) {
    const placements = marking.place(this.book, handInsOf(entries));
    const change = marking.addWork(
      this.book,
      placements.map((each) => ({ ...each, owner: each.owner ?? owner })),
    );
    this.record(change);
    return {
      asked: placements.flatMap((each) => (each.owner === undefined ? each.handIn.name : [])),
      isEmpty: marking.isEmpty(change),
    };
  }
}
