/** Remarks on a student's program, which cost no points. */

import type { ProgramRemark } from '../checks/exercise';
import type { Files } from '../conversation/conversation';
import type { WatchedRun } from '../conversation/run';

/** A program may seed once for each battle, or each fighter. */
const FEW_SEEDINGS = 8;

export function remarksOn(
  runs: readonly Pick<WatchedRun, 'opened' | 'made' | 'seedings'>[],
  files: Files,
): ProgramRemark[] {
  const names = new Set(runs.flatMap(({ opened, made }) => [...opened, ...made]));
  const miscased = [files.input, files.results].flatMap((wanted) =>
    [...names]
      .filter((name) => name !== wanted && name.toLowerCase() === wanted.toLowerCase())
      .map(
        (name) => `It opens “${name}” for ${wanted}. On Linux, letter case counts, and that is another file.`,
      ),
  );
  const seedings = Math.max(0, ...runs.map((run) => run.seedings));
  const reseeded = `It called srand ${seedings} times in one run. Rolls that follow the same seed come out alike.`;
  return [...miscased, ...(seedings > FEW_SEEDINGS ? [reseeded] : [])].map((message) => ({
    message,
    where: [],
  }));
}
