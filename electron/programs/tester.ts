import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import {
  failure,
  GAME_INFO,
  success,
  type Attempt,
  type CheckResult,
  type Game,
  type Run,
  type Submission,
  type Trial,
} from '#engine';
import { codeOf, reasonFor } from '../disk/errors';
import { readUpTo } from '../disk/read-file';
import { compile, sourcesOf } from './compiler';
import { endStrays, runCapped, type Command } from './process';

const RUN_SECONDS = 5;
/** A program that has run out of time this often is not waited for again. */
const MOST_TIME_OUTS = 6;
const MOST_READ = 2 ** 21;
const MOST_SUBMISSIONS = 1000;

/** A file or folder to test, or a command line. */
export type Program = string | Command;

export interface TestOptions {
  readonly game: Game;
  readonly keys?: readonly string[] | undefined;
  /** Stops the test, which then rejects once its processes and folders are gone. */
  readonly signal: AbortSignal;
}

/** Builds and runs share the cores, however many programs are being tested. */
const onACore = pLimit(availableParallelism());

class Stalled extends Error {}

function textIn(path: string, encoding: BufferEncoding): string | null {
  const bytes = readUpTo(path, MOST_READ);
  return bytes.ok ? bytes.value.toString(encoding) : null;
}

async function runTrial(
  command: Command,
  trial: Trial,
  root: string,
  { game, signal }: TestOptions,
): Promise<Run> {
  const { input, results } = GAME_INFO[game];
  const cwd = mkdtempSync(join(root, 'run-'));
  if (trial.input !== null) writeFileSync(join(cwd, input), trial.input);
  const ended = await runCapped(command, {
    cwd,
    input: trial.keys.map((key) => `${key}\n`).join(''),
    seconds: RUN_SECONDS,
    signal,
  });
  const otherFiles = readdirSync(cwd).filter((name) => name !== input && name !== results);
  return { ...ended, results: textIn(join(cwd, results), 'utf8'), otherFiles };
}

async function examine(
  program: Program,
  root: string,
  options: TestOptions,
  onCheck?: (check: CheckResult) => void,
): Promise<Attempt<CheckResult[]>> {
  const { exercise } = GAME_INFO[options.game];
  if (!exercise) return failure('This game is not a programming exercise.');

  let command: Command = typeof program === 'string' ? [program] : program;
  const sources = typeof program === 'string' ? sourcesOf(program) : null;
  if (sources) {
    const home = statSync(command[0]).isDirectory() ? command[0] : dirname(command[0]);
    const folder = join(root, 'build');
    mkdirSync(folder);
    const built = await onACore(() => compile(sources, home, folder, options.signal));
    if (!built.ok) return built;
    command = [built.value];
  }
  const fileNames = (sources ?? command.slice(-1)).flatMap(
    (path) => textIn(path, 'latin1')?.match(/(?<=["\0])[\w:\\/ .~-]{1,200}\.(?:txt|dat|csv)(?=["\0])/g) ?? [],
  );

  let timeOuts = 0;
  const running: Promise<Run>[] = [];
  const run = async (trial: Trial): Promise<Run> => {
    if (trial.isLater) await pause(1000, null, options);
    const ran = onACore(() =>
      timeOuts < MOST_TIME_OUTS ? runTrial(command, trial, root, options) : Promise.reject(new Stalled()),
    );
    running.push(ran);
    if ((await ran).end === 'timed-out') timeOuts++;
    return ran;
  };

  const found = new Map<string, CheckResult>();
  try {
    for await (const [id, finding] of exercise.examine({ run, keys: options.keys, fileNames })) {
      const check = exercise.checks.find((each) => each.id === id);
      if (!check) continue;
      const result = { ...check, ...finding };
      found.set(id, result);
      onCheck?.(result);
    }
  } catch (error) {
    if (!(error instanceof Stalled)) throw error;
  } finally {
    await Promise.allSettled(running);
  }
  const message = `The program ran past ${RUN_SECONDS} seconds ${MOST_TIME_OUTS} times, so testing stopped. Take out any pauses.`;
  return success(
    exercise.checks.map((check) => found.get(check.id) ?? { ...check, status: 'not-checked', message }),
  );
}

/** Tests one program in a temporary folder. A failure is that it could not be built or started. */
export async function testProgram(
  program: Program,
  options: TestOptions,
  onCheck?: (check: CheckResult) => void,
): Promise<Attempt<CheckResult[]>> {
  setMaxListeners(0, options.signal);
  let root: string | undefined;
  try {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'riposte-test-')));
    return await examine(program, root, options, onCheck);
  } catch (error) {
    if (options.signal.aborted || !codeOf(error)) throw error;
    const isNoProgram = ['EACCES', 'ENOEXEC', 'EFTYPE', 'UNKNOWN'].includes(codeOf(error));
    return failure(
      `It could not be started. ${isNoProgram ? 'It is neither a C++ source nor a program that this computer can run.' : reasonFor(error)}`,
    );
  } finally {
    if (root) endStrays(root);
    if (root) rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The entries of a class's folder, one for each submission. */
export function submissionsIn(folder: string): Attempt<string[]> {
  try {
    const names = readdirSync(folder).filter(
      (name) => !/^(?:\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name),
    );
    if (names.length === 0) return failure('The folder has no submissions in it.');
    if (names.length > MOST_SUBMISSIONS)
      return failure(`A class holds at most ${MOST_SUBMISSIONS} submissions.`);
    return success(names.sort(new Intl.Collator('en', { numeric: true }).compare));
  } catch (error) {
    return failure(`The folder cannot be read. ${reasonFor(error)}`);
  }
}

export async function testClass(
  folder: string,
  names: readonly string[],
  options: TestOptions,
  onDone?: (submission: Submission) => void,
): Promise<Submission[]> {
  // More than one to a core, so that a core does not idle while a submission waits for the clock.
  const inTurn = pLimit(availableParallelism() * 2);
  const tests = names.map((name) =>
    inTurn(async () => {
      options.signal.throwIfAborted();
      const submission = {
        name: name.replace(/\p{Cc}/gu, '�'),
        checks: await testProgram(join(folder, name), options),
      };
      onDone?.(submission);
      return submission;
    }),
  );
  await Promise.allSettled(tests);
  return Promise.all(tests);
}
