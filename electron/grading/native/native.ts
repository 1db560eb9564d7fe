/** Testing a program with the user's own rights, in a temporary folder. Its entries are typed ahead. */

import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pLimit from 'p-limit';
import { failure } from '#engine/basics';
import {
  exerciseFor,
  testProgram,
  typedAhead,
  type CheckResult,
  type Conversation,
  type Files,
  type Project,
  type ProgramRun,
  type RunSetup,
  type Tested,
  type ProgramUnderTest,
  SOURCES,
} from '#engine/grading';
import { codeOf, reasonFor, tryDisk } from '../../disk/errors';
import { readUpTo } from '../../disk/read-file';
import { testOnlyPlayer } from '../choose-program';
import type { Order } from '../sandbox/sandbox';
import { compile } from './compiler';
import { endStrays, lacksLibrary, runCapped, type CommandLine } from './process';

const RUN_SECONDS = 5;
const MOST_READ = 2 ** 21;

export interface NativeTest extends Omit<Order, 'project'> {
  /** Stops the test, which then rejects once its processes and folders are gone. */
  readonly signal: AbortSignal;
  readonly tell?: ((check: CheckResult) => void) | undefined;
}

/** Builds and runs share the cores, however many programs are being tested. */
const onACore = pLimit(availableParallelism());

class NotStarted extends Error {}

function textIn(path: string, encoding: BufferEncoding): string | null {
  const bytes = readUpTo(path, MOST_READ);
  return bytes.ok ? bytes.value.toString(encoding) : null;
}

async function runOnce(
  command: CommandLine,
  setup: RunSetup & { lines: readonly string[]; isEnough?: ((output: string) => boolean) | undefined },
  root: string,
  { input, results }: Files,
  signal: AbortSignal,
): Promise<ProgramRun> {
  const cwd = mkdtempSync(join(root, 'run-'));
  // The file is never handed over at a path, which would be outside this folder.
  const name = setup.inputAs !== undefined && /^\w[^\\/:]*$/.test(setup.inputAs) ? setup.inputAs : input;
  if (setup.input !== null) writeFileSync(join(cwd, name), setup.input);
  const typed = setup.lines.map((key) => `${key}\n`).join('');
  const ended = await runCapped(command, {
    cwd,
    input: typed,
    seconds: RUN_SECONDS,
    signal,
    isEnough: setup.isEnough,
  });
  if (lacksLibrary(process.platform, ended))
    throw new NotStarted('It needs a library that this computer lacks. Test its source instead.');
  const files = readdirSync(cwd).filter((each) => each !== name);
  const written = files.find((each) => each.toLowerCase() === results.toLowerCase());
  return {
    ...ended,
    results: written ? textIn(join(cwd, written), 'utf8') : null,
    otherFiles: files.filter((each) => each !== written),
  };
}

async function testCommand(
  command: CommandLine,
  fileNames: readonly string[],
  root: string,
  test: NativeTest,
  source?: ProgramUnderTest['source'],
): Promise<Tested> {
  const running = new Set<Promise<ProgramRun>>();
  const converse = (files: Files): Conversation =>
    typedAhead(async (setup, lines, isEnough) => {
      if (setup.isLater) await pause(1000, null, test);
      const ran = onACore(() => runOnce(command, { ...setup, lines, isEnough }, root, files, test.signal));
      running.add(ran);
      return ran.finally(() => running.delete(ran));
    }, fileNames);
  try {
    return await testProgram(
      test.game,
      test.terms,
      { converse, keys: test.keys, source, fileNames },
      test.tell,
    );
  } finally {
    await Promise.allSettled(running);
  }
}

async function inTemporaryFolder(
  { signal }: NativeTest,
  work: (root: string) => Promise<Tested>,
): Promise<Tested> {
  let root = '';
  try {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'riposte-test-')));
    return await work(root);
  } catch (error) {
    signal.throwIfAborted();
    if (!codeOf(error) && !(error instanceof NotStarted)) throw error;
    const isNoProgram = ['EACCES', 'ENOEXEC', 'EFTYPE', 'UNKNOWN'].includes(codeOf(error));
    return failure(
      `It could not be started. ${isNoProgram ? 'It is not a program that this computer can run.' : reasonFor(error)}`,
    );
  } finally {
    if (root) endStrays(root);
    // A virus scanner may hold the folder, which is no reason to lose the results.
    if (root)
      tryDisk(() => {
        rmSync(root, { recursive: true, force: true, maxRetries: 5 });
      });
  }
}

export function testBuilt(command: CommandLine, test: NativeTest): Promise<Tested> {
  const fileNames = command.flatMap(
    (path) =>
      textIn(path, 'latin1')?.match(/(?<=["'\0])[\w:\\/ .~-]{1,200}\.(?:txt|dat|csv)(?=["'\0])/g) ?? [],
  );
  return inTemporaryFolder(test, (root) => testCommand(command, fileNames, root, test));
}

export const buildAndTest = (project: Project, support: string, test: NativeTest): Promise<Tested> =>
  inTemporaryFolder(test, (root) =>
    testOnlyPlayer(
      project,
      { exercise: exerciseFor(test.game, test.terms), isHandIn: test.isHandIn },
      async (units) => {
        const folder = mkdtempSync(join(root, 'build-'));
        const built = await onACore(() => compile(project, units, { folder, support }, test.signal));
        return built.ok
          ? testCommand([built.value], project.fileNames, root, test, SOURCES.partsOf(project.files, units))
          : built;
      },
    ),
  );
