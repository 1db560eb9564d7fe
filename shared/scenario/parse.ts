/** Text to a scenario. A grammar accepts a file whole or not at all; resemblance only picks who explains. */

import { failure, type Failure } from '../attempt';
import { GAME_INFO, GAMES, type Draft, type GameName, type Scenario } from '../games';
import { cellsIn, type Fault } from '../text/cells';
import { describeMarkup, isJson, RESULTS } from '../text/foreign';
import { splitLines } from '../text/lines';
import type { ColumnChoice, Columns, Parsed, Remark, Source } from '../text/report';
import { isGrouped, quote } from '../text/values';
import { checkDraft } from './scenario';

const MOST_REMARKS = 20;
const LEAST_RESEMBLANCE = 0.4;

/** What the user has said of a file. */
export interface Hints {
  readonly game?: GameName | undefined;
  readonly columns?: ColumnChoice | undefined;
}

interface Findings {
  readonly notices: readonly Remark[];
  /** The file's text; empty if it is not text. */
  readonly text: string;
  /** Given where the file is a table, whose columns the user may choose. */
  readonly columns?: Columns;
}

export interface Unread extends Failure, Findings {
  readonly problems: readonly Remark[];
  /** Whatever could be read, for the editor to repair. */
  readonly draft: Draft | null;
}

export type ParsedText =
  (Findings & { readonly ok: true; readonly scenario: Scenario; readonly draft: Draft }) | Unread;

/** The refusal of a file as a whole. */
export const unread = (message: string, text = ''): Unread => ({
  ...failure(message),
  problems: [{ line: null, message }],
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
  remarks.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MOST_REMARKS);

function noteThousands(draft: Draft): Remark[] {
  const grouped = cellsIn(draft).find((cell) => isGrouped(cell.text));
  if (!grouped) return [];
  const message = `Commas in numbers were read as thousands: ${quote(grouped.text)} is ${grouped.text.replaceAll(',', '')}.`;
  return [{ line: grouped.line ?? null, found: grouped.text, message }];
}

/** Marks each problem on the draft's nearest value, so that the editor does not show a guess as sound. */
function markDoubts(draft: Draft, problems: readonly Remark[]): void {
  const cells = cellsIn(draft).filter(({ text }) => text !== '');
  for (const { line, message } of problems) {
    const cell = cells.find((each) => (each.line ?? 0) >= (line ?? 0)) ?? cells.at(-1);
    if (cell) cell.doubt ??= cell.line === line || line === null ? message : `Line ${line}: ${message}`;
  }
}

function explain(
  { problems, notices, draft, columns }: Parsed<Draft>,
  faults: readonly Fault[],
  text: string,
): Unread {
  // A line that was refused as a whole needs no word on each of its cells.
  const refusedLines = new Set(problems.map(({ line }) => line));
  const others = faults
    .map(({ cell, message }) => ({ line: cell?.line ?? null, found: cell?.text, message }))
    .filter(({ line }) => line === null || !refusedLines.has(line));
  const all = inLineOrder([...problems, ...others]);
  if (draft) markDoubts(draft, problems.slice(0, 500));
  return {
    ...failure(all[0]?.message ?? ''),
    problems: all,
    notices: inLineOrder(notices),
    text,
    draft,
    columns,
  };
}

function describeStranger({ text, lines }: Source): string {
  if (lines.length === 0) return 'The file is empty. Type a scenario into it and save it.';
  if (lines.every((line) => line.isComment)) return 'The file is empty but for comments.';
  const what = isJson(text)
    ? 'This is JSON, and not in a layout that Riposte reads.'
    : 'This file fits none of the layouts that Riposte reads.';
  return [what, ...GAMES.map((game) => GAME_INFO[game].layout)].join(' ');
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
  const attempts: { parsed: Parsed<Draft>; faults: readonly Fault[]; score: number }[] = [];
  for (const read of new Set((game ? [game] : GAMES).map((each) => GAME_INFO[each].read))) {
    const parsed = read(source);
    const { draft, problems, notices, resemblance } = parsed;
    const checked = draft && checkDraft(draft);
    // Skipping lines until the rest fits is no reading of a file that is more like another game's.
    const isForced = notices.length > 0 && attempts.some((other) => other.parsed.resemblance > resemblance);
    if (draft && checked?.ok && problems.length === 0) {
      if (isForced) continue;
      const findings = {
        notices: inLineOrder([...notices, ...noteThousands(draft)]),
        text,
        columns: parsed.columns,
      };
      return { ...checked, draft, ...findings };
    }
    const isExpected = game !== undefined || (source.named && GAME_INFO[source.named].read === read);
    const score = resemblance > 0 && isExpected ? resemblance + 0.15 : resemblance;
    attempts.push({ parsed, faults: checked?.ok === false ? checked.faults : [], score });
  }

  const start = text.slice(0, 1000).trimStart();
  if (GAMES.some((each) => GAME_INFO[each].resultsStart.test(start))) return unread(RESULTS, text);
  const [nearest] = attempts.toSorted((a, b) => b.score - a.score);
  const isNear = nearest && nearest.score >= (isJson(text) ? 1.5 : LEAST_RESEMBLANCE);
  if (isNear && (nearest.score >= 1 || !gameNamedBy(fileName, 'results')))
    return explain(nearest.parsed, nearest.faults, text);
  return unread(text.trim() && gameNamedBy(fileName, 'results') ? RESULTS : describeStranger(source), text);
}
