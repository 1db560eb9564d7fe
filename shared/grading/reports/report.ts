/** What is said of a test, as text, as a gradebook's table, and for Gradescope. */

import Papa from 'papaparse';
import type { Check, CheckResult } from '../checks/exercise';
import { markOf, totalOf, withStatus, worthOf, type Points, type Submission } from '../class/marks';

const MARKS = { pass: 'PASS       ', fail: 'FAIL       ', 'not-checked': 'NOT CHECKED' };
const NOT_COVERED = 'Not checked: the switch statement, the layout of the source, and its comments.';

const indented = (text: string, depth: number): string => text.trimEnd().replace(/^/gm, ' '.repeat(depth));

function detailsOf({ rule, evidence }: CheckResult): string {
  if (!evidence) return '';
  const { expected, seen, cause, input, keys, output } = evidence;
  return [
    `Rule:     ${rule}`,
    `Expected: ${expected}`,
    `Seen:     ${seen}`,
    ...(cause ? [`Usual cause: ${cause}`] : []),
    input === null ? 'Input file: none' : `Input file:\n${indented(input, 2)}`,
    `Keys:     ${keys || 'none'}`,
    `Output:\n${(output.trimEnd() || '(nothing)').replace(/^/gm, '  │ ')}`,
  ].join('\n');
}

function describe(check: CheckResult): string {
  const headline = `${MARKS[check.status]}  ${check.id}: ${check.message}`;
  return check.evidence ? `\n${headline}\n${indented(detailsOf(check), 4)}` : headline;
}

/** Good news first. */
export const inTutorsOrder = (submission: Submission): CheckResult[] =>
  (['pass', 'not-checked', 'fail'] as const).flatMap((status) => withStatus(submission, status));

export const REPORT = {
  notCovered: NOT_COVERED,

  hasPassed: ({ checks }: Submission): boolean =>
    checks.ok && checks.value.every(({ status }) => status === 'pass'),

  summary: (submission: Submission): string =>
    submission.checks.ok
      ? `${withStatus(submission, 'pass').length} of ${submission.checks.value.length} checks passed.`
      : (submission.checks.reason.split('\n')[0] ?? ''),

  text(submission: Submission): string {
    const { name, checks } = submission;
    const body = checks.ok
      ? [...inTutorsOrder(submission).map(describe), '', REPORT.summary(submission), NOT_COVERED]
      : [checks.reason];
    return [name, ...(checks.choice ? [checks.choice] : []), '', ...body, ''].join('\n');
  },

  /** A row for each submission and a column for each check. No cell can be taken for a formula. */
  csv(all: readonly Check[], submissions: readonly Submission[], points: Points = {}): string {
    const data = submissions.map((submission) => {
      const { name, id, late = false, checks } = submission;
      const { score, outOf, needsLook } = markOf(submission, all, points);
      const results = checks.ok ? checks.value : [];
      const note = checks.ok
        ? [checks.choice, results.find(({ status }) => status !== 'pass')?.message].filter(Boolean).join(' ')
        : checks.reason.slice(0, 500);
      const statuses = all.map((_, at) => results[at]?.status ?? 'not-checked');
      const passed = checks.ok ? withStatus(submission, 'pass').length : '';
      return [name, passed, ...statuses, note, id ?? '', late, needsLook, score ?? '', outOf];
    });
    const fields = [
      'submission',
      'passed',
      ...all.map(({ id }) => id),
      'note',
      'id',
      'late',
      'needsLook',
      'score',
      'outOf',
    ];
    // The mark tells Excel that it is UTF-8.
    return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: /^\s*[=+\-@\t\r]/, quotes: true })}\r\n`;
  },

  /** Gradescope's results.json. It wants a score for the whole or for each test, and has no way to hold one back. */
  gradescope(submission: Submission, all: readonly Check[], points: Points): string {
    const { checks } = submission;
    const { needsLook } = markOf(submission, all, points);
    const tests = all.map((check, at) => {
      const result = checks.ok ? checks.value[at] : undefined;
      const isJudged = result !== undefined && result.status !== 'not-checked';
      return {
        name: check.id,
        number: String(at + 1),
        max_score: worthOf(check, points),
        ...(isJudged && {
          score: result.status === 'pass' ? worthOf(check, points) : 0,
          status: result.status === 'pass' ? 'passed' : 'failed',
        }),
        output: isJudged
          ? `${result.message}\n${detailsOf(result)}`.trim()
          : `Not checked, so this needs a look. ${result?.message ?? ''}`.trim(),
      };
    });
    const earned = totalOf(withStatus(submission, 'pass'), points);
    const lead = needsLook
      ? 'NEEDS A LOOK: this score counts only what could be judged, and is not a mark.\n'
      : '';
    const output = lead + (checks.ok ? REPORT.summary(submission) : checks.reason);
    return `${JSON.stringify({ score: earned, output, output_format: 'text', test_output_format: 'text', tests }, null, 2)}\n`;
  },
};
