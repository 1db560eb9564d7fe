/** Answers the window's requests to choose, read and save scenario files. */

import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { failure, success } from '#engine/basics';
import { gameOf } from '#engine/games';
import { digestOf } from '../../disk/digest';
import { openFile, readAsChosen } from './open-file';
import { hasChanged, saveScenario } from './save-scenario';
import type { HandlersOf, Services } from '../services';

export function fileHandlers(services: Services): HandlersOf<'file'> {
  const { dialogs, files, unsaved } = services;
  return {
    'file:choose': async () => {
      const path = await dialogs.chooseFile();
      return path === null ? null : openFile(services, path);
    },

    'file:read': ({ file, game, columns }) =>
      openFile(services, files.get(file).path, { game: game ?? undefined, columns }),

    'file:has-changed': ({ file, scenario }) => {
      if (!scenario) return hasChanged(files.get(file));
      const { reading, bytes } = readAsChosen(services, files.get(file).path, { game: scenario.game });
      if (!reading.ok) return bytes !== null;
      const { roster, cast } = gameOf(scenario);
      const holds = (roster ?? cast)?.stillLists(reading.scenario, scenario);
      return !(holds ?? isDeepStrictEqual(reading.scenario, scenario));
    },

    'file:refresh': ({ file }) => {
      const chosen = files.get(file);
      return hasChanged(chosen) ? openFile(services, chosen.path, { game: chosen.game }) : null;
    },

    'file:edit': ({ file }) => {
      const { path, game } = files.get(file);
      const { reading, bytes, hints } = readAsChosen(services, path, { game });
      const { text, draft } = reading;
      if (!draft || !bytes)
        return failure(`${basename(path)} cannot be edited. ${reading.ok ? '' : reading.reason}`);
      return success({
        file: files.admit(path, digestOf(bytes), game),
        original: { name: basename(path), text, draft, hints, encoding: reading.saving?.encoding },
      });
    },

    'file:save': (request) => saveScenario(services, request),

    'file:keep-unsaved': (kept) => {
      const file = typeof kept?.file === 'number' ? files.get(kept.file) : null;
      unsaved.update({ file: file && { path: file.path, digest: file.digest }, work: kept?.work ?? null });
    },
  };
}
