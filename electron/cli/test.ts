/** riposte-cli test: does a program follow the rules? */

import { resolve } from 'node:path';
import { success } from '#engine/basics';
import { REPORT } from '#engine/grading';
import { gradescopeJson, markOf, newStudent, type Mark } from '#engine/marking';
import { programFilesAt, Tester, withInputRemarks, type Test } from '../grading';
import { beside } from './beside';
import { EXIT, Exit } from './exit';
import { print, printLines } from './terminal';
import { testClass } from './test-class';
import { testOptionsOf, type TestFlags, type TestOptions } from './test-options';
import { checkOutputs, jsonOf, save, warnIfNative } from './test-output';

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

const ADVICE: Partial<Record<string, string>> = {
  'needs-native': ' To do that, add --native.',
  several: ' Name the file of the one to test.',
};

async function testOne(tester: Tester, test: Test, options: TestOptions): Promise<Mark[]> {
  const { name, command, game, checks, scheme, json, gradescope } = options;
  const work = command ? success({ command }) : await programFilesAt(resolve(name));
  const tested = await tester.test(warnIfNative(work, test), test);
  const remarked = command ? tested : withInputRemarks(tested, resolve(name), game, scheme.terms.input);
  const mark = markOf(newStudent(0, { name, id: null }), scheme, remarked, checks);
  if (json) await printLines([JSON.stringify({ game, ...jsonOf(mark) })]);
  if (gradescope !== undefined) save([[gradescope, gradescopeJson(mark)]]);
  if (!mark.checks.ok) {
    const { reason, cause, playsInstead } = mark.checks;
    const advice = playsInstead ? ` Test it with --game ${playsInstead}.` : (ADVICE[cause ?? ''] ?? '');
    throw new Exit(EXIT.file, `${name}: ${reason}${advice}`);
  }
  const { score, outOf } = mark;
  const total = options.points && score !== null ? `Score: ${score} of ${outOf}.\n` : '';
  if (!json) await print(REPORT.text(mark) + total);
  return [mark];
}

export async function test(
  path: string | undefined,
  afterDashes: readonly string[],
  flags: TestFlags,
): Promise<void> {
  const options = testOptionsOf(path, afterDashes, flags);
  checkOutputs(options);
  const { game, scheme, keys, native: isNative } = options;
  const test = { game, terms: scheme.terms, keys, isNative, signal: stopSignal() };
  const tester = new Tester({ script: beside('sandbox.js'), toolchain: beside('../toolchain') });
  try {
    const submissions = await (options.class === undefined
      ? testOne(tester, test, options)
      : testClass(tester, test, options.class, options));
    if (!submissions.every(REPORT.hasPassed)) process.exitCode = EXIT.notAllPassed;
  } finally {
    await tester.close();
    test.signal.throwIfAborted();
  }
}
