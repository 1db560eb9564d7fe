import { basename, dirname, parse } from 'node:path';
import { failure, LIMITS, success } from '#engine/basics';
import type { Reply, Request } from '#engine/contract';
import { bytesToSave } from '#engine/files';
import { gameOf } from '#engine/games';
import { digestOf } from '../../disk/digest';
import { readUpTo } from '../../disk/read-file';
import { replaceFile } from '../../disk/replace-file';
import { isSameFile } from '../../disk/same-file';
import type { ChosenFile } from './chosen-files';
import { readAsChosen, rememberColumns, rememberFile } from './open-file';
import type { Services } from '../services';

/** Whether another program has written to the file. A file that was deleted counts as unchanged. */
export function hasChanged({ path, digest }: ChosenFile): boolean {
  const now = readUpTo(path, LIMITS.fileBytes);
  return now.ok && digestOf(now.value) !== digest;
}

function askWhere(
  { dialogs }: Services,
  { scenario, how }: Request<'file:save'>,
  original?: ChosenFile,
): Promise<string | null> {
  const usual = parse(gameOf(scenario).input);
  const own = original && parse(original.path);
  const extension = own?.ext && how !== 'plain' ? own.ext : usual.ext;
  const name = own ? `${own.name} (${how === 'plain' ? how : 'edited'})` : usual.name;
  const filter = { name: 'Scenarios', extensions: [extension.slice(1)] };
  return dialogs.chooseSaveFile(
    'Save the scenario',
    name + extension,
    filter,
    original && dirname(original.path),
  );
}

export async function saveScenario(
  services: Services,
  request: Request<'file:save'>,
): Promise<Reply<'file:save'>> {
  const { files } = services;
  const { file, how } = request;
  const original = file === null ? undefined : files.get(file);
  if (original && how === 'in-place' && hasChanged(original))
    return failure(`Another program has changed ${basename(original.path)} since you opened it.`, 'changed');

  const staysPut = original && (how === 'in-place' || how === 'over-changes');
  const path = staysPut ? original.path : await askWhere(services, request, original);
  if (path === null) return null;
  const name = basename(path);
  const isOriginal = original !== undefined && (path === original.path || isSameFile(path, original.path));
  if (isOriginal && (how === 'copy' || how === 'plain'))
    return failure(`${name} holds more than this copy does. Choose a new name.`);

  // The text keeps the original's columns and encoding, unless it is the plain layout.
  const game = isOriginal ? original.game : undefined;
  const read = original && how !== 'plain' ? readAsChosen(services, original.path, { game }) : undefined;
  const chosen = read?.hints.columns && bytesToSave(request, name, read.hints, read.reading.saving);
  const bytes = chosen?.ok ? chosen : bytesToSave(request, name, { game }, read?.reading.saving);
  if (!bytes.ok) return bytes;
  const written = replaceFile(path, bytes.value);
  if (!written.ok) return failure(`${name} could not be saved. ${written.reason}`);

  rememberFile(services, path);
  if (chosen?.ok && read?.hints.columns && read.reading.columns)
    rememberColumns(services, path, read.reading.columns.titles, read.hints.columns);
  return success({ file: files.admit(path, digestOf(bytes.value), game), name });
}
