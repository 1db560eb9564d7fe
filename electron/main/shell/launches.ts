import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { app } from 'electron';
import * as v from 'valibot';

function fileArgument(): string | null {
  // From a source checkout, the first argument is the app itself.
  const [argument] = process.argv
    .slice(1)
    .filter((each) => !each.startsWith('-'))
    .slice(process.defaultApp ? 1 : 0);
  if (argument === undefined) return null;
  return argument.startsWith('file://') ? fileURLToPath(argument) : resolve(argument);
}

/** Every request to open the app: this launch, later ones, and macOS's open-file. Each may bring a file. */
export class Launches {
  private readonly early: (string | null)[] = [];
  private handle = (path: string | null): unknown => this.early.push(path);

  /** False if Riposte is already running, in which case it has been handed the file. */
  claim(): boolean {
    // The path is sent as data, and made absolute here, since the first instance has another working folder and may see
    // argv reordered.
    // It goes as a URL, which is ASCII: with other text, Electron 41 on Linux kills the first instance.
    const path = fileArgument();
    if (!app.requestSingleInstanceLock(path === null ? {} : { url: pathToFileURL(path).href })) return false;
    if (path !== null) this.handle(path);

    app.on('second-instance', (_event, _argv, _folder, data) => {
      this.handle(v.is(v.object({ url: v.string() }), data) ? fileURLToPath(data.url) : null);
    });
    app.on('open-file', (event, opened) => {
      event.preventDefault();
      this.handle(opened);
    });
    return true;
  }

  onEach(handle: (path: string | null) => void): void {
    this.handle = handle;
    this.early.splice(0).forEach(handle);
  }
}
