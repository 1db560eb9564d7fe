/** A test's results as text. */

import type { Check, CheckResult, ProgramRemark, SourceLine, Submission } from '../checks/exercise';
import { nextStep } from './next-step';

const MARKS = { pass: 'PASS       ', fail: 'FAIL       ', 'not-checked': 'NOT CHECKED' };
const NOT_COVERED = 'The layout of the source, and its comments, are for a person to judge.';

const indented = (text: string, depth: number): string => text.trimEnd().replace(/^/gm, ' '.repeat(depth));

export const placeText = ({ file, line, role }: SourceLine): string =>
  `${file}:${line}${role ? ` ${role}` : ''}`;

export const remarkText = ({ message, where }: ProgramRemark): string =>
  where.length > 0 ? `${where.map(placeText).join(', ')}: ${message}` : message;

export function detailsOf({ rule, evidence, where }: CheckResult): string {
  const places = (where ?? []).map((place, at) => `${at === 0 ? 'Where:' : '      '}    ${placeText(place)}`);
  if (!evidence) return places.join('\n');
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

const withStatus = ({ checks }: Submission, status: CheckResult['status']): CheckResult[] =>
  checks.ok ? checks.value.filter((check) => check.status === status) : [];

/**
 * The checks in the order to read them: the next step, the other failures, and then the rest. Those that only wait on a
 * failure are left out.
 */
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
};
