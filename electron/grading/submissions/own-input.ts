/** The input file that a student keeps beside their program. */

import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GAME_INFO } from '#engine/games';
import type { ExerciseName, ProgramRemark, Tested } from '#engine/grading';
import { decode } from '#engine/text';
import { readScenarioFile } from '../../disk/read-file';

export interface OwnInput {
  /** As a program on the student's own system would read it, whose line ends it never sees. */
  readonly text: string;
  readonly remarks: readonly ProgramRemark[];
}

/** `path` is the program's source, or its folder. */
export function ownInputBeside(
  path: string,
  game: ExerciseName,
  input = GAME_INFO[game].input,
): OwnInput | undefined {
  const folder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path);
  if (!existsSync(join(folder, input))) return undefined;
  const { reading, bytes } = readScenarioFile(join(folder, input), { game });
  const faults = reading.ok
    ? reading.pitfalls.map((pitfall) => `A plain program may trip on your ${input}: ${pitfall}.`)
    : reading.problems
        .slice(0, 3)
        .map(({ line, message }) => `Your ${input}${line === null ? '' : `, line ${line}`}: ${message}`);
  return {
    text: bytes ? decode(bytes).text.replaceAll('\r\n', '\n') : '',
    remarks: faults.map((message) => ({ message, where: [] })),
  };
}

export const withInputRemarks = (
  tested: Tested,
  path: string,
  game: ExerciseName,
  input?: string,
): Tested => ({
  ...tested,
  remarks: [...(tested.remarks ?? []), ...(ownInputBeside(path, game, input)?.remarks ?? [])],
});
