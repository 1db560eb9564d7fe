import { isDeepStrictEqual } from 'node:util';
import { readScenarioFile } from '../../disk/read-file';
import { openFile } from '../open-file';
import { saveScenario } from '../save-scenario';
import type { HandlersOf, Services } from '../services';

export function fileHandlers(services: Services): HandlersOf<'file'> {
  const { dialogs, files } = services;
  return {
    'file:choose': async () => {
      const path = await dialogs.chooseFile();
      return path === null ? null : openFile(services, path);
    },
    'file:read': ({ file, game }) => openFile(services, files.get(file).path, game ?? undefined),
    'file:has-changed': ({ file, scenario }) => {
      const { reading, bytes } = readScenarioFile(files.get(file).path, scenario.game);
      // A file that has gone has nothing newer to offer.
      return bytes !== null && !(reading.ok && isDeepStrictEqual(reading.scenario, scenario));
    },
    'file:save': (request) => saveScenario(services, request),
  };
}
