import { basename, extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { failure } from '#engine/basics';
import type { Opened } from '#engine/contract';
import type { Hints } from '#engine/files';
import { SOURCES } from '#engine/grading';
import type { ColumnChoice } from '#engine/text';
import { digestOf } from '../../disk/digest';
import { RECORD_EXTENSION } from '../../disk/history';
import { readScenarioFile, readUpTo, type ScenarioFile } from '../../disk/read-file';
import { isSameFile } from '../../disk/same-file';
import type { Services } from '../services';

const RECENT_FILES = 6;
const REMEMBERED_TABLES = 50;

export function rememberFile({ settings }: Services, path: string): void {
  const others = settings.current.recentFiles.filter((each) => each !== path && !isSameFile(each, path));
  settings.update({ recentFiles: [path, ...others].slice(0, RECENT_FILES) });
}

export function rememberColumns(
  { settings }: Services,
  path: string,
  titles: readonly string[],
  columns: ColumnChoice,
): void {
  const others = settings.current.chosenColumns.filter((each) => !isSameFile(each.path, path));
  settings.update({
    chosenColumns: [{ path, titles: [...titles], columns }, ...others].slice(0, REMEMBERED_TABLES),
  });
}

/**
 * Reads a file with the game and columns that the user chooses now. Columns chosen earlier are used again if its titles
 * are unchanged.
 */
export function readAsChosen(
  { settings }: Services,
  path: string,
  hints: Hints,
): ScenarioFile & { hints: Hints } {
  const chosen = hints.columns
    ? undefined
    : settings.current.chosenColumns.find((each) => isSameFile(each.path, path));
  if (chosen) {
    const remembered = { ...hints, columns: chosen.columns };
    const read = readScenarioFile(path, remembered);
    if (isDeepStrictEqual(read.reading.columns?.titles, chosen.titles)) return { ...read, hints: remembered };
  }
  return { ...readScenarioFile(path, hints), hints };
}

/** Linux's save dialog adds no extension, so an exported battle may have none. */
function isBattle(path: string): boolean {
  const start = readUpTo(path, 40);
  return (
    extname(path).toLowerCase() === RECORD_EXTENSION || (start.ok && start.value.includes('"riposte-battle"'))
  );
}

/** Opens a file that the user pointed at: by dialog, drop, recent files or command line. */
export function openFile(services: Services, path: string, hints: Hints = {}): Opened {
  const name = basename(path);
  if (SOURCES.isUnit(name) || SOURCES.isZip(name))
    return { kind: 'program', program: services.grader.admit(path) };
  if (isBattle(path)) {
    const id = services.history.import(path);
    return { kind: 'battle', id: id.ok ? id : failure(`${name} cannot be opened. ${id.reason}`) };
  }

  const { reading, bytes, hints: used } = readAsChosen(services, path, hints);
  const { notices, pitfalls, columns, text, draft } = reading;
  if (draft ?? columns) rememberFile(services, path);
  if (draft && columns && hints.columns) rememberColumns(services, path, columns.titles, hints.columns);
  const file = services.files.admit(path, bytes && digestOf(bytes), hints.game);
  if (!reading.ok) {
    const { problems } = reading;
    return {
      kind: 'refused',
      refused: { file, name, problems, notices, text, columns, canRepair: draft !== null },
    };
  }
  const chosen = used.columns && columns;
  return {
    kind: 'scenario',
    offer: { title: name, scenario: reading.scenario, file, notices, pitfalls, columns: chosen },
  };
}
