import Papa from 'papaparse';
import type { Attempt } from '../attempt';
import type { Check, CheckResult } from './exercise';

/** One program's results, or why it could not be built or started. */
export interface Submission {
  readonly name: string;
  readonly checks: Attempt<readonly CheckResult[]>;
}

const MARKS = { pass: 'PASS       ', fail: 'FAIL       ', 'not-checked': 'NOT CHECKED' };
const NOT_COVERED = 'Not checked: the switch statement, the layout of the source, and its comments.';

const indented = (text: string, depth: number): string => text.trimEnd().replace(/^/gm, ' '.repeat(depth));

function describe({ id, status, message, rule, evidence }: CheckResult): string {
  const headline = `${MARKS[status]}  ${id}: ${message}`;
  if (!evidence) return headline;
  const { expected, seen, input, keys, output } = evidence;
  const details = [
    `Rule:     ${rule}`,
    `Expected: ${expected}`,
    `Seen:     ${seen}`,
    input === null ? 'Input file: none' : `Input file:\n${indented(input, 2)}`,
    `Keys:     ${keys}`,
    `Output:\n${indented(output || '(nothing)', 2)}`,
  ];
  return `${headline}\n${indented(details.join('\n'), 4)}\n`;
}

const passesOf = (checks: readonly CheckResult[]): number =>
  checks.filter(({ status }) => status === 'pass').length;

export const REPORT = {
  notCovered: NOT_COVERED,

  hasPassed: ({ checks }: Submission): boolean => checks.ok && passesOf(checks.value) === checks.value.length,

  summary: ({ checks }: Submission): string =>
    checks.ok
      ? `${passesOf(checks.value)} of ${checks.value.length} checks passed.`
      : (checks.reason.split('\n')[0] ?? ''),

  text({ name, checks }: Submission): string {
    const body = checks.ok
      ? [...checks.value.map(describe), '', REPORT.summary({ name, checks }), NOT_COVERED]
      : [checks.reason];
    return [name, '', ...body, ''].join('\n');
  },

  /** A row for each submission and a column for each check. No cell can be taken for a formula. */
  csv(all: readonly Check[], submissions: readonly Submission[]): string {
    const data = submissions.map(({ name, checks }) => {
      const results = checks.ok ? checks.value : [];
      const note = checks.ok
        ? (results.find(({ status }) => status !== 'pass')?.message ?? '')
        : checks.reason.slice(0, 500);
      return [name, passesOf(results), ...all.map((_, at) => results[at]?.status ?? 'not-checked'), note];
    });
    const fields = ['submission', 'passed', ...all.map(({ id }) => id), 'note'];
    // The mark tells Excel that it is UTF-8.
    return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: /^\s*[=+\-@\t\r]/, quotes: true })}\r\n`;
  },
};
