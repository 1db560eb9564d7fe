import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { DEFAULT_SETTINGS, writeSettings, type Preferences, type Settings } from '#engine/storage';

export const ROOT = join(import.meta.dirname, '../..');

export function electronPath() {
  const path = process.env.RIPOSTE_ELECTRON;
  if (!path || !existsSync(path))
    throw new Error('There is no Electron to test in. Run the tests with `npm test`.');
  return path;
}

export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** The real app, in real Electron, with a home folder of its own. */
export class Riposte {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), 'riposte-')));
  readonly userData = join(this.home, 'user-data');
  readonly results = this.folder('results');
  /** Every console error and uncaught exception so far, from the window and the main process. */
  readonly errors: string[] = [];
  app!: ElectronApplication;
  page!: Page;
  private isRunning = false;
  private pid!: number;

  constructor() {
    this.configure();
  }

  configure(preferences: Partial<Preferences> = {}, settings: Partial<Settings> = {}) {
    const all = { ...DEFAULT_SETTINGS.preferences, speed: 'instant' as const, ...preferences };
    this.write(
      'user-data/settings.json',
      writeSettings({ ...DEFAULT_SETTINGS, resultsFolder: this.results, ...settings, preferences: all }),
    );
  }

  folder(name: string) {
    mkdirSync(join(this.home, name), { recursive: true });
    return join(this.home, name);
  }

  write(name: string, content: string | Buffer) {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Every file in a folder, with its text. */
  filesIn(folder = this.results) {
    return Object.fromEntries(
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
    );
  }

  get args() {
    return [...SANDBOX_FLAGS, `--user-data-dir=${this.userData}`, ROOT];
  }

  get env() {
    return {
      ...process.env,
      ...(process.platform === 'linux' && { HOME: this.home, XDG_CONFIG_HOME: join(this.home, '.config') }),
    };
  }

  async launch(...args: string[]) {
    this.app = await _electron.launch({
      executablePath: electronPath(),
      args: [...this.args, ...args],
      env: this.env as Record<string, string>,
      chromiumSandbox: SANDBOX_FLAGS.length === 0,
      colorScheme: null,
    });
    this.isRunning = true;
    this.app.on('close', () => (this.isRunning = false));
    this.app.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    // On Windows and macOS no variable moves these, and a test must not write to the real Documents.
    this.pid = await this.app.evaluate(
      ({ app }, [home, documents]) => {
        app.setPath('home', home!);
        app.setPath('documents', documents!);
        return process.pid;
      },
      [this.home, this.folder('Documents')],
    );
    this.page = await this.app.firstWindow();
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    this.page.on('pageerror', (error) => this.errors.push(String(error)));
    await this.page.getByRole('main').waitFor();
    // Whatever was logged before the listeners were there.
    const early = (await this.page.consoleMessages()).filter((message) => message.type() === 'error');
    this.errors.push(
      ...early.map((message) => message.text()),
      ...(await this.page.pageErrors()).map(String),
    );
    return this.page;
  }

  async quit() {
    await this.app.close();
  }

  async kill() {
    if (!this.isRunning) return;
    const closed = this.app.waitForEvent('close');
    process.kill(this.pid, 'SIGKILL');
    await closed;
  }

  async dispose() {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  heading(name: string | RegExp) {
    return this.page.getByRole('heading', { name });
  }

  /** Answers the next native dialogs with a path, or cancels them. `native-dialogs.spec.ts` drives the real ones. */
  async answerDialogs(path: string | null) {
    await this.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({
        canceled: path === null,
        filePaths: path === null ? [] : [path],
      });
      dialog.showSaveDialog = async () => ({ canceled: path === null, filePath: path ?? '' });
    }, path);
  }

  async menu(id: string) {
    await this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id);
  }

  async resize(width: number, height: number) {
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]!.setSize(size.width, size.height),
      { width, height },
    );
  }

  async openPath(path: string) {
    await this.answerDialogs(path);
    const before = await this.page.getByRole('main').elementHandle();
    await this.button('Open file…').click();
    await this.page.waitForFunction((main) => !main!.isConnected, before);
  }

  async open(name: string, content: string | Buffer) {
    const path = this.write(name, content);
    await this.openPath(path);
    return path;
  }

  async choosePlayers(...players: string[]) {
    for (const [side, name] of players.entries()) {
      await this.page.getByRole('radiogroup').nth(side).getByRole('radio', { name }).check();
    }
  }

  async start(rolls?: number[]) {
    if (rolls?.length) {
      await this.page.getByText('Reproduce a known run').click();
      await this.page.getByLabel('Rolls, in place').fill(rolls.join(','));
    }
    await this.button('Start battle').click();
    await this.log.waitFor();
  }

  get log() {
    return this.page.getByRole('region', { name: 'Battle log' });
  }

  get result() {
    return this.page.getByRole('region', { name: 'Result' });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async waitForMove(number: number) {
    await this.page
      .getByRole('banner')
      .getByText(new RegExp(`(Move|Round) ${number}$`))
      .waitFor({ state: 'attached' });
    // Just after a launch, the top bar can name the move before the battle's screen has loaded.
    await this.log.waitFor({ state: 'attached' });
  }
}

/** Drops a real file on the window, as the system would. */
export async function drop(page: Page, path: string) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}
