/** The grammar of a roster without a header: a name and exactly three numbers, however they are spread over lines. */

import { cellOf, shapeOf, textOf, type Field } from '../../text/lines';
import type { Report } from '../../text/report';
import type { Row } from '../../text/table';
import { quote } from '../../text/values';
import { startsWithHeader } from './header';
import type { MonsterDraft } from './scenario';

/** One monster's fields: its name, and the numbers that follow on the same line or on lines of their own. */
interface Entry {
  readonly name: Field[];
  readonly stats: Field[];
}

/** A row's filled cells if they hold a monster's numbers, or else its words, as in "Goblin, 5 1 1". */
export function fieldsOf({ cells, fields }: Row): readonly Field[] {
  const filled = cells?.filter(({ text }) => text) ?? [];
  const runsTogether = filled.some(({ text, isQuoted }, at) => at > 0 && !isQuoted && /^\d+\s/.test(text));
  return filled.filter(({ isNumber }) => isNumber).length >= 3 && !runsTogether ? filled : fields;
}

/** Cuts a line wherever a word follows numbers, but for a lone number inside one name: "Level 2 Goblin". */
function entriesOn(fields: readonly Field[]): Entry[] {
  const shape = shapeOf(fields);
  const hasTypo =
    /^W+(?:NWN|NNW|NWW)$/.test(shape) || (/^W{2,}NN$/.test(shape) && /^\d/.test(fields.at(-3)?.text ?? ''));
  if (hasTypo || /^W+NW+NNN$/.test(shape)) return [{ name: fields.slice(0, -3), stats: fields.slice(-3) }];
  return Array.from(shape.matchAll(/(?=.)(W*)(N*)/g), ({ index, 0: whole, 1: words = '' }) => ({
    name: fields.slice(index, index + words.length),
    stats: fields.slice(index + words.length, index + whole.length),
  }));
}

export function entriesIn(lines: readonly (readonly Field[])[]): Entry[] {
  const entries: Entry[] = [];
  lines.forEach((fields, at) => {
    // With one field a line, the name is its whole line, numbers and all: "Goblin 2".
    const isWholeName =
      /^W+NW*$/.test(shapeOf(fields)) &&
      lines
        .slice(at + 1, at + 4)
        .map(shapeOf)
        .join() === 'N,N,N';
    for (const entry of isWholeName ? [{ name: [...fields], stats: [] }] : entriesOn(fields)) {
      const last = entries.at(-1);
      if (entry.name.length === 0 && last && last.stats.length < 3)
        last.stats.push(...entry.stats.slice(0, 20));
      else entries.push(entry);
    }
  });
  return entries;
}

/** Whether the delimiter that parts the numbers also parts the name. Among plain words a tab is only a space. */
function hasTwoTexts({ name, stats }: Entry): boolean {
  const delimiter = /[,;|]|^\t$/.exec(stats[0]?.gap ?? '')?.[0];
  return delimiter !== undefined && name.some((field, at) => at > 0 && field.gap.includes(delimiter));
}

/** Why an entry cannot be read without guessing a column, if that is so. */
export function doubtAbout(entry: Entry): string | undefined {
  const { name, stats } = entry;
  const row = (): string => quote(textOf([...name.slice(0, 30), ...stats.slice(0, 30)]));
  if (name.length === 0) return `Found ${row()} where a monster’s name should start.`;
  if (startsWithHeader(name)) return `${row()} starts with column names. Put them on a line of their own.`;
  if (stats.length > 3) {
    const quoted = `"${textOf([...name, ...stats.slice(0, -3)].slice(0, 30)).slice(0, 60)}"`;
    return `${row()} has ${stats.length} numbers, but a monster has three. If the rest are part of its name, put that in quotes: ${quoted}`;
  }
  return hasTwoTexts(entry) ? `${row()} has two columns of text, and only one can be the name.` : undefined;
}

export function monstersOf(entries: readonly Entry[], report: Report): MonsterDraft[] {
  return entries.map((entry) => {
    const line = (entry.name[0] ?? entry.stats[0])?.line ?? 1;
    const doubt = doubtAbout(entry);
    if (doubt)
      report.problems.push({
        line,
        found: textOf([...entry.name, ...entry.stats].slice(0, 60)),
        message: doubt,
      });
    // For repair, surplus numbers stay in the name, so that nothing typed is lost.
    const stats = entry.stats.slice(-3);
    const name = cellOf([...entry.name, ...entry.stats.slice(0, -3)], line);
    const stat = (at: number): MonsterDraft['hp'] => cellOf(stats.slice(at, at + 1), line);
    return { name, hp: stat(0), attack: stat(1), defense: stat(2) };
  });
}
