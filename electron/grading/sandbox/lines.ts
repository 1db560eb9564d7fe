/** Finding the student's lines behind each failure, by playing it again in a build that reports all that it does. */

import { blame, type CheckResult, type Files, type Happening, type SourceLine } from '#engine/grading';
import type { Built, Compiler } from './compiler';
import { replay } from './run';

/** A bar of health is drawn with many thousands of stores, and what matters comes before it. */
const MOST_HAPPENINGS = 200_000;
const MOST_LINES = 12;

// Deep enough to reach the student's code from inside the library's streams.
Error.stackTraceLimit = 60;

/** Where the program was, as places in its module, the innermost first. */
const offsetsIn = (error: Error): number[] =>
  Array.from(error.stack?.matchAll(/wasm-function\[\d+\]:(0x\w+)/g) ?? [], ([, offset]) => Number(offset));

async function explained(
  check: CheckResult,
  files: Files,
  compiler: Compiler,
  build: (withStores: boolean) => Promise<Built | undefined>,
): Promise<CheckResult> {
  const { evidence } = check;
  if (!evidence?.replay || !evidence.trail) return check;
  const { trail } = evidence;
  const built = await build(Boolean(trail.changes));
  if (!built) return check;

  const happenings: Happening[] = [];
  replay(built.module, files, evidence.replay, (happening) => {
    const isPlenty = happening.kind === 'store' || happening.kind === 'print';
    const isInTime = happening.entries >= trail.from && happenings.length < MOST_HAPPENINGS;
    const isWanted = isPlenty
      ? isInTime && (happening.kind === 'print' || trail.changes)
      : happenings.length < 2 * MOST_HAPPENINGS;
    if (isWanted) happenings.push(happening);
  });
  const { guilty, cause } = blame(trail, happenings);

  // A stack is slow to take, so a second run, which goes just as the first did, takes only those that are wanted.
  const stacks = new Map(guilty.map(({ number }): [number, number[]] => [number, []]));
  replay(built.module, files, evidence.replay, ({ number }, crash) => {
    if (stacks.has(number)) stacks.set(number, offsetsIn(crash ?? new Error()));
  });
  const places = await compiler.linesAt(built, [...stacks.values()].flat());
  const linesOf = ({ number }: Happening): SourceLine[] =>
    stacks.get(number)?.flatMap((offset) => places.get(offset) ?? []) ?? [];
  const where = new Map(guilty.flatMap(linesOf).map((each) => [`${each.file}:${each.line}`, each]));
  const isOneFile = new Set([...where.values()].map(({ file }) => file)).size === 1;
  const named = (happening: Happening): string => {
    const [place] = linesOf(happening);
    return place ? `line ${place.line}${isOneFile ? '' : ` of ${place.file}`}` : 'a line that was not found';
  };
  return {
    ...check,
    where: [...where.values()].slice(0, MOST_LINES),
    evidence: { ...evidence, cause: cause?.(named) ?? evidence.cause },
  };
}

/** `build` gives the program with its lines and, if asked, with a report of each store. */
export async function withLines(
  checks: readonly CheckResult[],
  files: Files,
  compiler: Compiler,
  build: (withStores: boolean) => Promise<Built | undefined>,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const check of checks) results.push(await explained(check, files, compiler, build));
  return results;
}
