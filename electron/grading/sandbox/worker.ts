import { setFlagsFromString } from 'node:v8';
import workerpool from 'workerpool';
import { success } from '#engine/basics';
import { examine, exerciseFor, watched } from '#engine/grading';
import { testOnlyPlayer, type Tested } from '../choose-program';
import { Compiler, lacks } from './compiler';
import { NeedsThreads, runInSandbox } from './run';
import type { Order } from './sandbox';

// Optimising Clang's own code, as V8 would at once, takes longer than the builds that it speeds up.
setFlagsFromString('--wasm-tiering-budget=200000000');

let compiler: Compiler | undefined;

async function test(order: Order, toolchain: string): Promise<Tested> {
  const { project, game, keys, isHandIn } = order;
  const exercise = exerciseFor(game);
  return testOnlyPlayer(project, { exercise, isHandIn }, async (units) => {
    const built = await (compiler ??= new Compiler(toolchain)).build(project.files, units);
    if (!built.ok) return built;
    const conversation = watched(
      (setup, answer) => runInSandbox(built.value, exercise.files, setup, answer),
      project.fileNames,
    );
    try {
      return success(await examine(exercise, { conversation, keys }, workerpool.workerEmit));
    } catch (error) {
      if (error instanceof NeedsThreads) return lacks('threads');
      throw error;
    }
  });
}

workerpool.worker({ test });
