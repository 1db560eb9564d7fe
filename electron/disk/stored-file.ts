import { existsSync, readFileSync } from 'node:fs';
import type { FileKind } from '#engine/storage';
import { tryDisk } from './errors';
import { replaceFile } from './replace-file';
import { setAside } from './set-aside';

/** A value that is remembered across launches, and its file. A file that cannot be used is never written over. */
export class StoredFile<T extends object> {
  current: T;
  /** The file holds all of `current`: it is not missing, and no field of it had to be made up. */
  isWhole = false;
  private readonly isWritable: boolean = true;

  constructor(
    private readonly path: string,
    private readonly kind: FileKind<T>,
    private readonly warn: (message: string) => void,
  ) {
    this.current = kind.initial;
    if (!existsSync(path)) return;
    const text = tryDisk(() => readFileSync(path, 'utf8'));
    const stored = text.ok ? kind.parse(text.value) : text;
    if (stored.ok) {
      this.current = stored.value;
      this.isWhole = text.ok && kind.write(stored.value) === text.value;
      return;
    }

    // A newer Riposte will look for its file where it left it; a damaged file can make way.
    const kept = stored.cause === 'damaged' ? tryDisk(() => setAside(path)) : null;
    this.isWritable = kept?.ok ?? false;
    const outcome = kept?.ok
      ? `It was kept as ${kept.value}.`
      : 'It was left as it is, and changes will not be remembered.';
    warn(`Your ${kind.noun} file cannot be used, so Riposte started without it. ${stored.reason} ${outcome}`);
  }

  update(change: Partial<T>): void {
    const before = this.kind.write(this.current);
    this.current = { ...this.current, ...change };
    const text = this.kind.write(this.current);
    if (!this.isWritable || (text === before && this.isWhole)) return;
    const written = replaceFile(this.path, text);
    this.isWhole = written.ok;
    if (!written.ok) this.warn(`Your ${this.kind.noun} could not be saved. ${written.reason}`);
  }
}
