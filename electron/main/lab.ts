import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { failure, SOURCES, success } from '#engine';
import type { Attempt, ChosenProgram, ClassList, Game, Listed, Request, Submission, TestNews } from '#engine';
import { watchFiles } from '../disk/watch';
import type * as Programs from '../programs';
import { isBuilt } from '../programs/built';
import type { SandboxPaths } from '../sandbox/sandbox';
import { ChosenFiles } from './chosen-files';
import type { Messenger } from './messenger';

/** Most people never test a program, so the app starts without it. */
const programs = (): Promise<typeof Programs> => import('../programs');

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

export interface Sitting {
  readonly name: string;
  readonly game: Game;
  readonly isClass: boolean;
  readonly submissions: Submission[];
}

/** Tests the programs that the user has pointed at, one test at a time. */
export class Lab {
  /** The last test, as far as it got. */
  sitting: Sitting | undefined;
  private readonly chosen = new ChosenFiles();
  private tester: Programs.Tester | undefined;
  private running: { stop: AbortController; ended: Promise<unknown> } | undefined;
  private isAttended = false;
  private sources: readonly string[] = [];
  private unwatch: (() => void) | undefined;

  constructor(
    private readonly paths: SandboxPaths,
    private readonly messenger: Messenger,
  ) {}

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

  attend(isAttended: boolean): void {
    this.isAttended = isAttended;
    this.unwatch?.();
    this.unwatch = isAttended
      ? watchFiles(this.sources, () => {
          this.messenger.notify('program:saved', undefined);
        })
      : undefined;
    if (!isAttended && !this.running) void this.tester?.close();
  }

  /** Who is in a download. Unless it is said to be a class, it is one only if a course site made it. */
  async list({ program, isClass }: Request<'program:list'>): Promise<Attempt<ClassList> | null> {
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

  /** Gives null if it is cancelled. */
  async test(request: Request<'program:test'>): Promise<Attempt<Submission[]> | null> {
    const { path } = this.chosen.get(request.program);
    while (this.running) await this.cancel();
    const stop = new AbortController();
    const tested = this.examine(path, request, stop.signal);
    this.running = { stop, ended: Promise.allSettled([tested]).then(() => (this.running = undefined)) };
    await this.running.ended;
    if (!this.isAttended) this.attend(false);
    return stop.signal.aborted ? null : tested;
  }

  /** Resolves once its threads, processes and folders are gone. */
  async cancel(): Promise<undefined> {
    this.running?.stop.abort();
    await this.running?.ended;
  }

  private async examine(
    path: string,
    request: Request<'program:test'>,
    signal: AbortSignal,
  ): Promise<Attempt<Submission[]>> {
    const { game, keys, isClass, isNative, only, ticket } = request;
    const tester = (this.tester ??= new (await programs()).Tester(this.paths));
    // A class leaves the sandbox one student at a time, each at a press of their own button.
    const test = {
      game,
      keys: keys ?? undefined,
      isNative: isNative && (!isClass || only !== undefined),
      signal,
    };
    const say = (news: TestNews): void => {
      this.messenger.notify('program:news', { ...news, ticket });
    };
    if (only === undefined || !this.sitting)
      this.sitting = { name: basename(path), game, isClass, submissions: [] };
    const { submissions } = this.sitting;
    this.sources = [];
    if (isClass)
      return (await programs()).withDownload(path, async ({ handIns }) => {
        // Whoever is not reached keeps a row, so that the marks leave nobody out.
        if (only === undefined)
          submissions.push(
            ...handIns.map(({ name, id, late }) => ({
              name,
              id,
              late,
              checks: failure('It was not tested.'),
            })),
          );
        const again = only === undefined ? undefined : submissions[only];
        const wanted = handIns.filter(({ name, id }) => !again || (name === again.name && id === again.id));
        await tester.testClass(wanted, test, (submission, at) => {
          submissions[only ?? at] = submission;
          say({ submission, at: only ?? at });
        });
        return submissions;
      });

    const work = await (await programs()).workAt(path);
    if (work.ok && 'sources' in work.value && !isNative) {
      const folder = isFolder(path) ? path : dirname(path);
      this.sources = SOURCES.isZip(path)
        ? [path]
        : Array.from(work.value.sources.keys(), (source) => join(folder, source));
    }
    this.attend(this.isAttended);
    submissions.push({
      name: basename(path),
      checks: await tester.test(work, {
        ...test,
        tell: (check) => {
          say({ check });
        },
      }),
    });
    return success(submissions);
  }
}
