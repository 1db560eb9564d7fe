/** riposte-cli test: does a program follow the rules? */

import { join, resolve } from 'node:path';
import { feedbackFor, lessonsOf, markOf, REPORT, success, type Attempt, type Submission } from '#engine';
import { replaceFile } from '../disk/replace-file';
import { Tester, withDownload, workAt, type Test, type Work } from '../programs';
import type { SandboxPaths } from '../sandbox/sandbox';
import { EXIT, Exit } from './exit';
import { print, printLines } from './terminal';
import { parseTestOptions, type TestOptions } from './test-options';

const OWN_RIGHTS = 'This runs outside the sandbox, with your own rights.';

function jsonOf(submission: Submission, { checks: all, points }: TestOptions): object {
  const { checks } = submission;
  return {
    passed: REPORT.hasPassed(submission),
    ...markOf(submission, all, points),
    checks: checks.ok ? checks.value : [],
    ...(!checks.ok && { error: checks.reason }),
  };
}

/** Ends the programs being tested, and clears up after them, before the command itself stops. */
function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      stop.abort(new Exit(EXIT.interrupted, '\nriposte-cli: Stopped.'));
    });
  }
  return stop.signal;
}

let isWarned = !process.stderr.isTTY;

function warnIfNative<T extends Attempt<Work | object>>(work: T, { isNative }: Test): T {
  if (isWarned || !work.ok || (!isNative && 'sources' in work.value)) return work;
  console.error(OWN_RIGHTS);
  isWarned = true;
  return work;
}

function save(path: string, text: string): void {
  const written = replaceFile(path, text);
  if (!written.ok) throw new Exit(EXIT.file, `${path}: It cannot be written. ${written.reason}`);
}

async function testOne(tester: Tester, test: Test, options: TestOptions): Promise<Submission[]> {
  const { name, command, game, checks, points, json, gradescope } = options;
  const work = command ? success({ command }) : await workAt(resolve(name));
  const submission = { name, checks: await tester.test(warnIfNative(work, test), test) };
  if (json) await printLines([JSON.stringify({ game, ...jsonOf(submission, options) })]);
  if (gradescope !== undefined) save(gradescope, REPORT.gradescope(submission, checks, points));
  if (!submission.checks.ok) {
    const { reason, cause } = submission.checks;
    throw new Exit(
      EXIT.file,
      `${name}: ${reason}${cause === 'needs-native' ? ' To do that, add --native.' : ''}`,
    );
  }
  const { score, outOf } = markOf(submission, checks, points);
  const mark = Object.keys(points).length > 0 && score !== null ? `Score: ${score} of ${outOf}.\n` : '';
  if (!json) await print(REPORT.text(submission) + mark);
  return [submission];
}

function tableOf(submissions: readonly Submission[], { checks, points }: TestOptions): string[] {
  const width = Math.max(...submissions.map(({ name }) => name.length), 10);
  const cellsOf = (submission: Submission): string[] => {
    const { score, outOf } = markOf(submission, checks, points);
    if (!submission.checks.ok) return [REPORT.summary(submission)];
    return [
      ...submission.checks.value.map(({ id, status }) =>
        (status === 'not-checked' ? '-' : status).padEnd(Math.max(id.length, 4)),
      ),
      (score === null ? 'needs a look' : `${score}/${outOf}`) + (submission.late ? ', late' : ''),
    ];
  };
  const rows = [
    ['submission'.padEnd(width), ...checks.map(({ id }) => id), 'score'],
    ...submissions.map((each) => [each.name.padEnd(width), ...cellsOf(each)]),
  ];
  const lessons = lessonsOf(submissions, checks)
    .slice(0, 3)
    .map(({ id, failed }) => `${id} (${failed})`);
  return [
    ...rows.map((cells) => cells.join('  ').trimEnd()),
    '',
    ...(lessons.length > 0 ? [`Failed most: ${lessons.join(', ')}.`] : []),
    `“-” is not checked. ${REPORT.notCovered}`,
  ];
}

async function testMany(
  tester: Tester,
  test: Test,
  download: string,
  options: TestOptions,
): Promise<Submission[]> {
  const { game, checks, points, json, csv, feedback } = options;
  const tested = await withDownload(
    resolve(download),
    (handIns) =>
      tester.testClass(
        handIns.map((each) => ({ ...each, work: async () => warnIfNative(await each.work(), test) })),
        test,
      ),
    (path) => [csv, feedback].some((output) => output !== undefined && resolve(output) === path),
  );
  if (!tested.ok) throw new Exit(EXIT.file, `${download}: ${tested.reason}`);
  const submissions = tested.value;
  const whole = {
    game,
    passed: submissions.every(REPORT.hasPassed),
    submissions: submissions.map((each) => ({
      name: each.name,
      id: each.id,
      late: each.late,
      ...jsonOf(each, options),
    })),
  };
  await printLines(json ? [JSON.stringify(whole)] : tableOf(submissions, options));
  if (csv !== undefined) save(csv, REPORT.csv(checks, submissions, points));
  if (feedback !== undefined)
    for (const [name, page] of feedbackFor(submissions, checks, points)) save(join(feedback, name), page);
  return submissions;
}

export async function test(args: string[], paths: SandboxPaths): Promise<void> {
  const options = parseTestOptions(args);
  const { game, keys, isNative } = options;
  const test = { game, keys, isNative, signal: stopSignal() };
  const tester = new Tester(paths);
  try {
    const submissions = await (options.class === undefined
      ? testOne(tester, test, options)
      : testMany(tester, test, options.class, options));
    if (!submissions.every(REPORT.hasPassed)) process.exitCode = EXIT.notAllPassed;
  } finally {
    await tester.close();
    test.signal.throwIfAborted();
  }
}
