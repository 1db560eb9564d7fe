import { setFlagsFromString } from 'node:v8';
import workerpool from 'workerpool';
import { success, type Result } from '#engine/basics';
import {
  exerciseFor,
  remarksOn,
  SOURCES,
  testProgram,
  watched,
  type CheckResult,
  type Conversation,
  type Files,
  type Project,
  type Tested,
  type WatchedRun,
  type Session,
  type SessionSoFar,
} from '#engine/grading';
import { testOnlyPlayer } from '../choose-program';
import { Compiler, lacks, type Built } from './compiler';
import { withLines } from './lines';
import { NeedsThreads, runInSandbox, sessionSoFar } from './run';
import type { Order } from './sandbox';

// Optimising Clang's own code, as V8 would at once, takes longer than the builds that it speeds up.
setFlagsFromString('--wasm-tiering-budget=200000000');

let loaded: Compiler | undefined;
/** A program that is being played is run again for each entry, and is most often the one that was just tested. */
let latest: { readonly key: string; readonly built: Built } | undefined;

async function unlessThreads<T>(work: () => T | Promise<T>): Promise<T | Result<never>> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof NeedsThreads) return lacks('threads');
    throw error;
  }
}

async function test(
  { project, game, terms, keys, isHandIn, skipsLines }: Order,
  toolchain: string,
): Promise<Tested> {
  const exercise = exerciseFor(game, terms);
  const compiler = (loaded ??= new Compiler(toolchain));
  return testOnlyPlayer(project, { exercise, isHandIn }, async (units) => {
    const made = await compiler.build(project.files, units);
    if (!('module' in made)) return made;
    const runs: Pick<WatchedRun, 'opened' | 'made' | 'seedings'>[] = [];
    const converse = (files: Files): Conversation =>
      watched((setup, answer) => {
        // Each run has its number for a seed, so the same source always gets the same verdict.
        const run = runInSandbox(made.module, files, setup, answer, runs.length);
        runs.push({ opened: run.opened, made: run.made, seedings: run.seedings });
        return run;
      }, project.fileNames);
    const subject = {
      converse,
      keys,
      source: SOURCES.partsOf(project.files, units),
      fileNames: project.fileNames,
    };
    return unlessThreads(async () => {
      const tested = await testProgram(game, terms, subject, workerpool.workerEmit);
      if (project.programs.length === 1 || (tested.ok && exercise.plays(tested.value)))
        latest = { key: JSON.stringify(project), built: made };
      if (!tested.ok) return tested;
      const checks: CheckResult[] = [];
      for (const check of tested.value)
        checks.push(skipsLines ? check : await withLines(check, exercise.files, compiler, made));
      const remarks = [...made.warnings, ...remarksOn(runs, exercise.files), ...(tested.remarks ?? [])];
      return { ...success(checks), remarks };
    });
  });
}

async function run(project: Project, session: Session, toolchain: string): Promise<Result<SessionSoFar>> {
  const key = JSON.stringify(project);
  let refusal: Result<never> | undefined;
  for (const units of project.programs[0]?.builds ?? []) {
    if (latest?.key === key) break;
    const made = await (loaded ??= new Compiler(toolchain)).build(project.files, units);
    if ('module' in made) latest = { key, built: made };
    else refusal ??= made;
  }
  const module = latest?.key === key ? latest.built.module : undefined;
  return module ? unlessThreads(() => success(sessionSoFar(module, session))) : (refusal ?? lacks('a main'));
}

workerpool.worker({ test, run });
