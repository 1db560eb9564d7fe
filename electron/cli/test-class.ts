/** riposte-cli test --class: marking everyone in a download. */

import { join, resolve } from 'node:path';
import { failure } from '#engine/basics';
import { GAME_INFO } from '#engine/games';
import {
  asText,
  columnIn,
  feedbackFor,
  fillSheet,
  lessonsOf,
  markOf,
  REPORT,
  statusOf,
  type Submission,
} from '#engine/grading';
import { isOrWas } from '../disk/set-aside';
import {
  sheetAt,
  withDownload,
  zipOf,
  type Download,
  type SheetFile,
  type Test,
  type Tester,
} from '../grading';
import { EXIT, Exit, usageError } from './exit';
import { printLines } from './terminal';
import type { TestOptions } from './test-options';
import { isZip, jsonOf, save, warnIfNative } from './test-output';

function tableOf(submissions: readonly Submission[], { checks, points }: TestOptions): string[] {
  // Namesakes, and a class that is marked anonymously, are told apart by their ids.
  const labelOf = ({ name, id }: Submission): string =>
    submissions.filter((other) => other.name === name).length > 1 ? `${name} ${id ?? ''}` : name;
  const width = Math.max(...submissions.map((each) => labelOf(each).length), 10);
  const cellsOf = (submission: Submission): string[] => {
    const { score, outOf } = markOf(submission, checks, points);
    if (!submission.checks.ok)
      return [
        REPORT.summary(submission) +
          (submission.checks.cause === 'needs-native' ? ' Add --native to run it with your own rights.' : ''),
      ];
    return [
      ...checks.map(({ id }) =>
        (statusOf(submission, id)?.replace('not-checked', '-') ?? '').padEnd(Math.max(id.length, 4)),
      ),
      (score === null ? 'needs a look' : `${score}/${outOf}`) + (submission.late ? ', late' : ''),
    ];
  };
  const rows = [
    ['submission'.padEnd(width), ...checks.map(({ id }) => id), 'score'],
    ...submissions.map((each) => [labelOf(each).padEnd(width), ...cellsOf(each)]),
  ];
  const lessons = lessonsOf(submissions, checks)
    .slice(0, 3)
    .map(({ id, failed }) => `${id} (${failed})`);
  return [
    ...rows.map((cells) => cells.join('  ').trimEnd()),
    '',
    ...submissions.flatMap((each) => (each.checks.choice ? `${labelOf(each)}: ${each.checks.choice}` : [])),
    ...(lessons.length > 0 ? [`Failed most: ${lessons.join(', ')}.`] : []),
    `“-” is not checked. ${REPORT.notCovered}`,
  ];
}

type ChosenSheet = SheetFile & { readonly column: string };

function sheetOf({ sheet: path, column: start }: TestOptions): ChosenSheet | undefined {
  if (path === undefined) return undefined;
  const file = sheetAt(path);
  if (!file.ok) throw new Exit(EXIT.file, `${path}: ${file.reason}`);
  const column = columnIn(file.value.sheet, start);
  if (!column.ok) throw usageError(`${column.reason} Say which with --column.`);
  return { ...file.value, column: column.value };
}

function marksOf(
  submissions: readonly Submission[],
  { checks, points }: TestOptions,
  chosen?: ChosenSheet,
): string | Uint8Array {
  if (!chosen) return REPORT.csv(checks, submissions, points);
  const marked = submissions.map((submission) => ({ submission, mark: markOf(submission, checks, points) }));
  const { text, left } = fillSheet(chosen.sheet, chosen.column, marked);
  for (const line of left) console.error(`Not filled in: ${asText(line)}`);
  return chosen.bytesOf(text);
}

function pagesOf(
  submissions: readonly Submission[],
  { feedback, checks, points, game }: TestOptions,
): [string, string | Uint8Array][] {
  if (feedback === undefined) return [];
  const pages = feedbackFor(submissions, checks, points, {
    title: GAME_INFO[game].title,
    isForSite: isZip(feedback),
  });
  return isZip(feedback)
    ? [[feedback, zipOf(pages)]]
    : [...pages].map(([name, page]) => [join(feedback, name), page]);
}

/** If it is stopped, whoever was not reached keeps a row, so that the marks leave nobody out. */
async function testAll(tester: Tester, test: Test, { handIns }: Download): Promise<Submission[]> {
  const submissions: Submission[] = handIns.map((each) => ({
    ...each,
    checks: failure('It was not tested.'),
  }));
  const warned = handIns.map((each) => ({
    ...each,
    work: async () => warnIfNative(await each.work(), test, true),
  }));
  const progress = (words: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${words}`);
  };
  let done = 0;
  progress(`Tested 0 of ${handIns.length}`);
  await tester
    .testClass(warned, test, (submission, at) => {
      submissions[at] = submission;
      progress(`Tested ${++done} of ${handIns.length}`);
    })
    .catch((error: unknown) => {
      if (!test.signal.aborted) throw error;
    });
  progress('');
  return submissions;
}

export async function testClass(
  tester: Tester,
  test: Test,
  download: string,
  options: TestOptions,
): Promise<Submission[]> {
  const { game, json, csv, feedback } = options;
  const sheet = sheetOf(options);
  const tested = await withDownload(
    resolve(download),
    async (found) => {
      for (const { entry, reason } of found.leftOut)
        console.error(`${download}: ${entry} is left out. ${reason}`);
      return { leftOut: found.leftOut, submissions: await testAll(tester, test, found) };
    },
    (path) => [csv, feedback, options.sheet].some((own) => own !== undefined && isOrWas(resolve(own), path)),
  );
  if (!tested.ok) throw new Exit(EXIT.file, `${download}: ${tested.reason}`);
  const { submissions, leftOut } = tested.value;
  const whole = {
    game,
    passed: submissions.every(REPORT.hasPassed),
    submissions: submissions.map((each) => ({
      name: each.name,
      id: each.id,
      late: each.late,
      ...jsonOf(each, options),
    })),
    leftOut,
  };
  try {
    // The files come first, since a closed pipe ends the command. Feedback for half a class is of no use.
    save([
      ...(csv === undefined ? [] : [[csv, marksOf(submissions, options, sheet)] as const]),
      ...(test.signal.aborted ? [] : pagesOf(submissions, options)),
    ]);
  } finally {
    await printLines(json ? [JSON.stringify(whole)] : tableOf(submissions, options));
  }
  return submissions;
}
