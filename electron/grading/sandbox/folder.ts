import { File, PreopenDirectory, wasi } from '@bjorn3/browser_wasi_shim';

const MOST_FILES = 100;

/** The only files that a program can reach. Each is kept in memory under its whole path, which leads nowhere else. */
export class Folder extends PreopenDirectory {
  /** The names of the files that the program tried to read, and to write. */
  readonly opened = new Set<string>();
  readonly made = new Set<string>();
  onOpen: ((name: string, how: 'reads' | 'empties' | 'adds') => void) | undefined;
  private readonly names = new Map<string, string>();

  constructor(texts: Readonly<Record<string, string>>) {
    super('/', new Map());
    for (const [name, text] of Object.entries(texts))
      this.dir.contents.set(
        this.keyOf(name.startsWith('/') ? name.slice(1) : `work/${name}`),
        new File(Buffer.from(text)),
      );
  }

  /** Every file, by the name that it was first given. */
  get files(): [name: string, bytes: Uint8Array][] {
    return [...this.dir.contents].flatMap(([key, file]) =>
      file instanceof File ? [[this.names.get(key) ?? key, file.data]] : [],
    );
  }

  override path_open(
    ...[flags, path, how, ...rest]: Parameters<PreopenDirectory['path_open']>
  ): ReturnType<PreopenDirectory['path_open']> {
    if (this.names.size > MOST_FILES) return { ret: wasi.ERRNO_NOSPC, fd_obj: null };
    const isWritten = Boolean(how & wasi.OFLAGS_CREAT);
    (isWritten ? this.made : this.opened).add(nameOf(path));
    this.onOpen?.(nameOf(path), how & wasi.OFLAGS_TRUNC ? 'empties' : isWritten ? 'adds' : 'reads');
    return super.path_open(flags, this.keyOf(path), how, ...rest);
  }

  override path_filestat_get(flags: number, path: string): ReturnType<PreopenDirectory['path_filestat_get']> {
    return nameOf(path) === '' ? this.fd_filestat_get() : super.path_filestat_get(flags, this.keyOf(path));
  }

  override path_unlink_file(path: string): number {
    return super.path_unlink_file(this.keyOf(path));
  }

  /** As on Windows and macOS, letter case does not count. */
  private keyOf(path: string): string {
    const key = encodeURIComponent(nameOf(path).toLowerCase()).replaceAll('.', '%2E');
    if (!this.names.has(key) && this.names.size <= MOST_FILES) this.names.set(key, nameOf(path));
    return key;
  }
}

/** A path as the program wrote it. Its own folder is /work. */
const nameOf = (path: string): string =>
  /^work(?:\/|$)/.test(path) ? path.replace(/^work\/?(?:\.[\\/])*/, '') : `/${path}`;
