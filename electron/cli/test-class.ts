/** riposte-cli test --class: marking everyone in a download. */

import { join, resolve } from 'node:path';
import { groupedBy, plural } from '#engine/basics';
import { asText, REPORT, SOURCES, type Tested } from '#engine/grading';
import {
  columnIn,
  faultIn,
  fillSheet,
  markOf,
  marksCsv,
  mostFailed,
  newStudent,
  NOTHING_HANDED_IN,
  type GradeColumn,
  type Filled,
  type Mark,
} from '#engine/marking';
import { isOrWas } from '../disk/set-aside';
import {
  feedbackPages,
  feedbackZip,
  sheetAt,
  withDownload,
  type SheetFile,
  type Test,
  type Tester,
  type Upload,
} from '../grading';
import { EXIT, Exit, usageError } from './exit';
import { printLines, showProgress } from './terminal';
import type { TestOptions } from './test-options';
import { jsonOf, save, warnIfNative } from './test-output';

function tableOf(marks: readonly Mark[], { checks }: TestOptions): string[] {
  // Namesakes, and a class that is marked anonymously, are told apart by their ids.
  const byName = groupedBy(marks, ({ name }) => name);
  const labelOf = ({ name, id }: Mark): string =>
    byName.get(name)?.length === 1 ? name : `${name} ${id ?? ''}`;
  const width = Math.max(...marks.map((each) => labelOf(each).length), 10);
  const cellsOf = (mark: Mark): string[] => {
    if (!mark.checks.ok)
      return [
        REPORT.summary(mark) +
          (mark.checks.cause === 'needs-native' ? ' Add --native to run it with your own rights.' : ''),
      ];
    const statusOf = (id: string): string => mark.rows.find((row) => row.id === id)?.status ?? '';
    return [
      ...checks.map(({ id }) => statusOf(id).replace('not-checked', '-').padEnd(Math.max(id.length, 4))),
      (mark.score === null ? 'needs a look' : `${mark.score}/${mark.outOf}`) + (mark.late ? ', late' : ''),
    ];
  };
  const rows = [
    ['submission'.padEnd(width), ...checks.map(({ id }) => id), 'score'],
    ...marks.map((each) => [labelOf(each).padEnd(width), ...cellsOf(each)]),
  ];
  const lessons = mostFailed(marks, checks)
    .slice(0, 3)
    .map(({ id, failed }) => `${id} (${failed})`);
  return [
    ...rows.map((cells) => cells.join('  ').trimEnd()),
    '',
    ...marks.flatMap((each) => (each.checks.choice ? `${labelOf(each)}: ${each.checks.choice}` : [])),
    ...(lessons.length > 0 ? [`Failed most: ${lessons.join(', ')}.`] : []),
    `“-” is not checked. ${REPORT.notCovered}`,
  ];
}

type SheetAndColumn = SheetFile & { readonly column: GradeColumn };

const refusal = ({ sheet = '' }: TestOptions, reason: string): Exit =>
  new Exit(EXIT.file, `${sheet}: ${reason}`);

function sheetOf(options: TestOptions): SheetAndColumn | undefined {
  if (options.sheet === undefined) return undefined;
  const file = sheetAt(options.sheet);
  if (!file.ok) throw refusal(options, file.reason);
  const column = columnIn(file.value.sheet, options.column);
  if (!column.ok) throw usageError(`${column.reason} Say which with --column.`);
  return { ...file.value, column: column.value };
}

function accountOf({ column, maximum, rows, rowless }: Filled): string[] {
  const count = rows.filter(({ after }) => after.ok).length;
  return [
    `${plural(count, 'mark')} for the column “${column}”, scaled to a maximum of ${maximum}:`,
    ...rows.map(({ identity: { name }, before, after, mark = '' }) =>
      after.ok
        ? `  ${name}: ${before || 'empty'} → ${after.value} (${mark})`
        : `  ${name}: ${before || 'empty'}, not filled in. ${after.reason}`,
    ),
    ...rowless.map(({ name }) => `  The submission of ${name} matches no row.`),
  ];
}

