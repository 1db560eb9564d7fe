import type { Range } from '../../battle/dice';
import type { Cell, Cells } from '../../text/cells';
import { cellOf, shapeOf, textOf } from '../../text/lines';
import type { Parsed, Remark, Report, Source } from '../../text/report';
import { quote } from '../../text/values';
import { isBoutHeader, layOutBout, resemblanceOf, rowsOf, type BoutLayout, type Row } from './layout';
import type { Bout, BoutDraft, Fighter } from './scenario';

/** What is known of the game apart from the file's content. */
export interface BoutHints {
  /** The user said so, which settles it. */
  readonly stated: Bout['game'] | undefined;
  /** The file's name suggests it. */
  readonly named: Bout['game'] | undefined;
}

const MOST_LINES = 200;

const remarkOn = (row: Row, message: string, offers?: Remark['offers']): Remark => ({
  line: row[0]?.line ?? null,
  found: textOf(row),
  message,
  ...(offers && { offers }),
});

/** Where the health stands in a fighter's row, or should have stood. */
function healthIndex(row: Row): number | undefined {
  const inner = row.findLastIndex((field, at) => field.isNumber && at > 0 && at < row.length - 1);
  if (inner >= 0) return inner;
  const mistyped = row.findIndex((field, at) => at > 0 && /^\d/.test(field.text));
  if (mistyped >= 0) return mistyped;
  return row.length === 3 ? 1 : undefined;
}

/** A name of several fields has a space in it, whatever separated them. */
const wordsOf = (fields: Row, line: number): Cell =>
  cellOf(
    fields.map((field) => ({ ...field, gap: ' ' })),
    line,
  );

function fighterOf(row: Row, fallbackLine: number): Cells<Fighter> {
  const line = row[0]?.line ?? fallbackLine;
  const health = healthIndex(row);
  if (health === undefined) {
    return {
      name: cellOf(row.slice(0, 1), line),
      hp: cellOf([], line),
      ability: wordsOf(row.slice(1), line),
    };
  }
  return {
    name: wordsOf(row.slice(0, health), line),
    hp: cellOf(row.slice(health, health + 1), line),
    ability: wordsOf(row.slice(health + 1), line),
  };
}

function rangeOf(row: Row, fallbackLine: number, report: Report): Cells<Range> {
  const line = row[0]?.line ?? fallbackLine;
  const ends = row.length > 2 ? row.filter((field) => field.isNumber) : row;
  if (row.length > 2) {
    const expected = 'A range is two numbers and nothing else, a minimum and a maximum, such as 10 25.';
    report.problems.push(remarkOn(row, `Found ${quote(textOf(row))}. ${expected}`));
  }
  return { min: cellOf(ends.slice(0, 1), line), max: cellOf(ends.slice(1, 2), line) };
}

/**
 * Words in front of the first fighter's name are a location in a Skirmish and a space in the name in a Duel.
 * This moves them to the headings when there is reason to take them for a location.
 */
function settleLeadingWords(layout: BoutLayout, { stated, named }: BoutHints, report: Report): BoutLayout {
  const [first = [], ...rest] = layout.fighters;
  const nameEnd = healthIndex(first) ?? 1;
  if (nameEnd < 2 || layout.headings.length > 0) return layout;

  const lead = first.slice(0, nameEnd - 1);
  const game = stated ?? (layout.isFlat ? named : 'duel');
  if (game === 'duel') return layout;
  if (game === undefined) {
    const name = first.slice(0, nameEnd).map((field) => field.text);
    const asDuel = `a Duel with a space in a name (write ${name.slice(0, 8).join('_')})`;
    const message = `This is either ${asDuel} or a Skirmish at ${quote(textOf(lead))}. Say which game it is.`;
    report.problems.push(remarkOn(lead, message, ['duel', 'skirmish']));
  } else if (!stated && lead.length > 1) {
    const message = `${quote(textOf(lead))} was taken for the location. If its last word is part of a name, join it on with an underscore.`;
    report.notices.push(remarkOn(lead, message));
  }
  return { ...layout, headings: [lead], fighters: [first.slice(nameEnd - 1), ...rest] };
}

