/** Marks for other programs to read: a spreadsheet, and Gradescope. */

import type { Check } from '../grading/checks/exercise';
import { nextStep } from '../grading/reports/next-step';
import { detailsOf, REPORT } from '../grading/reports/report';
import { writeCsv } from '../text/csv';
import { asMarked, totalOf, type Mark } from './marks';

/** A row for each submission and a column for each check. No cell can be taken for a formula. */
export function marksCsv(all: readonly Check[], marks: readonly Mark[]): string {
  const data = marks.map((mark) => {
    const { name, id, late, rows, score, outOf } = mark;
    const { checks } = asMarked(mark);
    const results = checks.ok ? checks.value : [];
    const note = checks.ok
      ? [checks.choice, (nextStep(results) ?? results.find(({ status }) => status !== 'pass'))?.message]
          .filter(Boolean)
          .join(' ')
      : checks.reason.slice(0, 500);
    const cells = all
      .map((check) => rows.find((row) => row.id === check.id))
      .map((row) => row?.given ?? row?.status ?? '');
    const passed = checks.ok ? results.filter(({ status }) => status === 'pass').length : '';
    return [name, passed, ...cells, note, id ?? '', late, score === null, score ?? '', outOf];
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
}

/** Gradescope's results.json. It wants a score for the whole or for each test, and has no way to hold one back. */
export function gradescopeJson(mark: Mark): string {
  const { checks, rows } = mark;
  const tests = rows.map(({ id, worth, result }, at) => {
    // An ending that only waits to be read earns its points, and the marker is shown its words.
    const hasPassed = result?.status === 'pass' || result?.isToBeRead;
    const isJudged = result && (hasPassed || result.status === 'fail');
    return {
      name: id,
      number: String(at + 1),
      max_score: worth,
      ...(isJudged && { score: hasPassed ? worth : 0, status: hasPassed ? 'passed' : 'failed' }),
      output: isJudged
        ? `${result.message}\n${detailsOf(result)}`.trim()
        : `Not checked, so this needs a look. ${result?.message ?? ''}`.trim(),
    };
  });
  const needsLook = !checks.ok || tests.some((test) => test.score === undefined && test.max_score > 0);
  const lead = needsLook
    ? 'NEEDS A LOOK: this score counts only what could be judged, and is not a mark.\n'
    : '';
  const output = lead + (checks.ok ? REPORT.summary(mark) : checks.reason);
  const score = totalOf(tests.map((test) => test.score));
  return `${JSON.stringify({ score, output, output_format: 'text', test_output_format: 'text', tests }, null, 2)}\n`;
}
