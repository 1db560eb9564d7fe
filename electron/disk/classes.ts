/** The classes that are being marked, each in a folder of its own. Only the teacher deletes one. */

import { randomUUID } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { success, type Result } from '#engine/basics';
import type { Scheme } from '#engine/marking';
import { tryDisk } from './errors';
import { namesIn, StoredClass } from './stored-class';

export class Classes {
  private readonly opened = new Map<string, StoredClass>();

  constructor(private readonly folder: string) {}

  ids(): string[] {
    const stored = namesIn(this.folder).filter((id) => /^[\da-f-]{36}$/.test(id));
    return [...new Set([...stored, ...this.opened.keys()])];
  }

  begin(scheme: Scheme): { id: string; stored: StoredClass } {
    const id = randomUUID();
    const stored = new StoredClass(join(this.folder, id));
    stored.record({ label: 'making the class', scheme });
    this.opened.set(id, stored);
    return { id, stored };
  }

  open(id: string): Result<StoredClass> {
    const known = this.opened.get(id);
    const stored = known ? success(known) : tryDisk(() => new StoredClass(join(this.folder, id)).load());
    if (stored.ok) this.opened.set(id, stored.value);
    return stored;
  }

  delete(id: string): Result<void> {
    this.opened.delete(id);
    const doomed = join(this.folder, 'deleted');
    const clear = (): void => {
      rmSync(doomed, { recursive: true, force: true, maxRetries: 5 });
    };
    return tryDisk(() => {
      // The folder is renamed first, so that a kill cannot leave half a class in the list.
      clear();
      if (this.ids().includes(id)) renameSync(join(this.folder, id), doomed);
      clear();
    });
  }
}
