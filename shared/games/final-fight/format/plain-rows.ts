/** The grammar of a roster without a header: a name and exactly three numbers, however they are spread over lines. */

import { LIMITS } from '../../../basics/limits';
import { cellOf, shapeOf, type Field } from '../../../text/lines';
import { remarkOn, type Report } from '../../../text/report';
import { filledIn, numbersIn, type Row } from '../../../text/table';
import { quote } from '../../../text/values';
import type { MonsterDraft } from '../rules/scenario';
import { startsWithHeader } from './titles';

/** One monster's fields: its name, and the numbers that follow on the same line or on lines of their own. */
interface MonsterFields {
  readonly name: Field[];
  readonly stats: Field[];
}

/** A row's filled cells if they hold a monster's numbers, or else its words, as in "Goblin, 5 1 1". */
export function fieldsOf(row: Row): readonly Field[] {
  const runsTogether = row.cells?.some(
    ({ text, isQuoted }, at) => at > 0 && !isQuoted && /^\d+\s/.test(text),
  );
  return row.cells && numbersIn(row) >= 3 && !runsTogether ? filledIn(row) : row.line.fields;
}

/** Cuts a line wherever a word follows numbers, but for a lone number inside one name: "Level 2 Goblin". */
function* entriesOn(fields: readonly Field[], shape: string): Generator<MonsterFields> {
  const hasTypo =
    /^W+(?:NWN|NNW|NWW)$/.test(shape) || (/^W{2,}NN$/.test(shape) && /^\d/.test(fields.at(-3)?.text ?? ''));
  if (hasTypo || /^W+NW+NNN$/.test(shape)) yield { name: fields.slice(0, -3), stats: fields.slice(-3) };
  else
    for (const { index, 0: whole, 1: words = '' } of shape.matchAll(/(?=.)(W*)N*/g))
      yield {
        name: fields.slice(index, index + words.length),
        stats: fields.slice(index + words.length, index + whole.length),
      };
}

/** Stops at the first monster past the limit. */
export function entriesIn(lines: readonly (readonly Field[])[]): MonsterFields[] {
  const entries: MonsterFields[] = [];
  const shapes = lines.map(shapeOf);
  for (const [at, fields] of lines.entries()) {
    const [shape = '', ...below] = shapes.slice(at, at + 4);
    // With one field a line, the name is its whole line, numbers and all: "Goblin 2".
    const isWholeName = /^W+NW*$/.test(shape) && below.join() === 'N,N,N';
    for (const entry of isWholeName ? [{ name: [...fields], stats: [] }] : entriesOn(fields, shape)) {
      const last = entries.at(-1);
      if (entry.name.length === 0 && last && last.stats.length < 3)
        last.stats.push(...entry.stats.slice(0, 20));
      else if (entries.push(entry) > LIMITS.monsters) return entries;
    }
  }
  return entries;
}

/** Whether the delimiter that parts the numbers also parts the name. Among plain words a tab is only a space. */
function hasTwoTexts({ name, stats }: MonsterFields): boolean {
  const delimiter = /[,;|]|^\t$/.exec(stats[0]?.gap ?? '')?.[0];
  return delimiter !== undefined && name.some((field, at) => at > 0 && field.gap.includes(delimiter));
}

/** Why an entry cannot be read without guessing a column, if that is so. */
export function doubtAbout(entry: MonsterFields): string | undefined {
  const { name, stats } = entry;
  const row = (): string => quote(cellOf([...name, ...stats]).text);
  if (name.length === 0) return `Found ${row()} where a monster’s name should start.`;
  if (startsWithHeader(name)) return `${row()} starts with column names. Put them on a line of their own.`;
  if (stats.length > 3) {
    const quoted = `"${cellOf([...name, ...stats.slice(0, -3)]).text.slice(0, 60)}"`;
    return `${row()} has ${stats.length} numbers, but a monster has three. If the rest are part of its name, put that in quotes: ${quoted}`;
  }
  return hasTwoTexts(entry) ? `${row()} has two columns of text, and only one can be the name.` : undefined;
}

export function monstersOf(entries: readonly MonsterFields[], report: Report): MonsterDraft[] {
  return entries.map((entry) => {
    const line = (entry.name[0] ?? entry.stats[0])?.line;
    const doubt = doubtAbout(entry);
    if (doubt) report.problems.push(remarkOn('layout', cellOf([...entry.name, ...entry.stats]), doubt));
    // For repair, surplus numbers stay in the name, so that nothing typed is lost.
    const stats = entry.stats.slice(-3);
    const name = cellOf([...entry.name, ...entry.stats.slice(0, -3)], line);
    const stat = (at: number): MonsterDraft['hp'] => cellOf(stats.slice(at, at + 1), line);
    return { name, hp: stat(0), attack: stat(1), defense: stat(2) };
  });
}
