/** Text to a scenario. A format accepts a file whole or not at all, and the one with the surest claim explains a refusal. */

import { failure, type Failure } from '../basics/result';
import { GAME_INFO, GAMES, type Draft, type GameName, type Scenario } from '../games/table';
import { itemAt } from '../basics/item-at';
import { cellsIn, type Fault } from '../text/cells';
import { describeMarkup, isJson, RESULTS } from '../text/foreign';
import { isComment, splitLines } from '../text/lines';
import {
  CLAIMS,
  remarkOn,
  type ColumnChoice,
  type Columns,
  type Parsed,
  type Remark,
  type Source,
} from '../text/report';
import { isGrouped, quote } from '../text/values';
import { checkDraft } from './scenario';

const MOST_REMARKS = 20;

/** The first line of a table with a column that only an Arena has a use for. */
const CAST_TITLES =
  /^(?=.*[,;\t])(?:.*[,;\t])?[" ]*(?:moves?|skills?|spells?|mana|energy|cost|cooldown)(?:[ _]?(?:\d|name))*[" ]*(?:[,;\t]|\r?\n)/i;
const CAST_TABLE =
  'This is a table with columns for moves or their costs, as a cast for the Arena would have. An Arena cannot be read from a table. Build it in the editor, with New Arena, or write it as YAML.';

/** The game and the columns that the user has chosen for a file, if any. */
export interface Hints {
  readonly game?: GameName | undefined;
  readonly columns?: ColumnChoice | undefined;
}

interface ReadingNotes {
  readonly notices: readonly Remark[];
  /** The file's text; empty if it is not text. */
  readonly text: string;
  /** Given where the file is a table, whose columns the user may choose. */
  readonly columns?: Columns;
}

export interface Unread extends Failure, ReadingNotes {
  readonly problems: readonly Remark[];
  /** Whatever could be read, for the editor to repair. */
  readonly draft: Draft | null;
}

export type ParsedText =
  (ReadingNotes & { readonly ok: true; readonly scenario: Scenario; readonly draft: Draft }) | Unread;

/** The refusal of a file as a whole. */
export const unread = (message: string, text = ''): Unread => ({
  ...failure(message),
  problems: [{ kind: 'file', line: null, message }],
  notices: [],
  text,
  draft: null,
});

/** The game whose standard name for its input, or its results, starts this one, in any letter case. */
const gameNamedBy = (fileName: string, kind: 'input' | 'results'): GameName | undefined =>
  GAMES.find((game) =>
    fileName.toLowerCase().startsWith(GAME_INFO[game][kind].toLowerCase().replace(/\.\w+$/, '')),
  );

const inLineOrder = (remarks: readonly Remark[]): Remark[] =>
  remarks.toSorted((a, b) => Number(a.line) - Number(b.line)).slice(0, MOST_REMARKS);

function noteThousands(draft: Draft): Remark[] {
  const cell = cellsIn(draft).find(({ text }) => isGrouped(text));
  return cell
    ? [
        remarkOn(
          'assumed',
          cell,
          `Commas in numbers were read as thousands: ${quote(cell.text)} is ${cell.text.replaceAll(',', '')}.`,
        ),
      ]
    : [];
}

function problemsOf({ problems, draft }: Parsed<Draft>, faults: readonly Fault[]): Remark[] {
  // A line whose layout is wrong needs no word on each of its cells. The first of them stays in doubt instead.
  const misshapen = problems.filter(({ kind }) => kind === 'layout');
  const lines = new Set(misshapen.map(({ line }) => line));
  const doubts = new Map(misshapen.flatMap(({ place, message }) => (place ? [[place.from, message]] : [])));
  for (const cell of cellsIn(draft))
    if (doubts.has(cell.from ?? -1)) cell.doubt = doubts.get(cell.from ?? -1);
  const values = faults.map(({ cell, message }) => remarkOn('value', cell ?? { text: '' }, message));
  // Through an alias, two fighters can meet the same fault.
  const all = [...problems, ...values.filter(({ line }) => !lines.has(line))];
  return inLineOrder([
    ...new Map(all.map((each) => [`${String(each.line)} ${each.message}`, each])).values(),
  ]);
}

function judge(parsed: Parsed<Draft>, text: string): ParsedText {
  const { draft, notices, columns } = parsed;
  const checked = draft && checkDraft(draft);
  if (draft && checked?.ok && parsed.problems.length === 0)
    return { ...checked, draft, text, columns, notices: inLineOrder([...notices, ...noteThousands(draft)]) };
  const problems = problemsOf(parsed, checked?.ok === false ? checked.faults : []);
  return {
    ...failure(itemAt(problems, 0).message),
    problems,
    notices: inLineOrder(notices),
    text,
    draft,
    columns,
  };
}

function describeStranger({ text, lines }: Source, fileName: string): string {
  if (lines.length === 0) return 'The file is empty. Type a scenario into it and save it.';
  if (gameNamedBy(fileName, 'results')) return RESULTS;
  if (lines.every(isComment)) return 'The file is empty but for comments.';
  const what = isJson(text)
    ? 'This is JSON, and not in a layout that Riposte reads.'
    : 'This file fits none of the layouts that Riposte reads.';
  return [what, ...GAMES.map((game) => GAME_INFO[game].format.layout)].join(' ');
}

const skipsNumbers = ({ notices }: Parsed<Draft>): boolean =>
  notices.some(({ kind, found = '' }) => kind === 'skipped' && /\d /.test(found));

/** The readings of the formats that claim a file, the surest first. */
function claimsOn(source: Source, games: readonly GameName[]): Parsed<Draft>[] {
  return [...new Set(games.map((game) => GAME_INFO[game].format.read))]
    .flatMap((read) => read(source) ?? [])
    .sort((a, b) => CLAIMS.indexOf(a.claim) - CLAIMS.indexOf(b.claim));
}

export function parseText(text: string, fileName: string, { game, columns }: Hints = {}): ParsedText {
  const markup = describeMarkup(text);
  if (markup) return unread(markup);

  const source = {
    text,
    lines: splitLines(text),
    stated: game,
    named: gameNamedBy(fileName, 'input'),
    columns,
  };
  // A lesser claim must account for every number: skipping some until the rest fits is no reading.
  const readings = claimsOn(source, game ? [game] : GAMES)
    .filter((parsed, at) => at === 0 || !skipsNumbers(parsed))
    .map((parsed) => judge(parsed, text));
  const accepted = readings.find(({ ok }) => ok);
  if (accepted) return accepted;

  const start = text.slice(0, 1000).trimStart();
  if (GAMES.some((each) => GAME_INFO[each].format.resultsStart.test(start))) return unread(RESULTS, text);
  const refusal = readings[0] ?? unread(describeStranger(source, fileName), text);
  const isCast = !columns && !refusal.draft && (game ?? 'arena') === 'arena' && CAST_TITLES.test(start);
  return isCast ? { ...refusal, ...unread(CAST_TABLE, text) } : refusal;
}
