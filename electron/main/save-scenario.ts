import { basename, dirname, extname, parse } from 'node:path';
import { failure, GAME_INFO, LIMITS, writeScenario, type Reply, type Request } from '#engine';
import { readUpTo } from '../disk/read-file';
import { replaceFile } from '../disk/replace-file';
import { isSameFile } from '../disk/same-file';
import { digestOf, type ChosenFile } from './chosen-files';
import { rememberFile } from './open-file';
import type { Services } from './services';

/** Whether saving over the file would lose nothing that the editor has not shown. */
function canReplace({ path, digest, hasExtras }: ChosenFile): boolean {
  const now = readUpTo(path, LIMITS.fileBytes);
  return !hasExtras && extname(path).toLowerCase() !== '.csv' && now.ok && digestOf(now.value) === digest;
}

export async function saveScenario(
  services: Services,
  { file, scenario, asNew }: Request<'file:save'>,
): Promise<Reply<'file:save'>> {
  const { files, dialogs } = services;
  const original = file === null ? undefined : files.get(file);

  const suggestion = original ? `${parse(original.path).name} (edited).txt` : GAME_INFO[scenario.game].input;
  const filter = { name: 'Text files', extensions: ['txt'] };
  const path =
    original && !asNew && canReplace(original)
      ? original.path
      : await dialogs.chooseSaveFile(
          'Save the scenario',
          suggestion,
          filter,
          original && dirname(original.path),
        );
  if (path === null) return null;

  const name = basename(path);
  if (original?.hasExtras && isSameFile(path, original.path)) {
    return failure(
      `${name} holds comments, a title or other columns that saving would drop. Choose a new name.`,
    );
  }
  const text = writeScenario(scenario, name);
  if (!text.ok) return text;
  const written = replaceFile(path, text.value);
  if (!written.ok) return failure(`${name} could not be saved. ${written.reason}`);

  rememberFile(services, path);
  return { ok: true, value: { file: files.admit(path, digestOf(text.value)), name } };
}
