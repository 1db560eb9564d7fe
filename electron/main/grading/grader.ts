import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { failure, success, type Attempt } from '#engine/basics';
import type {
  ChosenProgram,
  ClassList,
  Listed,
  ProgramTexts,
  Request,
  TestProgress,
  Watch,
} from '#engine/contract';
import { SOURCES, type ExerciseName, type SessionSoFar, type Submission } from '#engine/grading';
import { watchFiles } from '../../disk/watch';
import type * as Programs from '../../grading';
import { isBuilt } from '../../grading/submissions/built';
import type { SandboxPaths } from '../../grading/sandbox/sandbox';
import { ChosenFiles } from '../files/chosen-files';
import { untilAborted } from '../shell/slow-work';

/** Most people never test a program, so the app starts without it. */
const programs = (): Promise<typeof Programs> => import('../../grading');

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

export interface LastTest {
  readonly name: string;
  readonly game: ExerciseName;
  readonly isClass: boolean;
  readonly submissions: Submission[];
}

/** Tests the programs that the user has pointed at, one test at a time. */
export class Grader {
  /** The last test, as far as it got. */
  lastTest: LastTest | undefined;
  private readonly chosen = new ChosenFiles();
  private tester: Programs.Tester | undefined;
  private running: { stop: AbortController; ended: Promise<unknown> } | undefined;
  /** One for each screen that is open. A new screen may open before the old one has gone. */
  private readonly onSaved = new Set<() => void>();
  private sources: readonly string[] = [];
  private unwatch: (() => void) | undefined;

  constructor(private readonly paths: SandboxPaths) {}

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  admit(path: string): ChosenProgram {
    return {
      id: this.chosen.admit(path),
      name: basename(path),
      isFolder: isFolder(path),
      isBuilt: isBuilt(path),
    };
  }

  /** Until the signal, keeps the compiler loaded and reports each save of the source that was tested. */
  async attend({ signal, onProgress }: Required<Watch<'saved'>>): Promise<undefined> {
    const listener = (): void => {
      onProgress('saved');
    };
    this.onSaved.add(listener);
    this.followScreens();
    await untilAborted(signal);
    this.onSaved.delete(listener);
    this.followScreens();
  }

  /** Who is in a download. Unless it is said to be a class, it is one only if a course site made it. */
  async list({ program, isClass }: Request<'grading:list'>): Promise<Attempt<ClassList> | null> {
    const { path } = this.chosen.get(program);
    const listed: Listed[] = [];
    const opened = await (
      await programs()
    ).withDownload(path, async ({ handIns, leftOut }) => {
      for (const { work, ...student } of isClass || handIns.some(({ id }) => id !== null) ? handIns : []) {
        const found = await work();
        const files = found.ok
          ? success('sources' in found.value ? [...found.value.sources.keys()] : [student.name])
          : found;
        listed.push({ ...student, files });
      }
      return { students: listed, leftOut };
    });
    return isClass || listed.length > 0 ? opened : null;
  }

  /** Null for what has no source to show. */
  async read({ program, game }: Request<'grading:read'>): Promise<ProgramTexts | null> {
    const { path } = this.chosen.get(program);
    const { programFilesAt, ownInputBeside } = await programs();
    const work = await programFilesAt(path);
    if (!work.ok || !('sources' in work.value)) return null;
    return {
      sources: Object.fromEntries(work.value.sources),
      ownInput: ownInputBeside(path, game)?.text ?? null,
    };
  }

  async run(
    { program, game, ...session }: Request<'grading:run'>,
    signal: AbortSignal,
  ): Promise<Attempt<SessionSoFar>> {
    const work = await (await programs()).programFilesAt(this.chosen.get(program).path);
    return (await this.loadTester()).run(work, game, session, signal);
  }

  async test(
    request: Request<'grading:test'>,
    { signal, onProgress }: Required<Watch<TestProgress>>,
  ): Promise<Attempt<Submission[]>> {
    const { path } = this.chosen.get(request.program);
    while (this.running) await this.cancel();
    const stop = new AbortController();
    const watch = { signal: AbortSignal.any([signal, stop.signal]), onProgress };
    const tested = request.isClass
      ? this.testClass(path, request, watch)
      : this.testOne(path, request, watch);
    this.running = { stop, ended: Promise.allSettled([tested]).then(() => (this.running = undefined)) };
    await this.running.ended;
    this.followScreens();
    return stop.signal.aborted ? failure('Testing was stopped.') : tested;
  }

  /** Resolves once its threads, processes and folders are gone. */
  async cancel(): Promise<undefined> {
    this.running?.stop.abort();
    await this.running?.ended;
  }

  private followScreens(): void {
    this.unwatch?.();
    const isOpen = this.onSaved.size > 0;
    this.unwatch = isOpen
      ? watchFiles(this.sources, () => {
          for (const listener of this.onSaved) listener();
        })
      : undefined;
    if (!isOpen && !this.running) void this.tester?.close();
  }

  private async loadTester(): Promise<Programs.Tester> {
    return (this.tester ??= new (await programs()).Tester(this.paths));
  }

  private async testOne(
    path: string,
    { game, keys, isNative }: Request<'grading:test'>,
    { signal, onProgress }: Required<Watch<TestProgress>>,
  ): Promise<Attempt<Submission[]>> {
    const name = basename(path);
    this.lastTest = undefined;
    const work = await (await programs()).programFilesAt(path);
    const folder = isFolder(path) ? path : dirname(path);
    const sources = work.ok && 'sources' in work.value && !isNative ? [...work.value.sources.keys()] : [];
    this.sources = sources.map((source) => (SOURCES.isZip(path) ? path : join(folder, source)));
    this.followScreens();
    const checks = await (
      await this.loadTester()
    ).test(work, {
      ...{ game, keys: keys ?? undefined, isNative, signal },
      tell: (check) => {
        onProgress({ check });
      },
    });
    this.lastTest = {
      name,
      game,
      isClass: false,
      submissions: [{ name, checks: (await programs()).withInputRemarks(checks, path, game) }],
    };
    return success(this.lastTest.submissions);
  }

  private async testClass(
    path: string,
    { game, keys, isNative, only }: Request<'grading:test'>,
    { signal, onProgress }: Required<Watch<TestProgress>>,
  ): Promise<Attempt<Submission[]>> {
    if (only === undefined || !this.lastTest)
      this.lastTest = { name: basename(path), game, isClass: true, submissions: [] };
    const { submissions } = this.lastTest;
    this.sources = [];
    // A class leaves the sandbox one student at a time, each at a press of their own button.
    const test = { game, keys: keys ?? undefined, isNative: isNative && only !== undefined, signal };
    return (await programs()).withDownload(path, async ({ handIns }) => {
      // Whoever is not reached keeps a row, so that the marks leave nobody out.
      if (only === undefined)
        submissions.push(
          ...handIns.map(({ name, id, late }) => ({ name, id, late, checks: failure('It was not tested.') })),
        );
      const again = only === undefined ? undefined : submissions[only];
      const wanted = handIns.filter(({ name, id }) => !again || (name === again.name && id === again.id));
      await (
        await this.loadTester()
      ).testClass(wanted, test, (submission, at) => {
        submissions[only ?? at] = submission;
        onProgress({ submission, at: only ?? at });
      });
      return submissions;
    });
  }
}
