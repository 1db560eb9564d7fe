/** Finding the student's lines behind each failure, by playing it again in a build that reports all that it does. */

import {
  blame,
  likeliestLines,
  type CheckResult,
  type Files,
  type Replay,
  type SourceLine,
  type TracedOperation,
} from '#engine/grading';
import type { Built, BuiltProgram, Compiler } from './compiler';
import { replay } from './run';

const MOST_OPERATIONS = 300_000;
/** A memory cell that is used more often than this between two entries is a loop's counter, as in drawing a bar of health. */
const MOST_USES = 40;

// Deep enough to reach the student's code from inside the library's streams.
Error.stackTraceLimit = 60;

/** Where the program was, as places in its module, the innermost first. */
const offsetsIn = (error: Error): number[] =>
  Array.from(error.stack?.matchAll(/wasm-function\[\d+\]:(0x\w+)/g) ?? [], ([, offset]) => Number(offset));

function operationsOf({ module }: Built, files: Files, run: Replay): TracedOperation[] {
  const operations: TracedOperation[] = [];
  const uses = new Map<number, number>();
  let isInLoop = false;
  replay(module, files, run, (operation) => {
    if (operation.kind === 'read') uses.clear();
    if ('at' in operation) {
      const count = (uses.get(operation.at) ?? 0) + 1;
      uses.set(operation.at, count);
      isInLoop = count > MOST_USES;
    }
    const isNoise = isInLoop && ('at' in operation || operation.kind === 'compare');
    if (
      !isNoise &&
      (operations.length < MOST_OPERATIONS || ['crash', 'throw', 'end'].includes(operation.kind))
    )
      operations.push(operation);
  });
  return operations;
}

export async function withLines(
  check: CheckResult,
  files: Files,
  compiler: Compiler,
  program: BuiltProgram,
): Promise<CheckResult> {
  const { evidence } = check;
  if (!evidence?.replay || !evidence.target) return check;
  const { replay: run, target } = evidence;
  let built = await program.traced(true);
  let operations = built ? operationsOf(built, files, run) : [];
  // The build that records values cannot catch exceptions, so a run that catches one is traced without them.
  if (!built || (!target.hasCrashed && operations.some(({ kind }) => kind === 'throw'))) {
    built = await program.traced(false);
    operations = built ? operationsOf(built, files, run) : [];
  }
  if (!built) return check;
  const { suspects, cause } = blame(target, operations);

  // A stack is slow to take, so a second run, which goes just as the first did, takes only those that are wanted.
  const stacks = new Map(suspects.map(({ operation }): [number, number[]] => [operation.number, []]));
  replay(built.module, files, run, ({ number }, crash) => {
    if (stacks.has(number)) stacks.set(number, offsetsIn(crash ?? new Error()));
  });
  const places = await compiler.linesAt(built, [...stacks.values()].flat());
  const stackOf = ({ number }: TracedOperation): SourceLine[] =>
    stacks.get(number)?.flatMap((offset) => places.get(offset) ?? []) ?? [];
  const isOneFile = new Set([...places.values()].map(({ file }) => file)).size === 1;
  const named = (operation: TracedOperation): string => {
    const [place] = stackOf(operation);
    return place ? `line ${place.line}${isOneFile ? '' : ` of ${place.file}`}` : 'a line that was not found';
  };
  return {
    ...check,
    where: likeliestLines(suspects, stackOf),
    evidence: { ...evidence, cause: cause?.(named) ?? evidence.cause },
  };
}
