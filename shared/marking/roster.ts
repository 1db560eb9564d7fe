/** Who is in the class, and whose each piece of work is. */

import { groupedBy } from '../basics/grouped';
import { itemAt } from '../basics/item-at';
import {
  countedAttempt,
  NOTHING_HANDED_IN,
  UNDECIDED,
  type Attempt,
  type Book,
  type Identity,
  type Student,
} from './book';
import { counting } from './decisions';
import type { LeftOut } from './download';
import type { Change } from './journal';
import { hasSameId, isSamePerson, lettersOf } from './names';

/** Work that has been copied into the class's folder, and that is still to be given to a student. */
export interface HandIn extends Identity, Pick<Attempt, 'holds' | 'late' | 'date' | 'returnAs'> {
  readonly work: string;
  readonly hasProgram: boolean;
}

/** A student's key, a new student, or nobody in the class. */
export type Owner = number | 'new' | 'nobody';

export interface Placement {
  readonly handIn: HandIn;
  /** The student whose work this is, or undefined if the teacher must say. */
  readonly owner: Owner | undefined;
  /** The keys of the students who have the same name or id as the hand-in. */
  readonly likely: readonly number[];
}

/** `older` is work that is new to the book, but that the site dates before work which is there. */
export type HandInEffect = 'same' | 'changed' | 'older';

const identityOf = ({ name, id, site, isRow }: Identity): Identity => ({ name, id, site, isRow });

const isEqual = (one: Identity, other: Identity): boolean =>
  JSON.stringify(identityOf(one)) === JSON.stringify(identityOf(other));

const withIdentities = (student: Student, added: readonly Identity[]): Student => ({
  ...student,
  identities: [
    ...student.identities,
    ...added.filter((each) => !student.identities.some((known) => isEqual(known, each))).map(identityOf),
  ],
});

export const newStudent = (key: number, identity: Identity, attempt = NOTHING_HANDED_IN): Student => ({
  key,
  name: identity.name,
  identities: [identityOf(identity)],
  attempts: [attempt],
});

const attemptOf = ({ work, holds, late, date, returnAs }: HandIn): Attempt => ({
  work,
  holds,
  late,
  date,
  returnAs,
  decisions: UNDECIDED,
});

const nextKey = (book: Book): number => Math.max(-1, ...book.students.keys()) + 1;

/**
 * Returns a function that finds the students who have an identity's id, or the letters of its name, without trying them
 * all.
 */
export function finderOf<T extends Pick<Student, 'identities'>>(
  all: readonly T[],
): (identity: Identity) => T[] {
  const keysOf = ({ name, id }: Identity): string[] => [
    lettersOf(name.replace(/(?:\.(?:zip|cpp|txt))+$/i, '')),
    ...(id === null ? [] : [`#${id.toLowerCase()}`]),
  ];
  const entries = all.flatMap((each) => each.identities.flatMap(keysOf).map((key) => ({ key, each })));
  const byKey = groupedBy(entries, ({ key }) => key);
  return (identity) => [
    ...new Set(
      keysOf(identity)
        .flatMap((key) => byKey.get(key) ?? [])
        .map(({ each }) => each),
    ),
  ];
}

const hasWork = ({ attempts }: Student, { work }: HandIn): boolean =>
  attempts.some((each) => each.work === work);

/** Says whose each hand-in is, as far as that is certain. `isLoose` is for a file that the teacher chose by itself. */
export function place(book: Book, handIns: readonly HandIn[], isLoose = false): Placement[] {
  const students = [...book.students.values()];
  const find = finderOf(students);
  const isFromSite = [...handIns, ...students.flatMap(({ identities }) => identities)].some(
    ({ site }) => site,
  );

  function ownerOf(handIn: HandIn, likely: readonly Student[]): Owner | undefined {
    const known = likely.filter(({ identities }) =>
      identities.some((each) => isEqual(each, handIn) || isSamePerson(each, handIn)),
    );
    const holder = known.find((student) => hasWork(student, handIn));
    if (holder) return holder.key;
    // A file's name does not tell a resubmission from the work of a namesake in another section.
    if (handIn.id === null)
      return likely.length > 0 || isLoose || isFromSite || !handIn.hasProgram ? undefined : 'new';
    if (known.length > 0) return known.length === 1 ? itemAt(known, 0).key : undefined;
    const isNamesake = ({ identities }: Student): boolean =>
      identities.some((each) => each.site === handIn.site && !each.isRow) &&
      !identities.some((each) => hasSameId(each, handIn));
    return likely.every(isNamesake) ? 'new' : undefined;
  }

  return handIns.map((handIn) => {
    const likely = find(handIn);
    return {
      handIn,
      owner: ownerOf(handIn, likely),
      likely: likely.flatMap(({ key, isRemoved }) => (isRemoved ? [] : key)),
    };
  });
}

