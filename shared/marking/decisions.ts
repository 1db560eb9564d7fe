/** What a teacher decides about students' work. Each function gives the change to add to the book's journal. */

import { failure, success, type Result } from '../basics/result';
import {
  countedAttempt,
  exerciseKeyOf,
  UNDECIDED,
  type Attempt,
  type Book,
  type Decisions,
  type Scheme,
  type Student,
} from './book';
import type { Change } from './journal';

export const isBlank = ({ shares, comment, isLate }: Decisions): boolean =>
  Object.keys(shares).length === 0 && comment === '' && isLate === undefined;

const joinedComments = (first: string, second: string): string =>
  second.includes(first) ? second : first.includes(second) ? first : `${first}\n${second}`;

const merged = (older = UNDECIDED, newer: Decisions): Decisions => ({
  shares: { ...older.shares, ...newer.shares },
  comment: joinedComments(older.comment, newer.comment),
  isLate: newer.isLate ?? older.isLate,
});

/**
 * Makes `attempt` the one that counts. If it has no decisions of its own, those of the attempt that counted before are
 * offered to keep or drop.
 */
export function counting(student: Student, attempt: Attempt): Student {
  const before = countedAttempt(student);
  if (attempt === before) return student;
  const offered = merged(before.earlier, before.decisions);
  const earlier = isBlank(attempt.decisions) && !isBlank(offered) ? offered : attempt.earlier;
  const others = student.attempts.filter(
    (each) => each !== attempt && (each.work !== null || !isBlank(merged(each.earlier, each.decisions))),
  );
  return { ...student, attempts: [...others, { ...attempt, earlier }] };
}

function onAttempts(
  label: string,
  students: readonly Student[],
  change: (attempt: Attempt) => Partial<Attempt>,
): Change {
  const changed = (student: Student): Student => {
    const attempt = countedAttempt(student);
    return { ...student, attempts: student.attempts.with(-1, { ...attempt, ...change(attempt) }) };
  };
  return { label, students: students.map(changed) };
}

const decide = (
  label: string,
  students: readonly Student[],
  change: (decisions: Decisions) => Partial<Decisions>,
): Change =>
  onAttempts(label, students, ({ decisions }) => ({ decisions: { ...decisions, ...change(decisions) } }));

const sharesWhere = ({ shares }: Decisions, isWanted: (id: string) => boolean): Decisions['shares'] =>
  Object.fromEntries(Object.entries(shares).filter(([id]) => isWanted(id)));

/** Gives students a share of some rows' points. A share of null returns the rows to Riposte's verdict. */
export const give = (students: readonly Student[], rows: readonly string[], share: number | null): Change =>
  decide('giving points', students, (decisions) => ({
    shares: {
      ...sharesWhere(decisions, (id) => !rows.includes(id)),
      ...(share !== null && Object.fromEntries(rows.map((id) => [id, share]))),
    },
  }));

export const setComment = (student: Student, comment: string): Change =>
  decide('the comment', [student], () => ({ comment }));

export const addComment = (students: readonly Student[], added: string): Change =>
  decide('the comment', students, ({ comment }) => ({ comment: joinedComments(comment, added) }));

export const setLate = (student: Student, isLate: boolean): Change =>
  decide('the lateness', [student], () => ({ isLate }));

export const keepEarlier = (student: Student): Change =>
  onAttempts('keeping your earlier decisions', [student], ({ earlier, decisions }) => ({
    decisions: merged(earlier, decisions),
    earlier: undefined,
  }));

export const dropEarlier = (student: Student): Change =>
  onAttempts('dropping your earlier decisions', [student], () => ({ earlier: undefined }));

export const countAttempt = (student: Student, attempt: Attempt): Change => ({
  label: 'choosing the attempt',
  students: [counting(student, attempt)],
});

/** Each program among one hand-in's files is an attempt of its own, since decisions on one say nothing of another. */
export function pickProgram(student: Student, main: string): Change {
  const current = countedAttempt(student);
  const known = student.attempts.find((each) => each.work === current.work && each.main === main);
  return countAttempt(student, known ?? { ...current, main, decisions: UNDECIDED, earlier: undefined });
}

/** Another game, or other terms, test for other things. The points given for checks then wait to be confirmed. */
export function setScheme(book: Book, changed: Partial<Scheme>): Change {
  const scheme = { ...book.scheme, ...changed };
  const label = 'the change to the exercise';
  if (exerciseKeyOf(scheme) === exerciseKeyOf(book.scheme)) return { label, scheme };

  const isOwnRow = (id: string): boolean => id.startsWith(OWN_ROW);
  const reopened = (attempt: Attempt): Attempt => {
    const shares = sharesWhere(attempt.decisions, (id) => !isOwnRow(id));
    if (attempt.work === null || Object.keys(shares).length === 0) return attempt;
    return {
      ...attempt,
      decisions: { ...attempt.decisions, shares: sharesWhere(attempt.decisions, isOwnRow) },
      earlier: merged(attempt.earlier, { shares, comment: '' }),
    };
  };
  const students = [...book.students.values()]
    .filter(({ attempts }) => attempts.some((each) => reopened(each) !== each))
    .map((student) => ({ ...student, attempts: student.attempts.map(reopened) }));
  return { label, scheme, students };
}

/** How the id of each of the teacher's own rows begins. */
export const OWN_ROW = 'own-';

/** Reads a number as a teacher types it, with a point or a comma. Null is an empty field. */
export function typedNumber(typed: string, most: number): Result<number | null> {
  const text = typed.normalize('NFKC').trim();
  if (text === '') return success(null);
  if (/^[1-9]\d{0,2},\d{3}$/.test(text))
    return failure(`Type ${text.replace(',', '')} or ${text.replace(',', '.')}, whichever you mean.`);
  if (!/^(?:\d+[.,]?\d*|[.,]\d+)$/.test(text)) return failure(`“${text}” is not a number from 0 to ${most}.`);
  const number = Number(text.replace(',', '.'));
  return number > most ? failure(`${text} is more than ${most}.`) : success(number);
}
