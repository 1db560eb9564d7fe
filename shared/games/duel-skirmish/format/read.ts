import type { Range } from '../../../battle/dice';
import { itemAt } from '../../../basics/item-at';
import type { Cell, Cells } from '../../../text/cells';
import { cellOf, isComment, shapeOf, textOf } from '../../../text/lines';
import { remarkOn, type Parsed, type Remark, type Report, type Source } from '../../../text/report';
import { quote } from '../../../text/values';
import {
  isDuelSkirmishHeader,
  layOutDuelSkirmish,
  looksLikeDuelSkirmish,
  rowsOf,
  type DuelSkirmishLayout,
  type Fields,
} from './layout';
import type { DuelSkirmish, DuelSkirmishDraft, Fighter } from '../rules/scenario';

/** What is known of the game apart from the file's content. */
export interface DuelSkirmishHints {
  /** The game that the user stated, which overrules everything else. */
  readonly stated: DuelSkirmish['game'] | undefined;
  /** The game that the file's name suggests. */
  readonly named: DuelSkirmish['game'] | undefined;
}

/** A file past these limits cannot be a Duel or a Skirmish with a few titles, so reading on would only take time. */
const MOST_LINES = 200;
const LONGEST_LINE = 5000;

const remark = (kind: Remark['kind'], row: Fields, message: string, offers?: Remark['offers']): Remark => ({
  ...remarkOn(kind, cellOf(row), message),
  ...(offers && { offers }),
});

/** Where the health stands in a fighter's row, or should have stood. */
function healthIndex(row: Fields): number | undefined {
  const inner = row.findLastIndex((field, at) => field.isNumber && at > 0 && at < row.length - 1);
  if (inner >= 0) return inner;
  const mistyped = row.findIndex((field, at) => at > 0 && /^\d/.test(field.text));
  if (mistyped >= 0) return mistyped;
  return row.length === 3 ? 1 : undefined;
}

/** A name of several fields has a space in it, whatever separated them. */
const wordsOf = (fields: Fields, line: number): Cell =>
  cellOf(
    fields.map((field) => ({ ...field, gap: ' ' })),
    line,
  );

function fighterOf(row: Fields, fallbackLine: number): Cells<Fighter> {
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

function rangeOf(row: Fields, fallbackLine: number, report: Report): Cells<Range> {
  const line = row[0]?.line ?? fallbackLine;
  if (row.length > 2) {
    const expected = 'A range is two numbers and nothing else, a minimum and a maximum, such as 10 25.';
    report.problems.push(remark('layout', row, `Found ${quote(textOf(row))}. ${expected}`));
  }
  // Whatever else is there stays in the cells, for the user to take out.
  const split = Math.max(1, row.findIndex(({ isNumber }) => isNumber) + 1);
  return { min: cellOf(row.slice(0, split), line), max: cellOf(row.slice(split), line) };
}

/**
 * Words in front of the first fighter's name are a location in a Skirmish and a space in the name in a Duel.
 * This moves them to the headings when there is reason to take them for a location.
 */
function settleLeadingWords(
  layout: DuelSkirmishLayout,
  { stated, named }: DuelSkirmishHints,
  report: Report,
): DuelSkirmishLayout {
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
    report.problems.push(remark('layout', lead, message, ['duel', 'skirmish']));
  } else if (!stated && lead.length > 1) {
    const message = `${quote(textOf(lead))} was taken for the location. If its last word is part of a name, join it on with an underscore.`;
    report.notices.push(remark('assumed', lead, message));
  }
  return { ...layout, headings: [lead], fighters: [first.slice(nameEnd - 1), ...rest] };
}

