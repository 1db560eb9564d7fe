import { isDeepStrictEqual } from 'node:util';
import type { FileId } from '#engine/contract';
import type { Game } from '#engine/games';

export interface ChosenFile {
  readonly path: string;
  /** The file's content when the window was given it, or null if it was given only the name. */
  readonly digest: string | null;
  /** The game that the user said it is. */
  readonly game: Game | undefined;
}

/** The files that the user has pointed at. The window knows them by number, so it can reach no others. */
export class ChosenFiles {
  private readonly files: ChosenFile[] = [];

  admit(path: string, digest: string | null = null, game?: Game): FileId {
    const file = { path, digest, game };
    const known = this.files.findIndex((each) => isDeepStrictEqual(each, file));
    return known >= 0 ? known : this.files.push(file) - 1;
  }

  get(id: FileId): ChosenFile {
    const file = this.files[id];
    if (!file) throw new Error('Refused: the user has chosen no such file.');
    return file;
  }
}
