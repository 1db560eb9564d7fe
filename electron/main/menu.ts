import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '#engine';
import type { Messenger } from './messenger';

export function installMenu(messenger: Messenger): void {
  const isMac = process.platform === 'darwin';
  const separator: Item = { type: 'separator' };
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    id: command,
    label,
    accelerator,
    click: () => {
      messenger.notify('command', command);
    },
  });

  const file: Item[] = [
    item('&New Scenario', 'new', 'CmdOrCtrl+N'),
    item('&Open File…', 'open', 'CmdOrCtrl+O'),
    separator,
    item('&Save Scenario', 'save', 'CmdOrCtrl+S'),
    item('Save Scenario &As…', 'save-as', 'CmdOrCtrl+Shift+S'),
    item('Save &Results To…', 'save-results'),
    separator,
    item('Se&ttings…', 'settings', 'CmdOrCtrl+,'),
    separator,
    { role: 'close' },
    ...(isMac ? [] : [{ role: 'quit', accelerator: 'Ctrl+Q' } as const]),
  ];
  const view: Item[] = [
    item('&Home', 'home', 'CmdOrCtrl+1'),
    item('&Editor', 'editor', 'CmdOrCtrl+2'),
    item('H&istory', 'history', 'CmdOrCtrl+3'),
    separator,
    { role: 'resetZoom' },
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomOut' },
    separator,
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file },
      { role: 'editMenu' },
      { label: '&View', submenu: view },
      ...(isMac ? [{ role: 'windowMenu' } as const] : []),
      {
        label: '&Help',
        role: 'help',
        submenu: [item('How to &Play', 'help', 'F1'), item('&About Riposte', 'about')],
      },
    ]),
  );
}
