/** Reading the gradebook that a course site exported. Each cell keeps its place, so that it alone can be changed. */

import { listed } from '../basics/phrases';
import { failure, success, type Result } from '../basics/result';
import { delimitedRows, type DelimitedCell } from '../text/delimited';
import type { Identity } from './book';
import { SITES, type Site } from './download';

/** What one site's sheet is like. A title with bars in it stands for any one of those titles. */
interface Layout {
  /** The titles that tell this site's sheet from the others'. */
  readonly needs: readonly string[];
  readonly id: string;
  /** The ways in which a name may be laid out over columns. */
  readonly names: readonly (readonly string[])[];
  /** The title of a column that takes points. Its group is the maximum, where the title has that. */
  readonly points: RegExp;
  /** A title which shows that the grade is chosen from a scale. */
  readonly scale?: RegExp;
}

const LAYOUTS: Record<Site, Layout> = {
  Canvas: {
    needs: ['ID', 'SIS Login ID|Section|Student'],
    id: 'ID',
    names: [['Student'], ['FirstName', 'LastName']],
    points: /\(\d+\)$/,
  },
  Moodle: {
    needs: ['Identifier', 'Grade'],
    id: 'Identifier',
    // A worksheet for anonymous marking has no column of names.
    names: [['Full name'], ['Identifier']],
    points: /^grade$/i,
    scale: /^scale$/i,
  },
  Brightspace: {
    needs: ['End-of-Line Indicator'],
    id: 'OrgDefinedId|Username',
    names: [['First Name', 'Last Name']],
    points: /Points\sGrade\s<.*MaxPoints:(\d(?:[\d.,]*\d)?)/i,
    scale: /Grade Symbol|Scheme Symbol/i,
  },
  Blackboard: {
    needs: ['Username'],
    id: 'Username',
    names: [['First Name', 'Last Name']],
    points: /\[Total\sPts:\s(\d[\d.,\s]*?)(?:\sScore)?\]/i,
    scale: /\[Total\sPts:\s\d/i,
  },
};

const MOST_ABOVE_TITLES = 10;

const plain = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

export interface SheetRow {
  readonly identity: Identity;
  /** The group that a Moodle worksheet puts the student in, or ''. */
  readonly group: string;
  readonly isLocked: boolean;
  readonly cells: readonly DelimitedCell[];
}

export interface GradeColumn {
  readonly title: string;
  readonly at: number;
  /** The column's maximum of points, as the sheet writes it. */
  readonly maximum: string;
  /** The index of this grade column's feedback column, if the sheet has one. */
  readonly feedbackAt: number | undefined;
}

export interface Sheet {
  readonly text: string;
  readonly separator: string;
  readonly site: Site;
  readonly rows: readonly SheetRow[];
  /** The columns that take points. */
  readonly columns: readonly GradeColumn[];
}

const placeOf = (titles: readonly string[], any: string): number =>
  titles.findIndex((title) => plain(any).split('|').includes(plain(title)));

function tableOf(
  site: Site,
  titles: readonly string[],
  lines: readonly DelimitedCell[][],
): Result<Pick<Sheet, 'rows' | 'columns'>> {
  const layout = LAYOUTS[site];
  const names = layout.names.find((parts) => parts.every((title) => placeOf(titles, title) >= 0));
  if (!names)
    return failure(
      `This ${site} sheet has no names, so no row can be checked. Export it with first and last names.`,
    );

  const textsUnder = (title: string): string[] => {
    const at = placeOf(titles, title);
    return lines.map((cells) => cells[at]?.text ?? '');
  };
  const ids = textsUnder(layout.id);
  const nameParts = names.map(textsUnder);
  const groups = textsUnder('Group');
  const canChange = textsUnder('Grade can be changed');
  const all = lines.map((cells, at): SheetRow => {
    const id = (ids[at] ?? '').replace(site === 'Moodle' ? /^\D+/ : /^#|(?<=^\d+)[.,]0+$/g, '');
    const name = nameParts
      .map((part) => part[at])
      .join(' ')
      .trim();
    const identity = { name, id: id || null, site, isRow: true };
    return {
      identity,
      group: site === 'Moodle' ? (groups[at] ?? '') : '',
      isLocked: /^no$/i.test(canChange[at] ?? ''),
      cells,
    };
  });
  const isStudent = ({ identity }: SheetRow): boolean =>
    identity.id !== null || (site === 'Brightspace' && identity.name !== '');

  const maximumOf = (title: string, at: number): string | undefined =>
    layout.points.exec(title)?.[1] ??
    textsUnder('Maximum Grade').find(Boolean) ??
    // Canvas gives the maximum in a row of its own, above the students.
    all.find((row) => !isStudent(row) && /^\d/.test(row.cells[at]?.text ?? ''))?.cells[at]?.text;
  const columns = titles.flatMap((title, at): GradeColumn[] => {
    const maximum = layout.points.test(title) && maximumOf(title, at);
    const next = titles.findIndex(
      (other, place) =>
        place > at && (/^feedback (?:comments|to learner)$/i.test(other) || /\[Total\sPts/i.test(other)),
    );
    return maximum
      ? [{ title, at, maximum, feedbackAt: /^feedback/i.test(titles[next] ?? '') ? next : undefined }]
      : [];
  });
  if (columns.length > 0) return success({ rows: all.filter(isStudent), columns });
  return failure(
    titles.some((title) => layout.scale?.test(title))
      ? `The grade in this ${site} sheet is a scale, not points. Set the assignment to points, and export it again.`
      : `This ${site} sheet has no column with a maximum of points.`,
  );
}

export function readSheet(text: string): Result<Sheet> {
  for (const separator of [',', ';', '\t']) {
    const lines = [...delimitedRows(text, separator)];
    for (const [at, head] of lines.slice(0, MOST_ABOVE_TITLES).entries()) {
      const titles = head.map((cell) => cell.text);
      const site = SITES.find((each) => LAYOUTS[each].needs.every((any) => placeOf(titles, any) >= 0));
      const table = site && tableOf(site, titles, lines.slice(at + 1));
      if (table) return table.ok ? success({ text, separator, site, ...table.value }) : table;
    }
  }
  return failure(
    `Its titles are not those of a gradebook or a grading worksheet from ${listed(SITES, 'or')}. Export it as CSV, in English.`,
  );
}

/** The one column whose title starts so. A title that is just those words goes before those that only begin with them. */
export function columnIn({ columns }: Sheet, start = ''): Result<GradeColumn> {
  const begun = columns.filter(({ title }) => plain(title).startsWith(plain(start)));
  const whole = begun.filter(({ title }) =>
    /^ ?(?:\(\d+\)$|\[total pts|points grade <|$)/.test(plain(title).slice(plain(start).length)),
  );
  const [column, other] = whole.length === 1 ? whole : begun;
  if (column && !other) return success(column);
  const quoted = (column ? begun : columns).map(({ title }) => `“${title}”`);
  return failure(
    column
      ? `The marks could go in ${listed(quoted, 'or')}.`
      : `No column that takes points starts with “${start}”. Those that do are ${listed(quoted)}.`,
    'several',
  );
}