/** Picks the location out of the headings, if there is one, and accounts for the others. */
function settleHeadings({ headings, isFlat }: BoutLayout, hints: BoutHints, report: Report): Row | undefined {
  const game = hints.stated ?? hints.named;
  const location = game === 'duel' ? undefined : headings.at(-1);

  for (const row of headings) {
    const text = quote(textOf(row));
    const looksLikeAThird = /WNW/.test(shapeOf(row)) && (row.length === 3 || isFlat);
    if (looksLikeAThird && !(row === location && game === 'skirmish')) {
      report.problems.push(
        remarkOn(
          row,
          `${text} looks like one fighter too many. Remove a fighter or, if it is a title, start its line with #.`,
        ),
      );
    } else if (row !== location) {
      const offers = hints.stated || location ? undefined : (['skirmish'] as const);
      report.notices.push(remarkOn(row, `${text} was taken for a title and skipped.`, offers));
    } else if (looksLikeAThird && !hints.stated) {
      report.notices.push(remarkOn(row, `${text} looks like a fighter, but was taken for the location.`));
    } else if (game === undefined && report.problems.length === 0) {
      const message = `${text} was taken for the location of a Skirmish. If it is only a title, this is a Duel.`;
      report.notices.push(remarkOn(row, message, ['duel']));
    }
  }
  return location;
}

const asBoutGame = (game: Source['stated']): Bout['game'] | undefined =>
  game === 'duel' || game === 'skirmish' ? game : undefined;

/** A name that starts with # makes its line a comment, and the user may not have meant that. */
function noteComments({ lines }: Source, report: Report): void {
  for (const { fields } of lines.filter((line) => line.isComment && shapeOf(line.fields) === 'WNW')) {
    const message = `${quote(textOf(fields))} looks like a fighter, but its line is a comment, so it was skipped.`;
    report.notices.push(remarkOn(fields, message));
  }
}

export function readBout(source: Source): Parsed<BoutDraft> {
  const content = source.lines.filter((line) => !line.isComment);
  const hints = { stated: asBoutGame(source.stated), named: asBoutGame(source.named) };
  const report: Report = { problems: [], notices: [] };
  noteComments(source, report);
  // Past this, it is no bout under some titles, and reading on would only take time.
  const rows = content.length > MOST_LINES ? [] : rowsOf(content.filter((line) => !isBoutHeader(line)));

  const layout = settleLeadingWords(layOutBout(rows), hints, report);
  const location = settleHeadings(layout, hints, report);
  const { fighters, ranges } = layout;

  const [name, health] = fighters[0] ?? [];
  if (!location && !hints.stated && hints.named === 'skirmish' && name && name.line !== health?.line) {
    const message = `${quote(name.text)} was taken for the first fighter of a Duel. If it is the location, a name is missing.`;
    report.notices.push(remarkOn([name], message));
  }

  const [surplus] = ranges.slice(3);
  if (surplus) {
    const message = `Found ${quote(textOf(surplus))} after the potion range, where the file should end. Remove it.`;
    report.problems.push(remarkOn(surplus, message));
  }

  // A missing part is reported on the line where it should have been.
  const lastLine = content.at(-1)?.number ?? 0;
  const fighterLine = ranges[0]?.[0]?.line ?? lastLine + 1;
  const range = (index: number): Cells<Range> =>
    rangeOf(ranges[index] ?? [], rows.length === 1 ? lastLine : lastLine + 1 + index - ranges.length, report);
  const draft: BoutDraft = {
    game: hints.stated ?? (location ? 'skirmish' : 'duel'),
    location: cellOf(location ?? [], content[0]?.number ?? 1),
    fighters: [fighterOf(fighters[0] ?? [], fighterLine), fighterOf(fighters[1] ?? [], fighterLine)],
    attack: range(0),
    ability: range(1),
    potion: range(2),
  };
  return { ...report, draft, resemblance: resemblanceOf(rows) };
}
