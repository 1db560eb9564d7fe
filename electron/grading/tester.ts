import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { failure, type Result } from '#engine/basics';
import { exerciseFor, SOURCES, type Session, type SessionSoFar, type Tested } from '#engine/grading';
import { Sandbox, type SandboxPaths } from './sandbox/sandbox';
import { buildAndTest, testBuilt, type NativeTest } from './native/native';
import type { CommandLine } from './native/process';
import type { ProgramFiles } from './submissions/program-files';

export interface Test extends NativeTest {
  /** The user asked to run the program outside the sandbox. Sources are then built with this computer's own compiler. */
  readonly isNative?: boolean | undefined;
}

/** Tests programs, in the sandbox or natively. A failure means that the program could not be read, built or started. */
export class Tester {
  private readonly sandbox: Sandbox;

  constructor(private readonly paths: SandboxPaths) {
    this.sandbox = new Sandbox(paths);
  }

  async test(work: Result<ProgramFiles | { readonly command: CommandLine }>, test: Test): Promise<Tested> {
    if (!work.ok) return work;
    const { game, terms, keys, isHandIn, skipsLines, signal, tell } = test;
    setMaxListeners(0, signal);
    const program = work.value;
    if ('executable' in program && isHandIn && !test.isNative)
      return failure(
        'It is a built program or a script, which cannot be kept in the sandbox.\nIt can be run with your own rights.',
        'needs-native',
      );
    if (!('sources' in program))
      return testBuilt('command' in program ? program.command : [program.executable], test);
    const project = SOURCES.projectOf(program.sources, exerciseFor(game, terms).files.input, program.main);
    return test.isNative
      ? buildAndTest(project, join(this.paths.toolchain, 'support'), test)
      : this.sandbox.test({ project, game, terms, keys, isHandIn, skipsLines }, signal, tell);
  }

  /** Plays a source in the sandbox. Of several programs it takes the one that names its input file. */
  async run(
    work: Result<ProgramFiles>,
    session: Session,
    signal: AbortSignal,
  ): Promise<Result<SessionSoFar>> {
    if (!work.ok) return work;
    if (!('sources' in work.value)) return failure('It is built already, so it can be run as it is.');
    return this.sandbox.run(
      SOURCES.projectOf(work.value.sources, Object.keys(session.files)[0] ?? '', work.value.main),
      session,
      signal,
    );
  }

  /** Tests several students' work at once. Each is read only when its turn comes. */
  async testClass<T extends { readonly work: () => Result<ProgramFiles> | Promise<Result<ProgramFiles>> }>(
    students: readonly T[],
    test: Test,
    onDone: (student: T, tested: Tested) => void,
  ): Promise<void> {
    const inTurn = pLimit(this.sandbox.threads + 1);
    // A zip may take 200 MB to look into.
    const oneByOne = pLimit(1);
    const tests = students.map((student) =>
      inTurn(async () => {
        test.signal.throwIfAborted();
        onDone(student, await this.test(await oneByOne(student.work), { ...test, isHandIn: true }));
      }),
    );
    await Promise.allSettled(tests);
    await Promise.all(tests);
  }

  /** Frees the compiler's memory. The next test loads it again. */
  close(): Promise<void> {
    return this.sandbox.close();
  }
}
