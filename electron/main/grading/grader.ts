import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { failure, success, type Result } from '#engine/basics';
import type { ChosenProgram, ProgramTexts, Request, Watch } from '#engine/contract';
import { GAME_INFO } from '#engine/games';
import { type CheckResult, type SessionSoFar, type Submission } from '#engine/grading';
import { watchFiles } from '../../disk/watch';
import type * as Programs from '../../grading';
import { isBuilt } from '../../grading/submissions/built';
import type { SandboxPaths } from '../../grading/sandbox/sandbox';
import { ChosenFiles } from '../files/chosen-files';
import { untilAborted } from '../shell/slow-work';

/** Loads the tester on first need. Most people never test a program, so the app starts without it. */
export const programs = (): Promise<typeof Programs> => import('../../grading');

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Tests the programs that the user has pointed at, one test at a time. */
export class Grader {
  lastTest: Submission | undefined;
  private readonly chosen = new ChosenFiles();
  private tester: Programs.Tester | undefined;
  private running: { stop: AbortController; ended: Promise<unknown> } | undefined;
  /** A listener for each screen that is open. A new screen may open before the old one has gone. */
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

  pathOf(program: number): string {
    return this.chosen.get(program).path;
  }

  /** Gives the program's sources and input file, or null if it has no source to show. */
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
    { sources, main, ...session }: Request<'grading:run'>,
    signal: AbortSignal,
  ): Promise<Result<SessionSoFar>> {
    return (await this.loadTester()).run(
      success({ sources: new Map(Object.entries(sources)), main }),
      session,
      signal,
    );
  }

  /** Stops whatever is being tested, and does `work` in its place. */
  async alone<T>(
    signal: AbortSignal,
    work: (tester: Programs.Tester, signal: AbortSignal) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    while (this.running) await this.cancel();
    const stop = new AbortController();
    const done = this.loadTester().then((tester) => work(tester, AbortSignal.any([signal, stop.signal])));
    this.running = { stop, ended: Promise.allSettled([done]).then(() => (this.running = undefined)) };
    await this.running.ended;
    this.followScreens();
    return stop.signal.aborted ? failure('Testing was stopped.') : done;
  }

  async test(
    { program, game, keys, isNative }: Request<'grading:test'>,
    watch: Required<Watch<CheckResult>>,
  ): Promise<Result<Submission>> {
    const path = this.pathOf(program);
    return this.alone(watch.signal, async (tester, signal) => {
      const { programFilesAt, withInputRemarks } = await programs();
      this.lastTest = undefined;
      const work = await programFilesAt(path);
      const folder = isFolder(path) ? path : dirname(path);
      const sources =
        work.ok && 'sources' in work.value ? [...work.value.sources.keys(), GAME_INFO[game].input] : [];
      // An editor may remove a file for a moment as it saves, so what was watched for this program stays watched.
      const before = this.sources.includes(path) ? this.sources : [];
      const isWatched = !isNative && !isBuilt(path);
      this.sources = isWatched
        ? [...new Set([...before, path, ...sources.map((source) => join(folder, source))])]
        : [];
      this.followScreens();
      const checks = await tester.test(work, {
        game,
        keys: keys ?? undefined,
        isNative,
        signal,
        tell: watch.onProgress,
      });
      return success(
        (this.lastTest = { name: basename(path), checks: withInputRemarks(checks, path, game) }),
      );
    });
  }

  /** Stops the running test, and resolves once its threads, processes and folders are gone. */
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
}
