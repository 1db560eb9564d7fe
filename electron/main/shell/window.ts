import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import { WIRES } from '#engine/contract';
import icon from '../../../build/icons/256x256.png?asset';
import type { SettingsFile } from '../../disk/settings-file';
import { LEAST, startingBounds } from './bounds';
import type { Messenger } from './messenger';
import { PAGE_URL } from './security';
import { zoomAfter } from './zoom';

/** A renderer that dies again this soon after a reload would only go on dying. */
const CRASH_LOOP_MS = 1000;

/** The app's one window. */
export class MainWindow {
  /** The editor has changes that closing would lose. */
  hasUnsavedWork = false;
  readonly native: BrowserWindow;
  private lastCrash = 0;
  private isHung = false;

  constructor(settings: SettingsFile, messenger: Messenger) {
    const { window: saved, preferences } = settings.current;
    nativeTheme.themeSource = preferences.theme;

    const screens = screen.getAllDisplays().map((display) => display.workArea);
    this.native = new BrowserWindow({
      ...startingBounds(saved, [screen.getPrimaryDisplay().workArea, ...screens]),
      minWidth: LEAST.width,
      minHeight: LEAST.height,
      title: 'Riposte',
      icon,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#12141c' : '#f4efe4',
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        // Letters that the app's own fonts lack, such as Hebrew, would otherwise come out in Times.
        defaultFontFamily: { standard: 'Arial' },
      },
    });
    if (saved?.maximized) this.native.maximize();

    const beforeClosing = (event: Electron.Event): void => {
      settings.update({ window: { ...this.native.getNormalBounds(), maximized: this.native.isMaximized() } });
      // A window that hangs cannot ask its question, and must still close.
      if (!this.hasUnsavedWork || this.isHung) return;
      event.preventDefault();
      this.comeForward();
      messenger.notify('command', 'close');
    };
    this.native.on('close', beforeClosing);
    // When Windows shuts down, this comes and 'close' does not.
    this.native.on('query-session-end', beforeClosing);

    const { webContents } = this.native;
    webContents.on('before-input-event', (event, press) => {
      const level = zoomAfter(process.platform, press, webContents.getZoomLevel());
      if (level === null) return;
      event.preventDefault();
      webContents.setZoomLevel(level);
    });
    this.native.on('unresponsive', () => (this.isHung = true));
    this.native.on('responsive', () => (this.isHung = false));
    webContents.on('render-process-gone', (_event, { reason }) => {
      // Electron 41 brings the whole app down if a reload starts inside this event.
      if (reason !== 'clean-exit')
        setTimeout(() => {
          this.recover(messenger);
        });
    });

    void this.native.loadURL(PAGE_URL);
  }

  send(name: string, payload: unknown): void {
    if (!this.native.isDestroyed()) this.native.webContents.send(WIRES.notify, name, payload);
  }

  comeForward(): void {
    if (this.native.isMinimized()) this.native.restore();
    // Unlike focus(), this also brings back an app that macOS has hidden.
    this.native.show();
  }

  private recover(messenger: Messenger): void {
    this.hasUnsavedWork = this.isHung = false;
    messenger.disconnect();
    const isLooping = Date.now() - this.lastCrash < CRASH_LOOP_MS;
    this.lastCrash = Date.now();
    if (isLooping || this.native.isDestroyed()) return;
    messenger.notify('warning', 'The window crashed and was reopened. Every move is safe in History.');
    this.native.reload();
  }
}
