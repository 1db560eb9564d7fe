import { statSync } from 'node:fs';
import { basename } from 'node:path';
import {
  GAME_INFO,
  REPORT,
  success,
  type Attempt,
  type ChosenProgram,
  type Request,
  type Submission,
  type TestNews,
} from '#engine';
import { submissionsIn, testClass, testProgram, type TestOptions } from '../programs/tester';
import { ChosenFiles } from './chosen-files';

/** Tests the programs that the user has pointed at, one test at a time. */
export class Lab {
  /** The files of the last test's report, by name. */
  report: Record<string, string> = {};
  private readonly programs = new ChosenFiles();
  private running: { stop: AbortController; ended: Promise<unknown> } | undefined;

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  admit(path: string): ChosenProgram {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
    return { id: this.programs.admit(path), name: basename(path), isFolder };
  }

  /** Gives null if it is cancelled. */
  async test(
    { program, isClass, game, keys }: Request<'program:test'>,
    say: (news: TestNews) => void,
  ): Promise<Attempt<Submission[]> | null> {
    const { path } = this.programs.get(program);
    while (this.running) await this.cancel();
    const stop = new AbortController();
    const tested = this.examine(path, isClass, { game, keys: keys ?? undefined, signal: stop.signal }, say)
      .catch((error: unknown) => (stop.signal.aborted ? null : Promise.reject(error as Error)))
      .finally(() => (this.running = undefined));
    this.running = { stop, ended: Promise.allSettled([tested]) };
    return tested;
  }

  /** Resolves once its processes and folders are gone. */
  async cancel(): Promise<undefined> {
    this.running?.stop.abort();
    await this.running?.ended;
  }

  private async examine(
    path: string,
    isClass: boolean,
    options: TestOptions,
    say: (news: TestNews) => void,
  ): Promise<Attempt<Submission[]>> {
    if (!isClass) {
      const checks = await testProgram(path, options, (check) => {
        say({ check });
      });
      const submission = { name: basename(path), checks };
      this.report = { 'testReport.txt': REPORT.text(submission) };
      return success([submission]);
    }
    const names = submissionsIn(path);
    if (!names.ok) return names;
    say({ total: names.value.length });
    const submissions = await testClass(path, names.value, options, (submission) => {
      say({ submission });
    });
    this.report = {
      'classResults.csv': REPORT.csv(GAME_INFO[options.game].exercise?.checks ?? [], submissions),
      'classReport.txt': submissions.map((each) => REPORT.text(each)).join(`\n${'='.repeat(80)}\n`),
    };
    return success(submissions);
  }
}
