import type { MonsterDraft } from '../scenario/draft';
import { quote } from '../scenario/values';
import { startsWithHeader } from './header';
import { cellOf, shapeOf, textOf, type Field, type Line } from './lines';
import type { Report } from './report';

/** One monster's fields: its name, and the numbers that follow on the same line or on lines of their own. */
interface Entry {
  readonly name: Field[];
  readonly stats: Field[];
}

export const HEADER_FIX = 'Add a first line that names the columns, such as: name,hp,attack,defense';

/** Cuts a line wherever a word follows numbers, but for a lone number inside one name: "Level 2 Goblin". */
function entriesOn(fields: readonly Field[]): Entry[] {
  const shape = shapeOf(fields);
  if (/^W+NW+NNN$/.test(shape)) return [{ name: fields.slice(0, -3), stats: fields.slice(-3) }];
  // A typo among the three numbers: "Goblin 5 1O 1".
  if (
    /^W+(?:NWN|NNW|NWW)$/.test(shape) ||
    (/^W{2,}NN$/.test(shape) && /^\d/.test(fields.at(-3)?.text ?? ''))
  ) {
    return [{ name: fields.slice(0, -3), stats: fields.slice(-3) }];
  }
  return Array.from(shape.matchAll(/(?=.)(W*)(N*)/g), ({ index, 0: whole, 1: words = '' }) => ({
    name: fields.slice(index, index + words.length),
    stats: fields.slice(index + words.length, index + whole.length),
  }));
}

function gatherEntries(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  lines.forEach(({ fields }, at) => {
    // With one field a line, the name is its whole line, numbers and all: "Goblin 2".
    const next = lines.slice(at + 1, at + 4);
    const isWholeName =
      !fields[0]?.isNumber &&
      fields.filter((field) => field.isNumber).length === 1 &&
      next.length === 3 &&
      next.every((line) => line.fields.length === 1 && line.fields[0]?.isNumber);
    for (const entry of isWholeName ? [{ name: [...fields], stats: [] }] : entriesOn(fields)) {
      const last = entries.at(-1);
      if (entry.name.length === 0 && last && last.stats.length < 3)
        last.stats.push(...entry.stats.slice(0, 20));
      else entries.push(entry);
    }
  });
  return entries;
}

/** Why an entry cannot be read without guessing a column, if that is so. */
function doubtAbout({ name, stats }: Entry): string | undefined {
  const row = quote(textOf([...name, ...stats]));
  if (name.length === 0) return `Found ${row} where a monster’s name should start. ${HEADER_FIX}`;
  if (startsWithHeader(name)) return `${row} starts with column names. Put them on a line of their own.`;
  if (stats.length > 3) {
    const quoted = `If a number is part of the name, put the name in quotes: "${textOf([...name, ...stats.slice(0, 1)]).slice(0, 60)}"`;
    const doubt = `${row} has ${stats.length} numbers, and no header says which are health, attack and defense.`;
    return `${doubt} ${stats.length === 4 ? `${quoted}. Otherwise: ` : ''}${HEADER_FIX}`;
  }
  const delimiter = /[,;]/.exec(stats[0]?.gap ?? '')?.[0];
  if (delimiter && name.some((field, at) => at > 0 && field.gap.includes(delimiter))) {
    return `${row} has two columns of text, and no header says which is the name. ${HEADER_FIX}`;
  }
  return undefined;
}

/** A roster without a header: each monster is a name and exactly three numbers. */
export function monstersInRows(lines: readonly Line[], report: Report): MonsterDraft[] {
  return gatherEntries(lines).flatMap((entry) => {
    const { name, stats } = entry;
    const line = (name[0] ?? stats[0])?.line ?? 1;
    const doubt = doubtAbout(entry);
    if (doubt) report.refuse({ line, found: textOf([...name, ...stats]), message: doubt });
    if (name.length === 0) return [];
    const stat = (at: number): MonsterDraft['hp'] => cellOf(stats.slice(at, at + 1), line);
    return [{ name: cellOf(name, line), hp: stat(0), attack: stat(1), defense: stat(2) }];
  });
}
