/** The output that testing one program and marking a class have in common. */

import { resolve } from 'node:path';
import type { Result } from '#engine/basics';
import { nextStep, REPORT, SOURCES } from '#engine/grading';
import type { Mark } from '#engine/marking';
import { checkWritable, writeKeepingOlder } from '../disk/keep-older';
import type { ProgramFiles, Test } from '../grading';
import { EXIT, Exit } from './exit';
import type { TestOptions } from './test-options';

const OWN_RIGHTS = 'This runs outside the sandbox, with your own rights.';

export function jsonOf(mark: Mark): object {
  const { checks, score, outOf } = mark;
  return {
    passed: REPORT.hasPassed(mark),
    score,
    outOf,
    needsLook: score === null,
    next: (checks.ok ? nextStep(checks.value)?.id : undefined) ?? null,
    // A failure's trace target is only for finding its lines in the sandbox, so the JSON leaves it out.
    checks: (checks.ok ? checks.value : []).map(({ evidence, ...check }) => ({
      ...check,
      evidence: evidence && { ...evidence, target: undefined, replay: undefined },
    })),
    remarks: checks.remarks ?? [],
    ...(!checks.ok && { error: checks.reason, where: checks.where }),
    ...(checks.choice && { note: checks.choice }),
  };
}

let isWarned = !process.stderr.isTTY;

export function warnIfNative<T extends Result<ProgramFiles | object>>(
  work: T,
  { isNative }: Test,
  isClass = false,
): T {
  if (isWarned || !work.ok || (!isNative && (isClass || 'sources' in work.value))) return work;
  console.error(OWN_RIGHTS);
  isWarned = true;
  return work;
}

const unwritable = (path: string, reason: string): string => `${path}: It cannot be written. ${reason}`;

export function checkOutputs({ csv, gradescope, feedback }: TestOptions): void {
  for (const [path, kind] of [
    [csv, 'file'],
    [gradescope, 'file'],
    [feedback, SOURCES.isZip(feedback ?? '') ? 'file' : 'folder'],
  ] as const) {
    const checked = path === undefined ? undefined : checkWritable(resolve(path), kind);
    if (checked?.ok === false) throw new Exit(EXIT.file, unwritable(String(path), checked.reason));
  }
}

/** Tries to write every file, and only then ends the command if any could not be written. */
export function save(files: readonly (readonly [path: string, text: string | Uint8Array])[]): void {
  const failures = files.flatMap(([path, text]) => {
    const written = writeKeepingOlder(path, text);
    if (written.ok && written.value) console.error(`${path}: The older file was kept as ${written.value}.`);
    return written.ok ? [] : unwritable(path, written.reason);
  });
  if (failures.length > 0) throw new Exit(EXIT.file, failures.join('\n'));
}
