/** Matches each row of a site's sheet to a student. */

import { groupedBy } from '../basics/grouped';
import type { Book, Identity, Student } from './book';
import type { Change } from './journal';
import { isSameName, isSamePerson } from './names';
import { finderOf, linkRows } from './roster';
import type { Sheet, SheetRow } from './sheet';

/** The ways in which a row can fit a student, from the weakest to the strongest. */
const FITS = ['none', 'group', 'name', 'id', 'linked'] as const;
type Fit = (typeof FITS)[number];

export interface Match {
  readonly row: SheetRow;
  /** The students whom the row fits best. A mark goes only to a row that fits exactly one. */
  readonly students: readonly Student[];
  readonly fit: Fit;
  /** That student fits another row as well as this one, or better. */
  readonly hasRival: boolean;
}

const isGroupOf = (known: Identity, { group }: SheetRow): boolean =>
  known.site === 'Moodle' && known.name.normalize().toLowerCase() === group.normalize().toLowerCase();

function fitOf(known: Identity, row: SheetRow): Fit {
  const { site, id, name } = row.identity;
  if (known.isRow) return known.site === site && known.id === id && known.name === name ? 'linked' : 'none';
  if (isGroupOf(known, row)) return 'group';
  // Brightspace's download and its sheet have no id in common.
  if (site === 'Brightspace') return isSameName(known.name, name) ? 'name' : 'none';
  return isSamePerson(known, row.identity) ? 'id' : 'none';
}

const strongest = (fits: readonly Fit[]): Fit => FITS.findLast((fit) => fits.includes(fit)) ?? 'none';

export function matchRows({ rows }: Sheet, students: readonly Student[]): Match[] {
  const find = finderOf(students);
  const matches = rows.map((row) => {
    const near = new Set([...find(row.identity), ...(row.group ? find({ name: row.group, id: null }) : [])]);
    const fits = [...near].map((student) => ({
      student,
      fit: strongest(student.identities.map((known) => fitOf(known, row))),
    }));
    const fit = strongest(fits.map((each) => each.fit));
    return {
      row,
      fit,
      students: fits.flatMap((each) => (each.fit === fit && fit !== 'none' ? each.student : [])),
    };
  });
  const byStudent = groupedBy(matches, ({ students: [student] }) => student);
  return matches.map((match) => {
    const {
      fit,
      students: [student],
    } = match;
    // A group has a row for each member, and the teacher may link several rows to a pair's work.
    const mayShare = !student || fit === 'group' || fit === 'linked';
    const isRival = (other: Match | typeof match): boolean =>
      other !== match && FITS.indexOf(other.fit) >= FITS.indexOf(fit);
    return { ...match, hasRival: !mayShare && (byStudent.get(student) ?? []).some(isRival) };
  });
}

/** Gives the students their names from the sheet, and lists those who are in it but handed in nothing. */
export function takeRoster(book: Book, sheet: Sheet): Change {
  const links = matchRows(sheet, [...book.students.values()]).flatMap(({ row, students, fit, hasRival }) =>
    fit === 'group' || fit === 'linked' || hasRival || students.length > 1
      ? []
      : { row: row.identity, student: students[0]?.key },
  );
  return linkRows(book, links);
}