export function effectOn(student: Student, handIn: HandIn): HandInEffect {
  const { date } = handIn;
  const copies = student.attempts.filter(({ work }) => work === handIn.work);
  const isAfter = (attempt: Attempt): boolean => !!date && !!attempt.date && date > attempt.date;
  const isLatest = !student.attempts.some((attempt) => date && attempt.date && attempt.date > date);
  if (copies.length === 0) return isLatest ? 'changed' : 'older';
  // A student may go back to earlier work and hand that in again, which only its date can show.
  return isLatest && copies.every(isAfter) && !copies.includes(countedAttempt(student)) ? 'changed' : 'same';
}

function withWork(before: Student, handIn: HandIn, effect: HandInEffect): Student {
  const { work, date, returnAs, late } = handIn;
  const dated = (attempt: Attempt): Attempt =>
    attempt.work === work && (date ?? '') > (attempt.date ?? '')
      ? { ...attempt, date, returnAs, ...(effect === 'changed' && { late }) }
      : attempt;
  const student = { ...withIdentities(before, [handIn]), attempts: before.attempts.map(dated) };
  if (effect === 'same') return student;
  // Work that came by e-mail gets its feedback through the site, as the student's earlier work would have.
  const fresh = { ...attemptOf(handIn), returnAs: handIn.site ? returnAs : countedAttempt(student).returnAs };
  const attempt = student.attempts.findLast((each) => each.work === work) ?? fresh;
  if (effect === 'older') return { ...student, attempts: [attempt, ...student.attempts] };
  return { ...counting(student, attempt), isRemoved: undefined };
}

export function addWork(
  book: Book,
  placements: readonly Placement[],
  leftOut: readonly LeftOut[] = [],
): Change {
  const changed = new Map<number, Student>();
  let key = nextKey(book);
  for (const { handIn, owner } of placements) {
    const before = typeof owner === 'number' ? (changed.get(owner) ?? book.students.get(owner)) : undefined;
    const student = before
      ? withWork(before, handIn, effectOn(before, handIn))
      : { ...newStudent(key++, handIn, attemptOf(handIn)), isRemoved: owner === 'nobody' };
    if (JSON.stringify(student) !== JSON.stringify(before)) changed.set(student.key, student);
  }
  const known = new Set(book.leftOut.map(({ entry }) => entry));
  const added = leftOut.filter(({ entry }) => !known.has(entry));
  return {
    label: 'adding work',
    students: [...changed.values()],
    leftOut: added.length > 0 ? [...book.leftOut, ...added] : undefined,
  };
}

/** Work that the teacher chose for a student counts, whatever its date, and even if it was handed in before. */
export function replaceWork(student: Student, handIn: HandIn): Change {
  const { late, returnAs } = countedAttempt(student);
  const attempt = student.attempts.findLast(({ work }) => work === handIn.work) ?? {
    ...attemptOf(handIn),
    ...(handIn.site === undefined && { late, returnAs }),
  };
  return { label: 'replacing their work', students: [counting(student, attempt)] };
}

export const rename = (student: Student, name: string): Change => ({
  label: 'the new name',
  students: [{ ...student, name }],
});

export const setRemoved = (student: Student, isRemoved: boolean): Change => ({
  label: `${isRemoved ? 'removing' : 'bringing back'} ${student.name}`,
  students: [{ ...student, isRemoved }],
});

/** Merges the student `from` into the student `into`. The work of `from` is added, and counts if there is any. */
export function join(from: Student, into: Student): Change {
  const both = { ...withIdentities(into, from.identities), attempts: [...from.attempts, ...into.attempts] };
  const latest = countedAttempt(from);
  return {
    label: `joining ${from.name} to ${into.name}`,
    students: [latest.work === null ? both : counting(both, latest)],
    gone: [from.key],
  };
}

/** Notes which row of the site's sheet is whose. A row with no student is someone who handed in nothing. */
export function linkRows(
  book: Book,
  links: readonly { row: Identity; student?: number | undefined }[],
): Change {
  const changed = new Map<number, Student>();
  let key = nextKey(book);
  for (const link of links) {
    const before = changed.get(link.student ?? -1) ?? book.students.get(link.student ?? -1);
    // A name that the teacher typed stays. One that came from a download gives way to the sheet's.
    const isFromDownload = before?.identities.some(({ name, isRow }) => name === before.name && !isRow);
    const student = before
      ? { ...withIdentities(before, [link.row]), name: isFromDownload ? link.row.name : before.name }
      : newStudent(key++, link.row);
    changed.set(student.key, student);
  }
  return { label: 'taking names from the sheet', students: [...changed.values()] };
}
