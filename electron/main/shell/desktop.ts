import type { OpenDialogOptions, SaveDialogOptions } from 'electron';
import type { Preferences } from '#engine/storage';

/** All that the handlers need of Electron. With a stand-in for this, they run without a window. */
export interface Desktop {
  readonly version: string;
  folder(name: 'home' | 'documents' | 'userData'): string;
  /** Both dialogs give the path that was chosen, or nothing if they were cancelled. */
  askToOpen(options: OpenDialogOptions): Promise<string | undefined>;
  askToSave(options: SaveDialogOptions): Promise<string | undefined>;
  copy(text: string): void;
  showInFolder(path: string): void;
  setTheme(theme: Preferences['theme']): void;
  /** Whether closing the window must first ask about unsaved work. */
  guardClosing(isGuarded: boolean): void;
  close(): void;
}
