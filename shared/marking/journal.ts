/** A marking book is stored as the list of changes that were made to it. Undo and redo are changes too. */

import * as v from 'valibot';
import { count } from '../basics/schemas';
import { leftOutSchema, schemeFor, schemeSchema, studentSchema, type Book, type Student } from './book';
import type { LeftOut } from './download';

export const changeSchema = v.object({
  /** What the teacher did, as it follows the word "Undo". */
  label: v.string(),
  scheme: v.optional(schemeSchema),
  /** Each of these students replaces the one with the same key, or is added. */
  students: v.optional(v.array(studentSchema)),
  /** The keys of students who leave the book. */
  gone: v.optional(v.array(count)),
  leftOut: v.optional(leftOutSchema),
  step: v.optional(v.picklist(['undo', 'redo'])),
});
export type Change = v.InferOutput<typeof changeSchema>;

export const parseJournal = (json: string): Change[] => v.parse(v.array(changeSchema), JSON.parse(json));

export const isEmpty = ({ scheme, students = [], gone = [], leftOut }: Change): boolean =>
  !scheme && !leftOut && students.length + gone.length === 0;

export interface Replayed {
  readonly book: Book;
  /** The changes to add to the journal for an undo and for a redo, where there is one to make. */
  readonly undo: Change | undefined;
  readonly redo: Change | undefined;
}

function inverseOf({ label, scheme, students = [], gone = [], leftOut }: Change, before: Book): Change {
  const keys = [...students.map(({ key }) => key), ...gone];
  return {
    label,
    scheme: scheme && before.scheme,
    leftOut: leftOut && [...before.leftOut],
    students: keys.flatMap((key) => before.students.get(key) ?? []),
    gone: keys.filter((key) => !before.students.has(key)),
  };
}

export function replay(journal: readonly Change[]): Replayed {
  const book = {
    scheme: schemeFor('duel'),
    students: new Map<number, Student>(),
    leftOut: new Array<LeftOut>(),
  };
  const undos: Change[] = [];
  const redos: Change[] = [];
  for (const [at, change] of journal.entries()) {
    const inverse = inverseOf(change, book);
    book.scheme = change.scheme ?? book.scheme;
    book.leftOut = change.leftOut ?? book.leftOut;
    for (const student of change.students ?? []) book.students.set(student.key, student);
    for (const key of change.gone ?? []) book.students.delete(key);

    if (change.step === 'undo') {
      undos.pop();
      redos.push({ ...inverse, step: 'redo' });
    } else {
      redos.splice(change.step === 'redo' ? -1 : 0);
      // The first change makes the class, and only deleting the class takes that back.
      if (at > 0) undos.push({ ...inverse, step: 'undo' });
    }
  }
  return { book, undo: undos.at(-1), redo: redos.at(-1) };
}
