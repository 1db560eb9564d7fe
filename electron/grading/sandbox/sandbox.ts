import { availableParallelism, totalmem } from 'node:os';
import pLimit from 'p-limit';
import workerpool from 'workerpool';
import { failure, type Result, type Failure } from '#engine/basics';
import type {
  CheckResult,
  ExerciseName,
  Project,
  Session,
  SessionSoFar,
  ExerciseTerms,
  Tested,
} from '#engine/grading';
import { reasonFor } from '../../disk/errors';

const MOST_SECONDS = 180;
/** The memory that one sandbox thread takes at its peak, with as much again left for everything else. */
const THREAD_BYTES = 1.5 * 2 ** 30;

export const threadsFor = (cores: number, bytes: number): number =>
  Math.max(1, Math.min(cores, Math.floor(bytes / THREAD_BYTES)));

export interface Order {
  readonly project: Project;
  readonly game: ExerciseName;
  readonly terms?: ExerciseTerms | undefined;
  readonly keys: readonly string[] | undefined;
  /** The program is a student's hand-in, tested with the rest of a class. */
  readonly isHandIn?: boolean | undefined;
  /** Finding the lines behind a failure takes a second build, which is saved where nobody would see them. */
  readonly skipsLines?: boolean | undefined;
}

/** Where the thread's script and the compiler are. */
export interface SandboxPaths {
  readonly script: string;
  readonly toolchain: string;
}

/** Threads that build and test sources. They start on first need, and keep the compiler loaded until closed. */
export class Sandbox {
  readonly threads = threadsFor(
    availableParallelism(),
    Math.min(totalmem(), process.constrainedMemory() || Infinity),
  );
  private readonly inTurn = pLimit(this.threads);
  /** Each thread has a pool to itself, so that no job is given to one that is being ended. */
  private readonly idle: workerpool.Pool[] = [];

  constructor(private readonly paths: SandboxPaths) {}

  test(order: Order, signal: AbortSignal, tell?: (check: CheckResult) => void): Promise<Tested> {
    return this.inThread<Tested>('test', [order], signal, tell);
  }

  run(project: Project, session: Session, signal: AbortSignal): Promise<Result<SessionSoFar>> {
    return this.inThread<Result<SessionSoFar>>('run', [project, session], signal);
  }

  /** The signal ends the thread, and the promise then rejects. */
  private inThread<T>(
    job: 'test' | 'run',
    given: readonly unknown[],
    signal: AbortSignal,
    tell?: (check: CheckResult) => void,
  ): Promise<T | Failure> {
    return this.inTurn(async () => {
      signal.throwIfAborted();
      const thread =
        this.idle.pop() ?? workerpool.pool(this.paths.script, { workerType: 'thread', maxWorkers: 1 });
      const end = (): void => void thread.terminate(true);
      const limit = AbortSignal.timeout(MOST_SECONDS * 1000);
      for (const each of [signal, limit]) each.addEventListener('abort', end);
      try {
        const done = await thread.exec<(...given: unknown[]) => T>(job, [...given, this.paths.toolchain], {
          on: tell,
        });
        this.idle.push(thread);
        return done;
      } catch (error) {
        signal.throwIfAborted();
        end();
        return failure(
          limit.aborted
            ? `It was not built and tested within ${MOST_SECONDS} seconds.`
            : `The sandbox failed. ${reasonFor(error)}`,
        );
      } finally {
        for (const each of [signal, limit]) each.removeEventListener('abort', end);
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map(async (thread) => thread.terminate(true)));
  }
}