function csvOf(marks: readonly Mark[], options: TestOptions, chosen?: SheetAndColumn): string | Uint8Array {
  if (!chosen) return marksCsv(options.checks, marks);
  const { sheet, column, canHold, bytesOf } = chosen;
  const filled = fillSheet(sheet, column, marks, { replace: options.replace ?? false, canHold });
  if (!filled.ok) throw refusal(options, filled.reason);
  console.error(asText(accountOf(filled.value).join('\n')));
  return bytesOf(filled.value.text);
}

function feedbackOf(
  marks: readonly Mark[],
  { feedback, scheme }: TestOptions,
): [string, string | Uint8Array][] {
  if (feedback === undefined) return [];
  if (!SOURCES.isZip(feedback))
    return feedbackPages(marks, scheme).map(([name, page]) => [join(feedback, name), page]);
  const { zip, notice } = feedbackZip(marks, scheme);
  if (notice) console.error(`${feedback}: ${notice}`);
  return [[feedback, zip]];
}

/** If the command is stopped, the students who were not reached keep their rows, so that the marks leave nobody out. */
async function markAll(
  tester: Tester,
  test: Test,
  uploads: readonly Upload[],
  { scheme, checks, json, feedback }: TestOptions,
): Promise<Mark[]> {
  const results = new Map<Upload, Tested>();
  const jobs = uploads.map((upload) => ({
    upload,
    work: async () => warnIfNative(await upload.work(), test, true),
  }));
  const progress = showProgress();
  progress(`Tested 0 of ${uploads.length}`);
  await tester
    .testClass(jobs, { ...test, skipsLines: !json && feedback === undefined }, ({ upload }, tested) => {
      progress(`Tested ${results.set(upload, tested).size} of ${uploads.length}`);
    })
    .catch((error: unknown) => {
      if (!test.signal.aborted) throw error;
    });
  progress('');
  return uploads.map((upload, key) => {
    // The command stores no work, so there is no digest to give.
    const attempt = { ...NOTHING_HANDED_IN, work: '', late: upload.late, returnAs: upload.returnAs };
    return markOf(newStudent(key, upload, attempt), scheme, results.get(upload), checks);
  });
}

export async function testClass(
  tester: Tester,
  test: Test,
  download: string,
  options: TestOptions,
): Promise<Mark[]> {
  const { game, json, csv, feedback } = options;
  const sheet = sheetOf(options);
  const tested = await withDownload(
    resolve(download),
    async ({ uploads, leftOut }) => {
      const fault = sheet && faultIn(sheet.sheet, sheet.column, uploads);
      if (fault) throw refusal(options, fault);
      for (const { entry, reason } of leftOut) console.error(`${download}: ${entry} is left out. ${reason}`);
      return { leftOut, marks: await markAll(tester, test, uploads, options) };
    },
    (path) => [csv, feedback, options.sheet].some((own) => own !== undefined && isOrWas(resolve(own), path)),
  );
  if (!tested.ok) throw new Exit(EXIT.file, `${download}: ${tested.reason}`);
  const { marks, leftOut } = tested.value;
  const whole = {
    game,
    passed: marks.every(REPORT.hasPassed),
    submissions: marks.map((mark) => ({ name: mark.name, id: mark.id, late: mark.late, ...jsonOf(mark) })),
    leftOut,
  };
  try {
    // The files come first, since a closed pipe ends the command. Feedback for half a class is of no use.
    save([
      ...(csv === undefined ? [] : [[csv, csvOf(marks, options, sheet)] as const]),
      ...(test.signal.aborted ? [] : feedbackOf(marks, options)),
    ]);
  } finally {
    await printLines(json ? [JSON.stringify(whole)] : tableOf(marks, options));
  }
  return marks;
}
