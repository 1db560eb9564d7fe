import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '#engine/contract';

/** The native menu, as each system's guidelines lay it out. */
export function menuFor(
  platform: NodeJS.Platform,
  isPackaged: boolean,
  send: (command: Command) => void,
): Item[] {
  const isMac = platform === 'darwin';
  const on = (isWanted: boolean, ...items: Item[]): Item[] => (isWanted ? items : []);
  const separator: Item = { type: 'separator' };
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    id: command,
    label,
    accelerator,
    click: () => {
      send(command);
    },
  });
  const about = item('&About Riposte', 'about');
  const settings = item('Se&ttings…', 'settings', 'CmdOrCtrl+,');

  const application: Item[] = [
    ...[about, separator, settings, separator],
    { role: 'services' },
    separator,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    separator,
    { role: 'quit' },
  ];
  const file: Item[] = [
    item('&New Scenario', 'new', 'CmdOrCtrl+N'),
    item('&Open File…', 'open', 'CmdOrCtrl+O'),
    separator,
    item('&Save Scenario', 'save', 'CmdOrCtrl+S'),
    item('Save Scenario &As…', 'save-as', 'CmdOrCtrl+Shift+S'),
    item('Save &Results To…', 'save-results'),
    separator,
    ...on(!isMac, settings, separator),
    { role: 'close' },
    ...on(!isMac, { role: 'quit', accelerator: 'Ctrl+Q' }),
  ];
  const edit: Item[] = [
    item('&Undo', 'undo', 'CmdOrCtrl+Z'),
    item('&Redo', 'redo', platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
    separator,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
  ];
  const view: Item[] = [
    item('&Back', 'back', isMac ? 'Cmd+[' : 'Alt+Left'),
    item('&Home', 'home', 'CmdOrCtrl+1'),
    item('&Editor', 'editor', 'CmdOrCtrl+2'),
    item('H&istory', 'history', 'CmdOrCtrl+3'),
    item('&Test a Program', 'grading', 'CmdOrCtrl+4'),
    separator,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    separator,
    { role: 'togglefullscreen' },
    ...on(!isPackaged, { role: 'toggleDevTools' }),
  ];

  return [
    ...on(isMac, { label: 'Riposte', submenu: application }),
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    ...on(isMac, { role: 'windowMenu' }),
    { label: '&Help', role: 'help', submenu: [item('How to &Play', 'help', 'F1'), ...on(!isMac, about)] },
  ];
}
