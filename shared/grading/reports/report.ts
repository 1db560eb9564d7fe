/** What is said of a test, as text, as a gradebook's table, and for Gradescope. */

import { writeCsv } from '../../text/csv';
import type { Check, CheckResult, ProgramRemark, SourceLine } from '../checks/exercise';
import { markOf, statusOf, totalOf, withStatus, worthOf, type Points, type Submission } from '../class/marks';
import { nextStep } from './next-step';

const MARKS = { pass: 'PASS       ', fail: 'FAIL       ', 'not-checked': 'NOT CHECKED' };
const NOT_COVERED = 'The layout of the source, and its comments, are for a person to judge.';

const indented = (text: string, depth: number): string => text.trimEnd().replace(/^/gm, ' '.repeat(depth));

export const placesOf = (where: readonly SourceLine[] = []): string =>
  where.map(({ file, line }) => `${file}:${line}`).join(', ');

export const remarkText = ({ message, where }: ProgramRemark): string =>
  where.length > 0 ? `${placesOf(where)}: ${message}` : message;

function detailsOf({ rule, evidence, where }: CheckResult): string {
  const places = where?.length ? [`Where:    ${placesOf(where)}`] : [];
  if (!evidence) return places.join();
  const { expected, seen, cause, input, keys, output } = evidence;
  return [
    `Rule:     ${rule}`,
    `Expected: ${expected}`,
    `Seen:     ${seen}`,
    ...places,
    ...(cause ? [`Cause:    ${cause}`] : []),
    input === null ? 'Input file: none' : `Input file:\n${indented(input, 2)}`,
    `Keys:     ${keys || 'none'}`,
    `Output:\n${(output.trimEnd() || '(nothing)').replace(/^/gm, '  │ ')}`,
  ].join('\n');
}

function describe(check: CheckResult): string {
  const headline = `${MARKS[check.status]}  ${check.id}: ${check.message}`;
  const details = detailsOf(check);
  return details ? `${headline}\n${indented(details, 4)}\n` : headline;
}

/** The next step, the other failures, and then the rest. Those that only wait on a failure are left out. */
export function inTutorsOrder(submission: Submission): CheckResult[] {
  const all = (['fail', 'not-checked', 'pass'] as const).flatMap((status) => withStatus(submission, status));
  const next = nextStep(all);
  return [...(next ? [next] : []), ...all.filter((check) => check !== next && check.waitsOn === undefined)];
}

/** A sentence for each failure that others wait on. */
export function waitingIn(submission: Submission, nameOf: (check: Check) => string): string[] {
  const failed = withStatus(submission, 'fail');
  return failed.flatMap((check) => {
    const waiting = failed.filter(({ waitsOn }) => waitsOn === check.id);
    return waiting.length > 0
      ? `These can pass only after ${nameOf(check)}: ${waiting.map(nameOf).join(', ')}.`
      : [];
  });
}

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
    const next = checks.ok ? nextStep(checks.value) : undefined;
    const body = checks.ok
      ? [
          ...(next ? [`Next: ${next.title}. ${next.message}`, ''] : []),
          ...inTutorsOrder(submission).map(describe),
          ...waitingIn(submission, ({ id }) => id).map((line) => `${MARKS.fail}  ${line}`),
          ...(checks.remarks ?? []).map((remark) => `REMARK       ${remarkText(remark)}`),
          '',
          REPORT.summary(submission),
          NOT_COVERED,
        ]
      : [checks.reason];
    return [name, ...(checks.choice ? [checks.choice] : []), '', ...body, ''].join('\n');
  },

  /** A row for each submission and a column for each check. No cell can be taken for a formula. */
  csv(
    all: readonly Check[],
    submissions: readonly Submission[],
    points: Points = {},
    latePercent = 0,
  ): string {
    const data = submissions.map((submission) => {
      const { name, id, late = false, checks } = submission;
      const { score, outOf, needsLook } = markOf(submission, all, points, latePercent);
      const results = checks.ok ? checks.value : [];
      const note = checks.ok
        ? [checks.choice, (nextStep(results) ?? results.find(({ status }) => status !== 'pass'))?.message]
            .filter(Boolean)
            .join(' ')
        : checks.reason.slice(0, 500);
      const statuses = all.map(
        (check) => submission.teacher?.marks[check.id] ?? statusOf(submission, check.id) ?? '',
      );
      const passed = checks.ok ? withStatus(submission, 'pass').length : '';
      return [name, passed, ...statuses, note, id ?? '', late, needsLook, score ?? '', outOf];
    });
    const fields = [
      'submission',
      'passed',
      ...all.map(({ id, title, rule }) => (rule ? id : title)),
      'note',
      'id',
      'late',
      'needsLook',
      'score',
      'outOf',
    ];
    return writeCsv(fields, data);
  },

  /** Gradescope's results.json. It wants a score for the whole or for each test, and has no way to hold one back. */
  gradescope(submission: Submission, all: readonly Check[], points: Points): string {
    const { checks } = submission;
    // An ending that only waits to be read earns its points, and the marker is shown its words.
    const results = (checks.ok ? checks.value : []).map((each) =>
      each.isToBeRead ? { ...each, status: 'pass' as const } : each,
    );
    const needsLook =
      !checks.ok || results.some((each) => each.status === 'not-checked' && worthOf(each, points) > 0);
    const tests = (checks.ok ? results : all).map((check, at) => {
      const result = results[at];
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
    const earned = totalOf(
      results.filter(({ status }) => status === 'pass'),
      points,
    );
    const lead = needsLook
      ? 'NEEDS A LOOK: this score counts only what could be judged, and is not a mark.\n'
      : '';
    const output = lead + (checks.ok ? REPORT.summary(submission) : checks.reason);
    return `${JSON.stringify({ score: earned, output, output_format: 'text', test_output_format: 'text', tests }, null, 2)}\n`;
  },
};
