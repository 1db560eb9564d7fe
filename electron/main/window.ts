import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import icon from '../../build/icons/256x256.png?asset';
import type { SettingsFile } from '../disk/settings-file';
import { fitOnScreen } from './bounds';
import type { Messenger } from './messenger';
import { PAGE_URL } from './security';

const LEAST = { width: 900, height: 600 };
const USUAL = { width: 1200, height: 790 };

/** A renderer that dies again this soon after a reload would only go on dying. */
const CRASH_LOOP_MS = 1000;

function startingBounds(saved: Rectangle | null): Rectangle {
  const { workArea } = screen.getPrimaryDisplay();
  const centred = {
    ...USUAL,
    x: workArea.x + Math.round((workArea.width - USUAL.width) / 2),
    y: workArea.y + Math.round((workArea.height - USUAL.height) / 2),
  };
  const { x, y, width, height } = saved ?? centred;
  const wanted = { x, y, width: Math.max(width, LEAST.width), height: Math.max(height, LEAST.height) };
  return fitOnScreen(wanted, [workArea, ...screen.getAllDisplays().map((display) => display.workArea)]);
}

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

    this.native = new BrowserWindow({
      ...startingBounds(saved),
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
      },
    });
    if (saved?.maximized) this.native.maximize();

    this.native.on('close', (event) => {
      settings.update({ window: { ...this.native.getNormalBounds(), maximized: this.native.isMaximized() } });
      // A window that hangs cannot ask its question, and must still close.
      if (!this.hasUnsavedWork || this.isHung) return;
      event.preventDefault();
      messenger.notify('command', 'close');
    });
    this.native.on('unresponsive', () => (this.isHung = true));
    this.native.on('responsive', () => (this.isHung = false));
    this.native.webContents.on('render-process-gone', (_event, { reason }) => {
      // Electron 41 brings the whole app down if a reload starts inside this event.
      if (reason !== 'clean-exit')
        setTimeout(() => {
          this.recover(messenger);
        });
    });

    void this.native.loadURL(PAGE_URL);
  }

  comeForward(): void {
    if (this.native.isMinimized()) this.native.restore();
    this.native.focus();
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
