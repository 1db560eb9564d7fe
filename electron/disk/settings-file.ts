import { existsSync, readFileSync } from 'node:fs';
import { DEFAULT_SETTINGS, parseSettings, writeSettings, type Settings } from '#engine';
import { tryDisk } from './errors';
import { replaceFile } from './replace-file';
import { setAside } from './set-aside';

/** The settings, and their file. A file that cannot be used is never written over. */
export class SettingsFile {
  current: Settings = DEFAULT_SETTINGS;
  private readonly isWritable: boolean = true;

  constructor(
    private readonly path: string,
    private readonly warn: (message: string) => void,
  ) {
    if (!existsSync(path)) return;
    const text = tryDisk(() => readFileSync(path, 'utf8'));
    const settings = text.ok ? parseSettings(text.value) : text;
    if (settings.ok) {
      this.current = settings.value;
      return;
    }

    // A newer Riposte will look for its file where it left it; a damaged file can make way.
    const kept = 'cause' in settings && settings.cause === 'damaged' ? tryDisk(() => setAside(path)) : null;
    this.isWritable = kept?.ok ?? false;
    const outcome = kept?.ok
      ? `It was kept as ${kept.value}.`
      : 'It was left as it is, and changes will not be remembered.';
    warn(
      `Your settings file cannot be used, so Riposte started with its defaults. ${settings.reason} ${outcome}`,
    );
  }

  update(change: Partial<Settings>): void {
    const before = writeSettings(this.current);
    this.current = { ...this.current, ...change };
    const text = writeSettings(this.current);
    if (!this.isWritable || text === before) return;
    const written = replaceFile(this.path, text);
    if (!written.ok) this.warn(`Your settings could not be saved. ${written.reason}`);
  }
}
