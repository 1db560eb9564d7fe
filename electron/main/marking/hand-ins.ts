/** Copying students' work into a class's folder. */

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { failure, groupedBy, success, type Result } from '#engine/basics';
import type { Intake } from '#engine/contract';
import { countedAttempt, sendersIn, type HandIn, type Student } from '#engine/marking';
import type { Work } from '#engine/storage';
import { digestOf } from '../../disk/digest';
import type { StoredClass } from '../../disk/stored-class';
import type { ProgramFiles, Upload } from '../../grading';
import { programs } from '../grading/grader';

const MOST_NAMED = 8;

function storable(found: Result<ProgramFiles>): Work {
  if (!found.ok) return found;
  const files = found.value;
  return success(
    'sources' in files
      ? { sources: Object.fromEntries(files.sources) }
      : { ...files, digest: digestOf(readFileSync(files.executable)) },
  );
}

function keep(
  stored: StoredClass,
  { name, id, site, late, date, returnAs }: Omit<Upload, 'work'>,
  work: Work,
): HandIn {
  const holds = !work.ok
    ? work.reason
    : 'sources' in work.value
      ? Object.keys(work.value.sources).slice(0, MOST_NAMED).join(', ')
      : 'A built program';
  return { name, id, site, late, date, returnAs, holds, work: stored.keepWork(work), hasProgram: work.ok };
}

export async function readDownload(stored: StoredClass, path: string): Promise<Result<Intake>> {
  return (await programs()).withDownload(path, async ({ uploads, leftOut }) => {
    const handIns: HandIn[] = [];
    for (const upload of uploads) handIns.push(keep(stored, upload, storable(await upload.work())));
    return { handIns, leftOut };
  });
}

/** Reads one student's file. If a course site named the file, that name tells whose it is. */
export async function readOne(stored: StoredClass, path: string): Promise<Result<Intake>> {
  const work = storable(await (await programs()).programFilesAt(path));
  if (!work.ok) return work;
  const handIns = sendersIn([basename(path)]).students.map((sender) => keep(stored, sender, work));
  return success({ handIns, leftOut: [] });
}

/** Takes each folder or file in one student's work for the work of a student of its own. */
export function split(stored: StoredClass, section: Student): Result<Intake> {
  const kept = stored.workOf(countedAttempt(section).work ?? '');
  const work = kept.ok ? kept.value : kept;
  if (!work.ok) return work;
  const topOf = ([path]: readonly [string, string]): string => path.split('/', 1).join();
  let files = Object.entries('sources' in work.value ? work.value.sources : {});
  while (groupedBy(files, topOf).size === 1 && files.every(([path]) => path.includes('/')))
    files = files.map(([path, text]) => [path.slice(path.indexOf('/') + 1), text]);
  const handIns = Array.from(groupedBy(files, topOf), ([name, own]) =>
    keep(
      stored,
      { name: `${name} (${section.name})`, id: null, late: false },
      success({ sources: Object.fromEntries(own) }),
    ),
  );
  return handIns.length > 1
    ? success({ handIns, leftOut: [] })
    : failure('It holds only one folder or file.');
}
