import { checkDraft, type Fault } from '../scenario/check';
import type { Cell, Draft } from '../scenario/draft';
import { ACTIONS, LIMITS, type Bout, type Game, type Scenario } from '../scenario/scenario';
import { isGrouped, quote } from '../scenario/values';
import { draftBout } from './bout-draft';
import { decode } from './decode';
import { describeResults } from './foreign';
import { rosterHeader } from './header';
import { looksLikeMonster, shapeOf, splitLines, textOf, type Line } from './lines';
import { gameNamedBy, recognise } from './recognise';
import { Report, type Remark } from './report';
import { draftRoster } from './roster-draft';

const MOST_REMARKS = 20;

interface Findings {
  readonly notices: readonly Remark[];
  /** The file holds more than its scenario (comments, a title, other columns), which saving would drop. */
  readonly hasExtras: boolean;
}

export interface Accepted extends Findings {
  readonly ok: true;
  readonly scenario: Scenario;
}

export interface Refused extends Findings {
  readonly ok: false;
  readonly problems: readonly Remark[];
  /** The file's text, to show the problems in; empty if it is not text. */
  readonly text: string;
  /** Whatever could be read, for the editor to repair. */
  readonly draft: Draft | null;
}

export type Reading = Accepted | Refused;

/** The refusal of a file as a whole. */
export function refusal(message: string, text = ''): Refused {
  return { ok: false, problems: [{ line: null, message }], notices: [], hasExtras: true, text, draft: null };
}

const asBoutGame = (game: Game | undefined): Bout['game'] | undefined =>
  game === 'final-fight' ? undefined : game;

function toDraft(
  lines: readonly Line[],
  fileName: string,
  stated: Game | undefined,
  report: Report,
): Draft | undefined {
  const named = gameNamedBy(fileName);
  const headerLine = lines.find((line) => rosterHeader(line));
  const header = headerLine && rosterHeader(headerLine);
  const statedKind = stated && (stated === 'final-fight' ? 'roster' : 'bout');
  const kind = statedKind ?? recognise(lines, header !== undefined, named);
  if (kind === 'roster') return draftRoster(lines, header, report);
  return kind && draftBout(lines, { stated: asBoutGame(stated), named: asBoutGame(named) }, report);
}

/** A name that starts with # makes its line a comment, and the user may not have meant that. */
function noteComments(lines: readonly Line[], game: Game, report: Report): void {
  for (const { isComment, hasTrailingComment, fields, number } of lines) {
    report.hasExtras ||= isComment || hasTrailingComment;
    if (!isComment) continue;
    if (game === 'final-fight' ? looksLikeMonster(fields) : shapeOf(fields) === 'WNW') {
      const kind = game === 'final-fight' ? 'monster' : 'fighter';
      const message = `${quote(textOf(fields))} looks like a ${kind}, but its line is a comment, so it was skipped.`;
      report.skip({ line: number, message });
    }
  }
}

function noteThousands(draft: Draft, report: Report): void {
  const parts =
    draft.game === 'final-fight'
      ? draft.monsters
      : [...draft.fighters, ...ACTIONS.map((action) => draft[action])];
  const grouped = parts.flatMap((part) => Object.values<Cell>(part)).find((cell) => isGrouped(cell.text));
  if (!grouped) return;
  const message = `Commas in numbers were read as thousands: ${quote(grouped.text)} is ${grouped.text.replaceAll(',', '')}.`;
  report.notices.push({ line: grouped.line ?? null, found: grouped.text, message });
}

/** A line that was refused as a whole needs no word on each of its cells. */
function problemsOf(faults: readonly Fault[], report: Report): Remark[] {
  const refusedLines = new Set(report.problems.map(({ line }) => line));
  const remarks = faults.map(({ cell, message }) => ({
    line: cell?.line ?? null,
    found: cell?.text,
    message,
  }));
  return [...report.problems, ...remarks.filter(({ line }) => line === null || !refusedLines.has(line))];
}

const inLineOrder = (remarks: readonly Remark[]): Remark[] =>
  remarks.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MOST_REMARKS);

/**
 * Reads a scenario file in four stages: bytes to text, text to fields, fields to a draft, and the draft to a
 * legal scenario. It never throws. `game` is the user's word on which game it is, if they gave one.
 */
export function readScenario(bytes: Uint8Array, fileName: string, game?: Game): Reading {
  const report = new Report();
  const decoded = decode(bytes, report);
  if (!decoded.ok) return refusal(decoded.reason);
  const text = decoded.value;

  const lines = splitLines(text);
  if (lines.length === 0) return refusal('The file is empty. Type a scenario into it and save it.');
  if (lines.every((line) => line.isComment)) return refusal('The file is empty but for comments.', text);

  const draft = toDraft(lines, fileName, game, report);
  if (!draft) {
    const expected =
      'Expected two fighters (Some_Hero 157 Fireball) and three ranges (5 25), or monsters (Goblin 5 1 1).';
    return refusal(
      describeResults(text) ?? `No fighters or monsters were found in this file. ${expected}`,
      text,
    );
  }
  noteComments(lines, draft.game, report);
  noteThousands(draft, report);

  const checked = checkDraft(draft);
  const findings = { notices: inLineOrder(report.notices), hasExtras: report.hasExtras };
  if (checked.ok && report.problems.length === 0)
    return { ok: true, scenario: checked.scenario, ...findings };

  const results = describeResults(text);
  if (results) return refusal(results, text);
  const problems = inLineOrder(problemsOf(checked.ok ? [] : checked.faults, report));
  const isEditable = draft.game !== 'final-fight' || draft.monsters.length <= LIMITS.monsters;
  return { ok: false, problems, text, draft: isEditable ? draft : null, ...findings };
}
