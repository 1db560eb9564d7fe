/** Testing the work in a stored class. */

import { failure, groupedBy, success, type Result } from '#engine/basics';
import type { Request, KeyedVerdict } from '#engine/contract';
import type { Tested } from '#engine/grading';
import { testKeyOf, type Attempt } from '#engine/marking';
import type { StoredClass } from '../../disk/stored-class';
import type { ProgramFiles, Tester } from '../../grading';

/** The table needs only each check's status, and the words of an ending that is to be read. */
export function briefly([testKey, tested]: KeyedVerdict): KeyedVerdict {
  if (!tested.ok) return [testKey, tested];
  const statuses = tested.value.map(({ id, status, waitsOn, isToBeRead = false, message }) => ({
    ...{ id, status, title: '', rule: '', message: '' },
    ...(waitsOn !== undefined && { waitsOn }),
    ...(isToBeRead && { isToBeRead, message }),
  }));
  return [testKey, success(statuses)];
}

function filesOf(stored: StoredClass, { work, main }: Attempt): Result<ProgramFiles> {
  const kept = stored.workOf(work ?? '');
  if (!kept.ok) return failure(kept.reason, 'damaged');
  if (!kept.value.ok) return kept.value;
  const files = kept.value.value;
  return success('sources' in files ? { sources: new Map(Object.entries(files.sources)), main } : files);
}

/** Tests all who have not been tested, or `only` one. Equal work is tested once. */
export async function testStored(
  stored: StoredClass,
  { only, isNative }: Request<'marking:test'>,
  { tester, signal, tell }: { tester: Tester; signal: AbortSignal; tell: (verdict: KeyedVerdict) => void },
): Promise<Result<void>> {
  const { scheme } = stored.book;
  const wanted = stored.marks.filter(({ student, attempt, isUntested }) =>
    only === undefined ? isUntested : student.key === only && attempt.work !== null,
  );
  const jobs = [...groupedBy(wanted, ({ attempt }) => testKeyOf(attempt, scheme))].flatMap(
    ([testKey, [mark]]) =>
      mark ? { testKey, name: mark.name, work: () => filesOf(stored, mark.attempt) } : [],
  );
  const troubles: string[] = [];
  // A class leaves the sandbox one student at a time, each at a press of their own button.
  const test = { ...scheme, keys: undefined, isNative: isNative && only !== undefined, signal };
  await tester.testClass(jobs, test, ({ testKey, name }, tested: Tested) => {
    // Damage to Riposte's copy is no verdict on the student's work.
    if (!tested.ok && tested.cause === 'damaged') troubles.push(`${name}: ${tested.reason}`);
    else {
      stored.keepVerdict(testKey, tested);
      stored.record();
      tell(briefly([testKey, tested]));
    }
  });
  return troubles.length > 0 ? failure(troubles.join(' ')) : success(undefined);
}