/** Picks the location out of the headings, if there is one, and accounts for the others. */
function settleHeadings(
  { headings, isFlat }: DuelSkirmishLayout,
  hints: DuelSkirmishHints,
  report: Report,
): Fields | undefined {
  const game = hints.stated ?? hints.named;
  const location = game === 'duel' ? undefined : headings.at(-1);

  for (const row of headings) {
    const text = quote(textOf(row));
    const looksLikeAThird = /WNW/.test(shapeOf(row)) && (row.length === 3 || isFlat);
    if (looksLikeAThird && !(row === location && game === 'skirmish')) {
      report.problems.push(
        remark(
          'stray',
          row,
          `${text} looks like one fighter too many. Remove a fighter or, if it is a title, start its line with #.`,
        ),
      );
    } else if (row !== location) {
      const offers = hints.stated || location ? undefined : (['skirmish'] as const);
      report.notices.push(remark('skipped', row, `${text} was taken for a title and skipped.`, offers));
    } else if (looksLikeAThird && !hints.stated) {
      report.notices.push(
        remark('assumed', row, `${text} looks like a fighter, but was taken for the location.`),
      );
    } else if (game === undefined && report.problems.length === 0) {
      const message = `${text} was taken for the location of a Skirmish. If it is only a title, this is a Duel.`;
      report.notices.push(remark('assumed', row, message, ['duel']));
    }
  }
  return location;
}

const asDuelSkirmishGame = (game: Source['stated']): DuelSkirmish['game'] | undefined =>
  game === 'duel' || game === 'skirmish' ? game : undefined;

/** A name that starts with # makes its line a comment, and the user may not have meant that. */
function noteComments({ lines }: Source, report: Report): void {
  for (const { fields } of lines
    .slice(0, MOST_LINES)
    .filter((line) => isComment(line) && /\d/.test(line.text) && shapeOf(line.fields) === 'WNW')) {
    const message = `${quote(textOf(fields))} looks like a fighter, but its line is a comment, so it was skipped.`;
    report.notices.push(remark('comment', fields, message));
  }
}

export function readDuelSkirmish(source: Source): Parsed<DuelSkirmishDraft> | undefined {
  const content = source.lines.filter((line) => !isComment(line));
  if (content.length > MOST_LINES || content.some(({ text }) => text.trim().length > LONGEST_LINE))
    return undefined;
  const rows = rowsOf(content.filter((line) => !isDuelSkirmishHeader(line)));
  if (!looksLikeDuelSkirmish(rows)) return undefined;

  const hints = { stated: asDuelSkirmishGame(source.stated), named: asDuelSkirmishGame(source.named) };
  const report: Report = { problems: [], notices: [] };
  noteComments(source, report);

  const layout = settleLeadingWords(layOutDuelSkirmish(rows), hints, report);
  const location = settleHeadings(layout, hints, report);
  const { fighters, ranges } = layout;

  const [name, health] = fighters[0] ?? [];
  if (!location && !hints.stated && hints.named === 'skirmish' && name && name.line !== health?.line) {
    const message = `${quote(name.text)} was taken for the first fighter of a Duel. If it is the location, a name is missing.`;
    report.notices.push(remark('assumed', [name], message));
  }

  const [surplus] = ranges.slice(3);
  if (surplus) {
    const message = `Found ${quote(textOf(surplus))} after the potion range, where the file should end. Remove it.`;
    report.problems.push(remark('stray', surplus, message));
  }

  // A missing part is reported on the line where it should have been.
  const lastLine = itemAt(content, content.length - 1).number;
  const fighterLine = ranges[0]?.[0]?.line ?? lastLine + 1;
  const range = (index: number): Cells<Range> =>
    rangeOf(ranges[index] ?? [], rows.length === 1 ? lastLine : lastLine + 1 + index - ranges.length, report);
  const draft: DuelSkirmishDraft = {
    game: hints.stated ?? (location ? 'skirmish' : 'duel'),
    location: cellOf(location ?? [], itemAt(content, 0).number),
    fighters: [fighterOf(fighters[0] ?? [], fighterLine), fighterOf(fighters[1] ?? [], fighterLine)],
    attack: range(0),
    ability: range(1),
    potion: range(2),
  };
  return { ...report, draft, claim: 'layout' };
}
