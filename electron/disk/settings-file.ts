import { DEFAULT_SETTINGS, parseSettings, writeSettings, type Settings } from '#engine/storage';
import { StoredFile } from './stored-file';

export class SettingsFile extends StoredFile<Settings> {
  constructor(path: string, warn: (message: string) => void) {
    super(
      path,
      { noun: 'settings', initial: DEFAULT_SETTINGS, parse: parseSettings, write: writeSettings },
      warn,
    );
  }
}
