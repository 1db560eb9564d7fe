/** riposte-cli test: does a program follow the rules? */

import { join, resolve } from 'node:path';
import { success, type Attempt } from '#engine/basics';
import { feedbackFor, lessonsOf, markOf, nextStep, REPORT, statusOf, type Submission } from '#engine/grading';
import { checkWritable, writeKeepingOlder } from '../disk/keep-older';
import { isOrWas } from '../disk/set-aside';
import {
  Tester,
  withDownload,
  withInputRemarks,
  programFilesAt,
  type Test,
  type ProgramFiles,
} from '../grading';
import { beside } from './beside';
import { EXIT, Exit } from './exit';
import { print, printLines } from './terminal';
import { testOptionsOf, type TestFlags, type TestOptions } from './test-options';

const OWN_RIGHTS = 'This runs outside the sandbox, with your own rights.';

function jsonOf(submission: Submission, { checks: all, points }: TestOptions): object {
  const { checks } = submission;
  return {
    passed: REPORT.hasPassed(submission),
    ...markOf(submission, all, points),
    next: (checks.ok ? nextStep(checks.value)?.id : undefined) ?? null,
    // What leads the sandbox to a failure's lines means nothing outside it.
    checks: (checks.ok ? checks.value : []).map(({ evidence, ...check }) => ({
      ...check,
      evidence: evidence && { ...evidence, trail: undefined, replay: undefined },
    })),
    remarks: checks.remarks ?? [],
    ...(!checks.ok && { error: checks.reason, where: checks.where }),
    ...(checks.choice && { note: checks.choice }),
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

function warnIfNative<T extends Attempt<ProgramFiles | object>>(
  work: T,
  { isNative }: Test,
  isClass = false,
): T {
  if (isWarned || !work.ok || (!isNative && (isClass || 'sources' in work.value))) return work;
  console.error(OWN_RIGHTS);
  isWarned = true;
  return work;
}

const unwritable = (path: string, reason: string): string => `${path}: It cannot be written. ${reason}`;

function checkOutputs({ csv, gradescope, feedback }: TestOptions): void {
  for (const [path, kind] of [
    [csv, 'file'],
    [gradescope, 'file'],
    [feedback, 'folder'],
  ] as const) {
    const checked = path === undefined ? undefined : checkWritable(resolve(path), kind);
    if (checked?.ok === false) throw new Exit(EXIT.file, unwritable(String(path), checked.reason));
  }
}

/** Writes all that it can before it gives up on the rest. */
function save(files: readonly (readonly [path: string, text: string])[]): void {
  const failures = files.flatMap(([path, text]) => {
    const written = writeKeepingOlder(path, text);
    if (written.ok && written.value) console.error(`${path}: The older file was kept as ${written.value}.`);
    return written.ok ? [] : unwritable(path, written.reason);
  });
  if (failures.length > 0) throw new Exit(EXIT.file, failures.join('\n'));
}

const ADVICE: Partial<Record<string, string>> = {
  'needs-native': ' To do that, add --native.',
  several: ' Name the file of the one to test.',
};

async function testOne(tester: Tester, test: Test, options: TestOptions): Promise<Submission[]> {
  const { name, command, game, checks, points, json, gradescope } = options;
  const work = command ? success({ command }) : await programFilesAt(resolve(name));
  const tested = await tester.test(warnIfNative(work, test), test);
  const submission = { name, checks: command ? tested : withInputRemarks(tested, resolve(name), game) };
  if (json) await printLines([JSON.stringify({ game, ...jsonOf(submission, options) })]);
  if (gradescope !== undefined) save([[gradescope, REPORT.gradescope(submission, checks, points)]]);
  if (!submission.checks.ok) {
    const { reason, cause } = submission.checks;
    throw new Exit(EXIT.file, `${name}: ${reason}${ADVICE[cause ?? ''] ?? ''}`);
  }
  const { score, outOf } = markOf(submission, checks, points);
  const mark = Object.keys(points).length > 0 && score !== null ? `Score: ${score} of ${outOf}.\n` : '';
  if (!json) await print(REPORT.text(submission) + mark);
  return [submission];
}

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

async function testMany(
  tester: Tester,
  test: Test,
  download: string,
  options: TestOptions,
): Promise<Submission[]> {
  const { game, checks, points, json, csv, feedback } = options;
  const tested = await withDownload(
    resolve(download),
    async ({ handIns, leftOut }) => {
      for (const { entry, reason } of leftOut) console.error(`${download}: ${entry} is left out. ${reason}`);
      const warned = handIns.map((each) => ({
        ...each,
        work: async () => warnIfNative(await each.work(), test, true),
      }));
      return { leftOut, submissions: await tester.testClass(warned, test) };
    },
    (path) => [csv, feedback].some((output) => output !== undefined && isOrWas(resolve(output), path)),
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
  const pages = feedback === undefined ? [] : [...feedbackFor(submissions, checks, points)];
  try {
    // The files come first, since a closed pipe ends the command.
    save([
      ...(csv === undefined ? [] : [[csv, REPORT.csv(checks, submissions, points)] as const]),
      ...pages.map(([name, page]) => [join(feedback ?? '', name), page] as const),
    ]);
  } finally {
    await printLines(json ? [JSON.stringify(whole)] : tableOf(submissions, options));
  }
  return submissions;
}

export async function test(
  path: string | undefined,
  afterDashes: readonly string[],
  flags: TestFlags,
): Promise<void> {
  const options = testOptionsOf(path, afterDashes, flags);
  checkOutputs(options);
  const { game, keys, native: isNative } = options;
  const test = { game, keys, isNative, signal: stopSignal() };
  const tester = new Tester({ script: beside('sandbox.js'), toolchain: beside('../toolchain') });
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
