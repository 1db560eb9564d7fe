import { chmodSync, linkSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import type { MenuItemConstructorOptions as Item } from 'electron';
import { describe, expect, test, vi } from 'vitest';
import { reasonFor } from '../../../electron/disk/errors';
import { replaceFile } from '../../../electron/disk/replace-file';
import { ResultsFile } from '../../../electron/disk/results-file';
import { isSameFile } from '../../../electron/disk/same-file';
import { startingBounds } from '../../../electron/main/shell/bounds';
import { menuFor } from '../../../electron/main/shell/menu';
import { zoomAfter } from '../../../electron/main/shell/zoom';
import { scratch } from '../../support/cli';

vi.mock('atomically', { spy: true });

describe('files', () => {
  test('a read-only file is not replaced', () => {
    const here = scratch({ 'mine.txt': 'old' });
    chmodSync(here.path('mine.txt'), 0o444);
    expect(replaceFile(here.path('mine.txt'), 'new')).toEqual({
      ok: false,
      reason: 'The file is marked read-only.',
    });
    expect(here.text('mine.txt')).toBe('old');
  });

  test('a write waits only a moment for a file that is held', () => {
    const here = scratch({ 'mine.txt': 'old' });
    replaceFile(here.path('mine.txt'), 'new');
    expect(here.text('mine.txt')).toBe('new');
    expect(writeFileSync).toHaveBeenLastCalledWith(here.path('mine.txt'), 'new', { timeout: 50 });
  });

  test.each(['EACCES', 'EPERM', 'EBUSY'])('on Windows, %s points to another program', (code) => {
    const error = Object.assign(new Error(), { code });
    expect(reasonFor(error, 'win32')).toContain('Another program may have it open');
    expect(reasonFor(error, 'linux')).not.toContain('may have it open');
  });

  // A hard link is to Linux what another letter case is to Windows: a different path to the same file.
  test('the input is known under another name, and never set aside or written over', () => {
    const here = scratch({ 'mine.txt': 'A 9 X\nB 9 Y\n1 2\n1 2\n1 2\n', 'twin.txt': '' });
    linkSync(here.path('mine.txt'), here.path('battleResults.txt'));
    const same = (name: string) => isSameFile(here.path('mine.txt'), here.path(name));
    expect(['battleResults.txt', 'twin.txt', 'none.txt'].map(same)).toEqual([true, false, false]);

    expect(here.cli(['mine.txt'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('being played'),
    });
    const results = new ResultsFile(here.path('battleResults.txt'), 'log', { input: here.path('mine.txt') });
    expect(results.state).toEqual({ ok: false, reason: 'It is the file being played.' });
    expect(here.text('battleResults.txt')).toMatch(/^A 9 X/);
  });
});

describe('the window', () => {
  test.each([
    ['darwin', ['Riposte'], ['Riposte']],
    ['win32', ['&Help'], ['&File']],
    ['linux', ['&Help'], ['&File']],
  ] as const)('on %s has About and Settings once each, in their places', (os, about, settings) => {
    const menus = menuFor(os, true, () => undefined);
    const holding = (id: string) =>
      menus
        .filter(({ submenu = [] }) => (submenu as Item[]).some((item) => (item.id ?? item.role) === id))
        .map(({ label }) => label);
    expect(holding('about')).toEqual(about);
    expect(holding('settings')).toEqual(settings);
    expect(menus.map(({ role }) => role)).not.toContain('appMenu');
  });

  test.each([
    ['plus on the number pad', '+', 'NumpadAdd', 1.5],
    ['minus on the number pad', '-', 'NumpadSubtract', 0.5],
    ['zero on the number pad', '0', 'Numpad0', 0],
    ['the equals sign', '=', 'Equal', 1.5],
    ['AZERTY’s minus', '-', 'Digit6', 0.5],
    ['AZERTY’s zero, without Shift', 'à', 'Digit0', 0],
    ['Insert on the number pad', 'Insert', 'Numpad0', null],
    ['a six', '6', 'Digit6', null],
  ])('zooms for %s as it should', (_, key, code, level) => {
    const press = { type: 'keyDown', key, code, control: false, meta: false, alt: false };
    expect(zoomAfter('win32', { ...press, control: true }, 1)).toBe(level);
    expect(zoomAfter('darwin', { ...press, meta: true }, 1)).toBe(level);
    expect(zoomAfter('darwin', { ...press, control: true }, 1)).toBeNull();
    expect(zoomAfter('win32', { ...press, control: true, alt: true }, 1)).toBeNull();
  });

  const screens = [
    { x: 0, y: 0, width: 1920, height: 1080 },
    { x: 1920, y: 0, width: 1280, height: 720 },
  ] as const;
  const window = { x: 2000, y: 20, width: 1000, height: 600 };

  test('comes back wholly on a screen', () => {
    expect(startingBounds(window, screens)).toEqual(window);
    expect(startingBounds({ ...window, height: 900 }, screens)).toEqual({ ...window, y: 0, height: 720 });
    expect(startingBounds(window, [screens[0]])).toEqual({ ...window, x: 920 });
  });

  test('keeps its size and is centred after Wayland, which tells no position', () => {
    expect(startingBounds({ ...window, x: 0, y: 0 }, screens)).toEqual({ ...window, x: 460, y: 240 });
  });
});
