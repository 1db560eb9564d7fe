import { basename, extname } from 'node:path';
import { failure, type Game, type Opened } from '#engine';
import { RECORD_EXTENSION } from '../disk/history';
import { readScenarioFile } from '../disk/read-file';
import { isSameFile } from '../disk/same-file';
import { digestOf } from './chosen-files';
import type { Services } from './services';
import { viewBattle } from './views';

const RECENT_FILES = 6;

export function rememberFile({ settings }: Services, path: string): void {
  const others = settings.current.recentFiles.filter((each) => each !== path && !isSameFile(each, path));
  settings.update({ recentFiles: [path, ...others].slice(0, RECENT_FILES) });
}

/** Opens a file that the user pointed at: by dialog, drop, recent files or command line. */
export function openFile(services: Services, path: string, game?: Game): Opened {
  const name = basename(path);
  const { reading, bytes } = readScenarioFile(path, game);
  // Linux's save dialog adds no extension, so an exported battle may have none.
  const isBattle =
    extname(path).toLowerCase() === RECORD_EXTENSION || bytes?.subarray(0, 40).includes('"riposte-battle"');
  if (isBattle) {
    const id = services.history.import(path);
    return {
      kind: 'battle',
      battle: id.ok ? viewBattle(services, id.value) : failure(`${name} cannot be opened. ${id.reason}`),
    };
  }
  if (reading.ok || reading.draft) rememberFile(services, path);
  return {
    kind: 'file',
    file: services.files.admit(path, bytes && digestOf(bytes), reading.hasExtras),
    name,
    reading,
  };
}
